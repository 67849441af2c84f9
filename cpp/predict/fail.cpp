// In the place of hingelab/core/fail.cpp.

#include <algorithm>
#include <array>

#include "hingelab/core/error.h"
#include "host.h"

namespace hingelab {

using Text = std::array<char, 512>;

std::string format(const char* pattern, ...) {
  Text text{};
  va_list values;
  va_start(values, pattern);
  host::print(text.data(), text.size() - 1, pattern, values);
  va_end(values);
  return text.data();
}

void fail(ErrorCode code, const char* pattern, ...) {
  Text text{};
  va_list values;
  va_start(values, pattern);
  host::print(text.data(), text.size() - 1, pattern, values);
  va_end(values);
  host::fail(std::ranges::find(kNames<ErrorCode>, code, &Named<ErrorCode>::value)->name, text.data());
}

}  // namespace hingelab
