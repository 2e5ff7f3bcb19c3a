#include "fields/fields.hpp"

#include "base/text.hpp"

namespace rookery {

std::vector<Field> Fields::of(Slot record) {
  constexpr std::size_t kUsualFields = 16;
  Fields fields;
  fields.fields_.reserve(kUsualFields);
  record.shape->list(record.address, fields);
  return std::move(fields.fields_);
}

void Fields::add(std::string_view name, Slot slot, const Rule& rule) {
  const bool spreads = rule.spreads || slot.shape->is_spread;
  if (spreads && slot.kind() == Shape::Record) return slot.shape->list(slot.address, *this);
  Rule& own = fields_.emplace_back(Field{std::string(name), slot, rule}).rule;
  own.spreads = spreads;
  own.omits_empty = rule.omits_empty || slot.shape->omits_empty;
}

void Fields::add_all(std::string_view names, std::span<const Slot> slots) {
  std::size_t next = 0;
  for (const Slot slot : slots) {
    std::string name;
    for (; next < names.size() && names[next] != ','; ++next) {
      if (names[next] != ' ') name += names[next] == '_' ? to_upper(names[++next]) : names[next];
    }
    ++next;
    add(name, slot, rule::kAny);
  }
}

void Fields::mark_extras(std::string_view names) {
  for (Field& field : fields_) field.rule.is_extra |= index_among(field.name, names).has_value();
}

std::vector<std::string_view> choices_of(const Shape& shape, const Rule& rule) {
  if (!rule.choices.empty()) return split_words(rule.choices);
  return {shape.names.begin(), shape.names.end()};
}

}  // namespace rookery
