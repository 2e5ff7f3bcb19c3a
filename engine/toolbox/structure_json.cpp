#include "toolbox/structure_json.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "insight/structure.hpp"
#include "insight/wording.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

using Names = std::vector<std::string>;

struct Feature {
  const char* key;
  std::string_view words;
  Names names;
};

Names letters_of(SquareSet files) {
  Names letters;
  for (const Square file : files) letters.emplace_back(1, file_letter(file.file()));
  return letters;
}

std::vector<Feature> features_of(const Position& position, Color color) {
  const auto pieces = [&](SquareSet squares) {
    Names labels;
    for (const Square square : squares) labels.push_back(piece_label(position, square));
    return labels;
  };
  const PawnStructure pawns = pawn_structure(position, color);
  const KingSafety king = king_safety(position, color);
  return {{"isolated", "isolated", pieces(pawns.isolated)},
          {"doubled", "doubled", pieces(pawns.doubled)},
          {"passed", "passed", pieces(pawns.passed)},
          {"backward", "backward", pieces(pawns.backward)},
          {"halfOpenFiles", "half-open files", letters_of(half_open_files(position, color))},
          {"kingShield", "king shielded by", pieces(king.shield)},
          {"kingExposedFiles", "king exposed on", letters_of(king.exposed_files)},
          {"kingAttackers", "king's area attacked by", pieces(king.attackers)}};
}

}  // namespace

Json structure_json(const Position& position) {
  Json json = {{"openFiles", letters_of(open_files(position))}};
  for (const Color color : kColors) {
    Json& side = json[std::string(name_of(color))];
    side["islands"] = pawn_structure(position, color).islands;
    for (const Feature& feature : features_of(position, color)) side[feature.key] = feature.names;
  }
  return json;
}

std::string describe_structure(const Position& position) {
  const Names open = letters_of(open_files(position));
  std::string text = fmt::format("Open files: {}.", open.empty() ? "none" : join(open, " "));
  for (const Color color : kColors) {
    text += fmt::format("\n{}: pawn islands {}", title_of(color),
                        pawn_structure(position, color).islands);
    for (const Feature& feature : features_of(position, color)) {
      if (!feature.names.empty())
        text += fmt::format("; {} {}", feature.words, join(feature.names, " "));
    }
    text += '.';
  }
  return text;
}

}  // namespace rookery
