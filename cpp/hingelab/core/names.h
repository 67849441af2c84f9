#pragma once

#include <array>
#include <cstddef>

namespace hingelab {

template <class Enum>
struct Named {
  Enum value;
  const char* name;
};

/// Specialise this beside an enum, with an array that pairs each `value` with the `name` that users know it by.
template <class Enum>
constexpr std::nullptr_t kNames = nullptr;

}  // namespace hingelab
