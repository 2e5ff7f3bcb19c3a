#include "fields/schema.hpp"

#include <cmath>

#include "base/json.hpp"

namespace rookery {
namespace {

struct Describer {
  /// Set for results alone.
  const std::function<std::string(const std::type_info&)>* title_of = nullptr;

  [[nodiscard]] bool is_for_results() const { return title_of != nullptr; }

  void add_fields(Json& schema, Slot record, bool may_be_absent) const {
    for (const auto& [name, slot, rule] : Fields::of(record)) {
      if (rule.spreads) {
        slot.kind() == Shape::Variant ? schema["allOf"].push_back(describe(slot, rule))
                                      : add_fields(schema, slot.filled(), true);
        continue;
      }

      Json& property = schema["properties"][name] =
          describe(rule.omits_empty ? slot.filled() : slot, rule);
      if (!rule.description.empty()) property["description"] = rule.description;
      if (is_for_results() ? !rule.omits_empty && !may_be_absent : rule.is_required)
        schema["required"].push_back(name);
    }
  }

  [[nodiscard]] Json describe(Slot slot, const Rule& rule) const {
    constexpr std::array kTypes = {"boolean", "integer", "number", "string", "string",
                                   "",        "array",   "object", "",       "object"};
    Json schema = {{"type", kTypes[slot.kind()]}};
    switch (slot.kind()) {
      case Shape::Flag: break;
      case Shape::Integer:
      case Shape::Number:
        if (std::isfinite(rule.least)) schema["minimum"] = number_json(rule.least);
        if (std::isfinite(rule.most)) schema["maximum"] = number_json(rule.most);
        break;
      case Shape::Choice:
      case Shape::Text:
        for (const std::string_view choice : choices_of(*slot.shape, rule))
          schema["enum"].push_back(choice);
        break;
      case Shape::Optional:
        schema = describe(slot.filled(), rule);
        return is_for_results() ? Json{{"anyOf", {schema, {{"type", "null"}}}}} : schema;
      case Shape::List:
      case Shape::Map:
        slot.set(1);
        schema[slot.kind() == Shape::List ? "items" : "additionalProperties"] =
            describe(slot.item(), rule);
        if (rule.most_items > 0) schema["maxItems"] = rule.most_items;
        break;
      case Shape::Variant:
        schema.clear();
        for (std::size_t index = 0; index < slot.shape->alternatives; ++index) {
          slot.set(double(index));
          schema["anyOf"].push_back(describe(slot.item(), rule));
        }
        break;
      case Shape::Record: schema["properties"] = Json::object(); add_fields(schema, slot, false);
    }
    if (is_for_results() && slot.shape->type != nullptr && rule.choices.empty())
      schema["title"] = (*title_of)(*slot.shape->type);
    return schema;
  }
};

}  // namespace

Json argument_schema(Slot sample) {
  return Describer().describe(sample, rule::kAny);
}

Json result_schema(Slot sample, const std::function<std::string(const std::type_info&)>& title_of) {
  return Describer{&title_of}.describe(sample, rule::kAny);
}

}  // namespace rookery
