#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace hingelab {

/// Values as bytes, for a thread that runs the same program but shares no memory. They must be read in the order in
/// which they were written, and with the same types.
///
/// A value may be plain data, a vector or a span of values, or a struct whose static `fieldsOf` ties its members.
class Message {
 public:
  using Bytes = std::vector<std::uint8_t>;

  Message() = default;
  explicit Message(Bytes bytes) : bytes_(std::move(bytes)) {}

  template <class... Values>
  static Message of(const Values&... values) {
    Message message;
    message.write(values...);
    return message;
  }

  [[nodiscard]] const Bytes& bytes() const { return bytes_; }

  template <class... Values>
  void write(const Values&... values) {
    (writeOne(values), ...);
  }

  /// A vector takes the length that was written.
  template <class... Values>
  void read(Values&... values) {
    (readOne(values), ...);
  }

  template <class Value>
  Value next() {
    Value value{};
    readOne(value);
    return value;
  }

 private:
  template <class Value>
  void writeOne(const Value& value) {
    if constexpr (std::ranges::contiguous_range<Value>) {
      writeOne(value.size());
      writeItems(value.data(), value.size());
    } else {
      writeItems(&value, 1);
    }
  }

  template <class Value>
  void readOne(Value& value) {
    if constexpr (std::ranges::contiguous_range<Value>) {
      value.resize(next<std::size_t>());
      readItems(value.data(), value.size());
    } else {
      readItems(&value, 1);
    }
  }

  template <class Item>
  void writeItems(const Item* items, std::size_t count) {
    if constexpr (std::is_trivially_copyable_v<Item>) {
      const auto* first = reinterpret_cast<const std::uint8_t*>(items);
      bytes_.insert(bytes_.end(), first, first + count * sizeof(Item));
    } else {
      for (std::size_t k = 0; k < count; ++k)
        std::apply([this](const auto&... fields) { this->write(fields...); }, Item::fieldsOf(items[k]));
    }
  }

  template <class Item>
  void readItems(Item* items, std::size_t count) {
    if constexpr (std::is_trivially_copyable_v<Item>) {
      std::copy_n(bytes_.data() + bytesRead_, count * sizeof(Item), reinterpret_cast<std::uint8_t*>(items));
      bytesRead_ += count * sizeof(Item);
    } else {
      for (std::size_t k = 0; k < count; ++k)
        std::apply([this](auto&... fields) { this->read(fields...); }, Item::fieldsOf(items[k]));
    }
  }

  Bytes bytes_;
  std::size_t bytesRead_ = 0;
};

}  // namespace hingelab
