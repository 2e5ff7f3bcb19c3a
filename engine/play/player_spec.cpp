#include "play/player_spec.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "play/game/rated_game.hpp"
#include "search/strength.hpp"

namespace rookery {
namespace {

constexpr std::string_view kOpenAi = "openai:";

bool is_effort(std::string_view word) {
  return index_among(word, kEfforts).has_value();
}

std::string_view usual_effort(const ExternalPlayer& external) {
  const bool predates_effort =
      external.model.starts_with("claude-3") || external.model.starts_with("claude-haiku-4");
  return external.provider != Provider::Claude ? "" : predates_effort ? kNoThinking : "medium";
}

bool always_thinks(std::string_view model) {
  return model.starts_with("claude-opus-5-") || model.starts_with("claude-fable") ||
         model.starts_with("claude-sonnet-5-6");
}

Result<Seat> seat_for(const Result<ExternalPlayer>& model) {
  return model.map([](const ExternalPlayer& external) {
    return Seat{.kind = PlayerKind::Llm, .external = external};
  });
}

}  // namespace

Result<ExternalPlayer> model_player(std::string_view model, std::string_view effort) {
  model = trim(model);
  const bool is_other = model.starts_with(kOpenAi);
  if (is_other) model.remove_prefix(kOpenAi.size());
  ExternalPlayer external{is_other ? Provider::OpenAi : Provider::Claude,
                          std::string(model.empty() && !is_other ? kClaudeModels[0] : model)};
  const auto is_visible = [](char c) { return c > ' ' && c <= '~'; };
  if (external.model.empty() || model.size() > kLongestModelId ||
      !std::all_of(model.begin(), model.end(), is_visible))
    return bad_request(fmt::format("\"{}\" is not a model's id.", excerpt(model)));
  if (!effort.empty() && !is_effort(effort)) {
    return bad_request(fmt::format("The effort must be one of {}, not \"{}\".",
                                   replace_all(kEfforts, " ", ", "), excerpt(effort)));
  }
  if (effort == kNoThinking && !is_other && always_thinks(external.model)) effort = "low";
  external.effort = effort.empty() ? usual_effort(external) : effort;
  return external;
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
  if (kind == "rated") {
    Seat seat{.kind = PlayerKind::Engine, .rating = parse_integer<int>(rest)};
    if (!seat.rating)
      return bad_request(fmt::format(
          "A rated opponent needs a rating, as in rated:1500, not \"{}\".", excerpt(text)));
    if (auto fits = check_rating(seat, Variant::Chess); !fits) return fail(fits.error());
    return seat;
  }
  if (kind == "openai") {
    // Other providers' ids may hold colons too, as "qwen3:8b" does.
    const std::size_t colon = std::min(rest.rfind(':'), rest.size());
    const std::string effort = to_lower(rest.substr(std::min(colon + 1, rest.size())));
    const bool has_effort = is_effort(effort);
    return seat_for(
        model_player(std::string(kOpenAi).append(has_effort ? rest.substr(0, colon) : rest),
                     has_effort ? effort : ""));
  }
  if (kind == "claude" || kind == "llm") {
    // An id may end in a colon and a version.
    const bool ends_in_digit = !rest.empty() && is_digit(rest.back());
    const std::size_t colon = ends_in_digit ? rest.size() : std::min(rest.rfind(':'), rest.size());
    return seat_for(model_player(rest.substr(0, colon),
                                 to_lower(rest.substr(std::min(colon + 1, rest.size())))));
  }
  return bad_request(
      fmt::format("A player must be human, agent, engine[:level], rated:RATING, "
                  "claude[:model[:effort]] or openai:MODEL[:effort], not \"{}\".",
                  excerpt(text)));
}

NamedSpec split_name(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || text.find(':') < equals) return {"", trim(text)};
  return {on_one_line(text.substr(0, equals)), trim(text.substr(equals + 1))};
}

}  // namespace rookery
