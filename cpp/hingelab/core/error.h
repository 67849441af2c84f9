#pragma once

#include <stdexcept>
#include <string>

namespace hingelab {

enum class ErrorCode { InvalidOption, InvalidData, InvalidModel, Unsupported, Limit, Overflow, OutOfMemory };

/// The message names the option, row or column, what was expected and what came.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

/// printf into a string.
[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

/// A number as a message quotes it: 0.5, NaN, Infinity.
std::string show(double value);

/// Throws an Error with a printf-style message.
[[noreturn, gnu::format(printf, 2, 3)]] void fail(ErrorCode code, const char* pattern, ...);

/// Throws `Option "C" must be above 0, but it is -1.` unless `valid`.
void checkOption(bool valid, const char* name, const char* expected, double value);
void checkPositive(const char* name, double value);
void checkNotNegative(const char* name, double value);

}  // namespace hingelab
