#pragma once

#include "mcp/message.hpp"
#include "tools/catalogue.hpp"

namespace rookery::mcp {

inline constexpr std::string_view kGameUri = "chess://games/";
inline constexpr std::string_view kAnalysisUri = "chess://analysis/";

/// What one client has chosen to be offered. All that it says of itself needs no table, so a stdio
/// server can say it while no relay answers.
struct Offer {
  std::vector<std::string_view> sets;
  Detail detail;
  bool is_concise;
  bool has_pictures;
  /// Without that, a model would be offered the panel's tools, and could move for the person.
  bool shows_panel = false;
  /// Only a stdio server can have one.
  bool has_import_folder = false;

  /// From the texts of a query or a command line, of which any may be empty.
  [[nodiscard]] static Result<Offer> read(std::string_view tools, std::string_view detail,
                                          std::string_view images);

  [[nodiscard]] bool has(std::string_view set) const;
  /// Null unless the tool is on offer.
  [[nodiscard]] const Tool* find(std::string_view name) const;
  [[nodiscard]] std::vector<const Tool*> tools() const;

  /// Nothing for a request that only the table can answer: a call of a tool on offer, or one for
  /// the games and analyses as resources.
  [[nodiscard]] std::optional<Answer> answer(const Message& request, Era era) const;
};

/// A tool's result that is only a sentence.
[[nodiscard]] Json text_result(std::string text, bool is_error);

}  // namespace rookery::mcp
