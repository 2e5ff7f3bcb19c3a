#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/names.hpp"
#include "base/result.hpp"

namespace rookery {

/// One argument of a tool. Its schema and its validation both come from this description, because
/// no caller can be trusted to check the schema: browsers do not.
struct Parameter {
  enum Type : std::uint8_t { Text, Integer, Number, Boolean, TextList, ObjectList, Object };

  std::string_view name;
  Type type;
  std::string_view description;
  bool is_required = false;
  /// Bounds a number, or the characters of a text (each text of a list).
  double least = 0;
  double most = std::numeric_limits<double>::infinity();
  /// A number out of range is moved into it instead of being refused.
  bool clamps = false;
  /// `most` counts bytes instead of characters.
  bool is_document = false;
  /// A list of such texts may also come as one text, such as "1. e4 e5".
  bool is_move = false;
  std::size_t most_items = 0;
  std::vector<std::string_view> choices;
  /// Other spellings, each with the choice that it stands for.
  std::vector<std::pair<std::string_view, std::string_view>> synonyms;
  std::vector<Parameter> fields;

  [[nodiscard]] Parameter required() const;
  [[nodiscard]] Parameter clamped() const;
};

/// Short ways to describe a parameter.
namespace parameter {

[[nodiscard]] Parameter text(std::string_view name, std::size_t most, std::string_view description);
[[nodiscard]] Parameter document(std::string_view name, std::string_view description);
[[nodiscard]] Parameter integer(std::string_view name, double least, double most,
                                std::string_view description);
[[nodiscard]] Parameter number(std::string_view name, double least, double most,
                               std::string_view description);
[[nodiscard]] Parameter flag(std::string_view name, std::string_view description);
[[nodiscard]] Parameter choice(std::string_view name, std::vector<std::string_view> choices,
                               std::string_view description);
[[nodiscard]] Parameter objects(std::string_view name, std::size_t most_items,
                                std::vector<Parameter> fields, std::string_view description);

[[nodiscard]] Parameter object(std::string_view name, std::vector<Parameter> fields);
/// Up to `most_items` texts, each as `item` describes.
[[nodiscard]] Parameter list_of(Parameter item, std::size_t most_items);

template <NamedEnum Enum>
[[nodiscard]] Parameter choice(std::string_view name, std::string_view description) {
  const auto names = names_of(Enum{});
  return choice(name, {names.begin(), names.end()}, description);
}

[[nodiscard]] Parameter move(std::string_view name, std::string_view description);
[[nodiscard]] Parameter moves(std::size_t most_items, std::string_view description);
[[nodiscard]] Parameter square(std::string_view name, std::string_view description);
[[nodiscard]] Parameter fen(std::string_view name, std::string_view description);
/// "w" or "b".
[[nodiscard]] Parameter color(std::string_view name, std::string_view description);
/// "white" or "black".
[[nodiscard]] Parameter side(std::string_view name);
[[nodiscard]] Parameter promotion();

}  // namespace parameter

/// As JSON Schema.
[[nodiscard]] Json schema_of(const std::vector<Parameter>& parameters);

}  // namespace rookery
