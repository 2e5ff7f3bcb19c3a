#include "toolbox/parameter.hpp"

#include "base/json.hpp"
#include "base/limits.hpp"

namespace rookery {
namespace {

Json schema_of(const Parameter& parameter) {
  if (parameter.type == Parameter::Object) return schema_of(parameter.fields);
  constexpr std::array kTypeNames = {"string", "integer", "number", "boolean", "array", "array"};
  Json schema = {{"type", kTypeNames[parameter.type]}};
  if (parameter.type == Parameter::Integer || parameter.type == Parameter::Number) {
    schema["minimum"] = number_json(parameter.least);
    schema["maximum"] = number_json(parameter.most);
  }
  if (parameter.type == Parameter::TextList) schema["items"] = {{"type", "string"}};
  if (!parameter.choices.empty())
    (parameter.type == Parameter::TextList ? schema["items"] : schema)["enum"] = parameter.choices;
  if (parameter.type == Parameter::ObjectList) schema["items"] = schema_of(parameter.fields);
  if (parameter.most_items > 0) schema["maxItems"] = parameter.most_items;
  if (!parameter.description.empty()) schema["description"] = parameter.description;
  return schema;
}

}  // namespace

Parameter Parameter::required() const {
  Parameter copy = *this;
  copy.is_required = true;
  return copy;
}

Parameter Parameter::clamped() const {
  Parameter copy = *this;
  copy.clamps = true;
  return copy;
}

Json schema_of(const std::vector<Parameter>& parameters) {
  Json schema = {{"type", "object"}, {"properties", Json::object()}};
  for (const Parameter& parameter : parameters) {
    schema["properties"][std::string(parameter.name)] = schema_of(parameter);
    if (parameter.is_required) schema["required"].push_back(parameter.name);
  }
  return schema;
}

namespace parameter {

Parameter text(std::string_view name, std::size_t most, std::string_view description) {
  return {.name = name, .type = Parameter::Text, .description = description, .most = double(most)};
}

Parameter document(std::string_view name, std::string_view description) {
  Parameter parameter = text(name, limits::kDocumentBytes, description);
  parameter.is_document = true;
  return parameter;
}

Parameter integer(std::string_view name, double least, double most, std::string_view description) {
  Parameter parameter = number(name, least, most, description);
  parameter.type = Parameter::Integer;
  return parameter;
}

Parameter number(std::string_view name, double least, double most, std::string_view description) {
  return {.name = name,
          .type = Parameter::Number,
          .description = description,
          .least = least,
          .most = most};
}

Parameter flag(std::string_view name, std::string_view description) {
  return {name, Parameter::Boolean, description};
}

Parameter choice(std::string_view name, std::vector<std::string_view> choices,
                 std::string_view description) {
  return {.name = name,
          .type = Parameter::Text,
          .description = description,
          .choices = std::move(choices)};
}

Parameter objects(std::string_view name, std::size_t most_items, std::vector<Parameter> fields,
                  std::string_view description) {
  return {.name = name,
          .type = Parameter::ObjectList,
          .description = description,
          .most_items = most_items,
          .fields = std::move(fields)};
}

Parameter object(std::string_view name, std::vector<Parameter> fields) {
  return {.name = name, .type = Parameter::Object, .fields = std::move(fields)};
}

Parameter list_of(Parameter item, std::size_t most_items) {
  item.type = Parameter::TextList;
  item.most_items = most_items;
  return item;
}

Parameter move(std::string_view name, std::string_view description) {
  Parameter parameter = text(name, limits::kMoveCharacters, description);
  parameter.is_move = true;
  parameter.least = 1;
  return parameter;
}

Parameter moves(std::size_t most_items, std::string_view description) {
  return list_of(move("moves", description), most_items);
}

Parameter square(std::string_view name, std::string_view description) {
  return move(name, description);
}

Parameter fen(std::string_view name, std::string_view description) {
  Parameter parameter = text(name, limits::kFenCharacters, description);
  parameter.least = 1;
  return parameter;
}

Parameter color(std::string_view name, std::string_view description) {
  Parameter parameter = choice(name, {"w", "b"}, description);
  parameter.synonyms = {{"white", "w"}, {"black", "b"}, {"red", "w"}, {"yellow", "b"}};
  return parameter;
}

Parameter side(std::string_view name) {
  Parameter parameter = choice(name, {"white", "black"}, "");
  parameter.synonyms = {{"w", "white"}, {"b", "black"}, {"red", "white"}, {"yellow", "black"}};
  return parameter;
}

Parameter promotion() {
  Parameter parameter = choice("promotion", {"q", "r", "b", "n"}, "Default q");
  parameter.synonyms = {{"queen", "q"}, {"rook", "r"}, {"bishop", "b"}, {"knight", "n"}};
  return parameter;
}

}  // namespace parameter
}  // namespace rookery
