#include "players/player_spec.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "search/strength.hpp"

namespace rookery {
namespace {

constexpr std::string_view kOpenAi = "openai:";

bool is_effort(std::string_view word) {
  return std::count(kEfforts.begin(), kEfforts.end(), word) > 0;
}

std::string_view usual_effort(const Outsider& outsider) {
  const bool predates_effort =
      outsider.model.starts_with("claude-3") || outsider.model.starts_with("claude-haiku-4");
  return outsider.provider == Provider::Claude && !predates_effort ? "medium" : "none";
}

Result<Seat> seat_for(const Result<Outsider>& model) {
  return model.map(
      [](const Outsider& outsider) { return Seat{.kind = PlayerKind::Llm, .outsider = outsider}; });
}

}  // namespace

Result<Outsider> model_player(std::string_view model, std::string_view effort) {
  model = trim(model);
  const bool is_other = model.starts_with(kOpenAi);
  if (is_other) model.remove_prefix(kOpenAi.size());
  Outsider outsider{is_other ? Provider::OpenAi : Provider::Claude,
                    std::string(model.empty() && !is_other ? kClaudeModels[0] : model)};
  const auto is_visible = [](char c) { return c > ' ' && c <= '~'; };
  if (outsider.model.empty() || model.size() > kLongestModelId ||
      !std::all_of(model.begin(), model.end(), is_visible))
    return bad_request(fmt::format("\"{}\" is not a model's id.", excerpt(model)));
  if (effort.empty()) effort = usual_effort(outsider);
  if (!is_effort(effort)) {
    return bad_request(fmt::format("The effort must be one of {}, not \"{}\".",
                                   join({kEfforts.begin(), kEfforts.end()}, ", "),
                                   excerpt(effort)));
  }
  if (effort != "none") outsider.effort = effort;
  return outsider;
}

Result<Seat> read_player_spec(std::string_view text) {
  text = trim(text);
  const std::string kind = to_lower(text.substr(0, text.find(':')));
  const std::string_view rest = text.substr(std::min(kind.size() + 1, text.size()));
  if ((kind == "human" || kind == "agent") && rest.empty())
    return Seat{*from_name<PlayerKind>(kind)};
  if (kind == "engine") {
    const auto level = rest.empty() ? int(Seat{}.level) : parse_integer<int>(rest);
    if (level >= kWeakestLevel && level <= kStrongestLevel)
      return Seat{.kind = PlayerKind::Engine, .level = double(*level)};
    return bad_request(fmt::format("An engine's level must be from {} to {}, not \"{}\".",
                                   kWeakestLevel, kStrongestLevel, excerpt(rest)));
  }
  // Other providers' ids may hold colons, so they come with no effort.
  if (kind == "openai") return seat_for(model_player(std::string(kOpenAi).append(rest), ""));
  if (kind == "claude" || kind == "llm") {
    // An id may end in a colon and a version.
    const bool ends_in_digit = !rest.empty() && is_digit(rest.back());
    const std::size_t colon = ends_in_digit ? rest.size() : std::min(rest.rfind(':'), rest.size());
    return seat_for(model_player(rest.substr(0, colon),
                                 to_lower(rest.substr(std::min(colon + 1, rest.size())))));
  }
  return bad_request(
      fmt::format("A player must be human, agent, engine[:level], claude[:model[:effort]] or "
                  "openai:MODEL, not \"{}\".",
                  excerpt(text)));
}

NamedSpec split_name(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || text.find(':') < equals) return {"", trim(text)};
  return {on_one_line(text.substr(0, equals)), trim(text.substr(equals + 1))};
}

}  // namespace rookery
