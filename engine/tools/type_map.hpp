#pragma once

#include <map>
#include <memory>

namespace rookery {

/// At most one object of each type. It lets features share a host or a tab without knowing of each
/// other.
class TypeMap {
 public:
  /// Null if there is none.
  template <class Value>
  [[nodiscard]] Value* find() const {
    const auto found = values_.find(&kTag<Value>);
    return found == values_.end() ? nullptr : static_cast<Value*>(found->second.get());
  }

  /// For an object that outlives the map.
  template <class Value>
  void lend(Value& value) {
    values_[&kTag<Value>] = std::shared_ptr<void>(std::shared_ptr<void>(), &value);
  }

  template <class Value>
  [[nodiscard]] Value& find_or_make() {
    std::shared_ptr<void>& value = values_[&kTag<Value>];
    if (!value) value = std::make_shared<Value>();
    return *static_cast<Value*>(value.get());
  }

 private:
  /// Only its address matters.
  template <class Value>
  static inline char kTag = 0;

  std::map<const char*, std::shared_ptr<void>> values_;
};

}  // namespace rookery
