#include "cli/review_text.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/text.hpp"

namespace rookery::cli {
namespace {

constexpr std::size_t kRowsShown = 10;

/// A file's words could otherwise steer the terminal.
std::string shown(const Json& text) {
  return on_one_line(text.get<std::string>());
}

std::string percent(const Json& accuracy) {
  return accuracy.is_null() ? "-" : fmt::format("{:.1f}%", accuracy.get<double>());
}

std::string errors(const Json& counts) {
  return fmt::format("inaccuracies {}, mistakes {}, blunders {}", counts["inaccuracy"].get<int>(),
                     counts["mistake"].get<int>(), counts["blunder"].get<int>());
}

std::string record_line(std::string_view name, const Json& record) {
  return fmt::format("  {:<44} +{} ={} -{}, accuracy {}\n", name, record["wins"].get<int>(),
                     record["draws"].get<int>(), record["losses"].get<int>(),
                     percent(record["accuracy"]));
}

}  // namespace

std::string review_text(const Json& review) {
  const Json& tags = review["tags"];
  std::string text = fmt::format("{} - {}, {}\n", shown(tags.value("White", "White")),
                                 shown(tags.value("Black", "Black")), shown(review["result"]));
  for (const Json& move : review["moves"]) {
    if (move["why"].is_null()) continue;
    text += fmt::format("  {:<7}{:<12}{}\n", shown(move["number"]), shown(move["classification"]),
                        shown(move["why"]));
    if (move.contains("foundBy"))
      text += fmt::format("{:21}{}\n", "", shown(move["foundBy"]["text"]));
  }
  for (const char* side : {"white", "black"}) {
    text += fmt::format("  {}: accuracy {}; {}\n", capitalized(side),
                        percent(review["accuracy"][side]), errors(review["counts"][side]));
  }
  return text;
}

std::string report_text(const Json& report) {
  std::string text = shown(report["player"]) + "\n" + record_line("All games", report);
  for (const char* side : {"white", "black"})
    text += record_line("As " + capitalized(side), report["byColor"][side]);
  for (const auto& phase : report["byPhase"].items()) {
    text += fmt::format("  {}: accuracy {}; {}\n", capitalized(phase.key()),
                        percent(phase.value()["accuracy"]), errors(phase.value()["counts"]));
  }
  for (const Json& why : report.value("leftOut", Json::array()))
    text += fmt::format("  Left out: {}\n", shown(why));
  text += "Openings\n";
  for (std::size_t row = 0; row < std::min(report["byOpening"].size(), kRowsShown); ++row) {
    const Json& opening = report["byOpening"][row];
    text += record_line(shown(opening["opening"]) + ", as " + capitalized(shown(opening["color"])),
                        opening);
  }
  text += "Motifs that cost points\n";
  for (std::size_t row = 0; row < std::min(report["motifs"].size(), kRowsShown); ++row) {
    const Json& motif = report["motifs"][row];
    text += fmt::format("  {}: allowed {}, missed {}. In game {}, {}\n", shown(motif["motif"]),
                        motif["allowed"].get<int>(), motif["missed"].get<int>(),
                        motif["worst"]["game"].get<int>(), shown(motif["worst"]["why"]));
  }
  return text;
}

}  // namespace rookery::cli
