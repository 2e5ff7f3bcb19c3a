#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fields/rule.hpp"
#include "fields/shape.hpp"

/// A record names its fields once, in a member `list(Fields&)` or a free `list_fields(Fields&,
/// Record&)`. Its JSON, its validation, its schema, its TypeScript type and its docs follow.
namespace rookery {

using Texts = std::vector<std::string>;

struct Field {
  std::string name;
  Slot slot;
  Rule rule;
};

class Fields {
 public:
  template <class Value>
  void operator()(std::string_view name, Value& value, const Rule& rule = rule::kAny) {
    add(name, slot_of(value), rule);
  }

  /// For ROOKERY_FIELDS.
  template <class... Values>
  void add_members(std::string_view names, Values&... values) {
    const std::array slots = {slot_of(values)...};
    add_all(names, slots);
  }

  /// Marks those of the fields so far that have these names, with spaces between them.
  void mark_extras(std::string_view names);

  /// With those of each `Spread` in its place, unless that is optional.
  [[nodiscard]] static std::vector<Field> of(Slot record);

 private:
  void add(std::string_view name, Slot slot, const Rule& rule);
  void add_all(std::string_view names, std::span<const Slot> slots);

  std::vector<Field> fields_;
};

/// Lists members that need no rule. Each goes by its own name in camelCase.
#define ROOKERY_FIELDS(...)                        \
  void list(Fields& fields) {                      \
    fields.add_members(#__VA_ARGS__, __VA_ARGS__); \
  }

/// The same, where a concise answer leaves out the fields that `extras` names in camelCase.
#define ROOKERY_FIELDS_WITH_EXTRAS(extras, ...)    \
  void list(Fields& fields) {                      \
    fields.add_members(#__VA_ARGS__, __VA_ARGS__); \
    fields.mark_extras(extras);                    \
  }

/// For what takes or gives no fields.
struct Nothing {
  void list(Fields& /*fields*/) {}
};

/// The words that a field takes, if it takes only some.
[[nodiscard]] std::vector<std::string_view> choices_of(const Shape& shape, const Rule& rule);

}  // namespace rookery
