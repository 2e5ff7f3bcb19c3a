#pragma once

/// ROOKERY_TUNABLE(name, value, step) declares a constant that rookery-tune may vary, by about
/// `step` at a time. In every other program it is a plain constant.
#ifndef ROOKERY_TUNING

#define ROOKERY_TUNABLE(name, value, step) inline constexpr int name = value

#else

#include <string_view>
#include <vector>

namespace rookery::tuning {

struct Number {
  std::string_view name;
  int value;
  int step;
};

inline std::vector<Number> numbers;
/// The values that this thread's search uses, in the order of `numbers`.
inline thread_local const int* values = nullptr;

class Tunable {
 public:
  explicit Tunable(const Number& number) : index_(numbers.size()) { numbers.push_back(number); }
  operator int() const { return values[index_]; }  // NOLINT(google-explicit-constructor)

 private:
  std::size_t index_;
};

}  // namespace rookery::tuning

#define ROOKERY_TUNABLE(name, value, step) inline const tuning::Tunable name({#name, value, step})

#endif
