#include "library/games/link.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLichessId = 8;
/// A player's own link to a game has four more characters, which are their secret.
constexpr std::size_t kLichessPlayersId = 12;

using PathParts = std::vector<std::string_view>;

bool is_letter_or_digit(char c) {
  return is_letter(c) || is_digit(c);
}

std::optional<SiteLink> lichess_link(PathParts parts) {
  constexpr ChessSite kSite = ChessSite::Lichess;
  if (parts[0] == "@" && is_user_name(parts[1]))
    return SiteLink{kSite, SiteLink::Player, std::string(parts[1])};
  if (parts[0] == "study" && is_plain_id(parts[1], kLichessId)) {
    return SiteLink{kSite, SiteLink::Study, std::string(parts[1]),
                    std::string(is_plain_id(parts[2], kLichessId) ? parts[2] : "")};
  }
  const std::string_view id = parts[0] == "game" && parts[1] == "export" ? parts[2] : parts[0];
  if (index_among(id, "analysis training practice streamer")) return std::nullopt;
  if (!is_plain_id(id, kLichessId) && !is_plain_id(id, kLichessPlayersId)) return std::nullopt;
  return SiteLink{kSite, SiteLink::Game, std::string(id.substr(0, kLichessId))};
}

std::optional<SiteLink> chesscom_link(const PathParts& parts, std::string_view query) {
  constexpr ChessSite kSite = ChessSite::ChessCom;
  if (parts[0] == "member" && is_user_name(parts[1]))
    return SiteLink{kSite, SiteLink::Player, std::string(parts[1])};
  const auto has = [&](std::string_view word) {
    return std::count(parts.begin(), parts.end(), word) > 0;
  };
  const auto number = std::find_if(parts.begin(), parts.end(), [](std::string_view part) {
    return parse_integer<std::uint64_t>(part).has_value();
  });
  if (!has("game") || has("computer") || number == parts.end()) return std::nullopt;
  SiteLink link{kSite, SiteLink::Game, (has("daily") ? "daily/" : "live/") + std::string(*number)};
  for (const std::string_view field : split(query, '&')) {
    const std::string_view value = field.substr(field.find('=') + 1);
    if (field.starts_with("username=") && is_user_name(value)) link.viewer = value;
  }
  return link;
}

}  // namespace

std::optional<SiteLink> SiteLink::read(std::string_view address) {
  address = trim_any_space(address.substr(0, address.find('#')));
  for (const std::string_view start : {"https://", "http://", "www."}) {
    if (equals_ignoring_case(address.substr(0, start.size()), start))
      address.remove_prefix(start.size());
  }
  const std::size_t query = std::min(address.find('?'), address.size());
  PathParts parts = split(address.substr(0, query), '/');
  parts.resize(std::max<std::size_t>(parts.size(), 4));
  const std::string host = to_lower(parts[0]);
  parts.erase(parts.begin());
  if (host == "lichess.org") return lichess_link(parts);
  if (host != "chess.com") return std::nullopt;
  return chesscom_link(parts, address.substr(std::min(query + 1, address.size())));
}

std::string SiteLink::text() const {
  if (site == ChessSite::ChessCom)
    return kind == Player ? "chess.com/member/" + to_lower(id) : "chess.com/game/" + id;
  if (kind == Study) return "lichess.org/study/" + id + (chapter.empty() ? "" : "/" + chapter);
  return kind == Player ? "lichess.org/@/" + to_lower(id) : "lichess.org/" + id;
}

bool is_user_name(std::string_view name) {
  constexpr std::size_t kLongest = 40;
  return !name.empty() && name.size() <= kLongest &&
         std::all_of(name.begin(), name.end(),
                     [](char c) { return is_letter_or_digit(c) || c == '_' || c == '-'; });
}

bool is_plain_id(std::string_view id, std::size_t length) {
  return id.size() == length && std::all_of(id.begin(), id.end(), is_letter_or_digit);
}

}  // namespace rookery
