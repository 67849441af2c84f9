#pragma once

#include <cstddef>
#include <memory>

namespace hingelab {

/// An array that never grows. It takes far less code than a std::vector of a new type.
template <class T>
using Buffer = std::unique_ptr<T[]>;  // NOLINT(modernize-avoid-c-arrays)

/// The items are left unset, so room that is never written costs no memory.
template <class T>
Buffer<T> makeBuffer(std::size_t count) {
  return Buffer<T>(new T[count]);
}

}  // namespace hingelab
