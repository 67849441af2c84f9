#pragma once

// What work costs, for Pace::spend. The unit is one multiply-add in a vector loop, about a quarter of a nanosecond.

namespace hingelab::cost {

/// Starting on a row, a variable or any other short loop.
constexpr double kVisit = 30;

/// Plain arithmetic on a value that is read in order.
constexpr double kInOrder = 5;

/// The same on a value that is reached through an index, or written to new memory.
constexpr double kScattered = 12;

constexpr double inOrder(double values) { return kVisit + kInOrder * values; }
constexpr double scattered(double values) { return kVisit + kScattered * values; }

/// Dense products in double precision, whose vectors hold half as many.
constexpr double products(double count) { return 2 * count; }

}  // namespace hingelab::cost
