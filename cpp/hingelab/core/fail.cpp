// Apart from error.cpp, so that a build with neither printf nor exceptions can bring its own.

#include <array>
#include <cstdarg>
#include <cstdio>

#include "hingelab/core/error.h"

namespace hingelab {
namespace {

std::string formatList(const char* pattern, va_list values) {
  std::array<char, 512> text{};
  std::vsnprintf(text.data(), text.size(), pattern, values);
  return text.data();
}

}  // namespace

std::string format(const char* pattern, ...) {
  va_list values;
  va_start(values, pattern);
  std::string text = formatList(pattern, values);
  va_end(values);
  return text;
}

void fail(ErrorCode code, const char* pattern, ...) {
  va_list values;
  va_start(values, pattern);
  const std::string message = formatList(pattern, values);
  va_end(values);
  throw Error(code, message);
}

}  // namespace hingelab
