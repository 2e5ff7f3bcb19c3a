#include "library/games/game_details.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/archive.hpp"
#include "base/calendar.hpp"
#include "base/folding.hpp"
#include "base/text.hpp"
#include "library/games/link.hpp"
#include "notation/move_writer.hpp"
#include "play/table/table.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestDetail = 160;
constexpr std::size_t kLongestOpening = 40;

/// The first of these tags that is known.
std::string detail_in(const PgnGame& game, std::initializer_list<std::string_view> tags) {
  for (const std::string_view tag : tags) {
    const std::string_view value = game.known_tag(tag);
    if (!value.empty()) return first_characters(on_one_line(value), kLongestDetail);
  }
  return "";
}

Milliseconds moment_of(std::string_view date, std::string_view time) {
  if (date.empty()) return 0;
  const auto part = [](std::string_view text, char separator, std::size_t index, int otherwise) {
    const std::vector<std::string_view> parts = split(text, separator);
    return index < parts.size() ? parse_integer<std::uint16_t>(parts[index]).value_or(0)
                                : otherwise;
  };
  const Day day = day_from(part(date, '-', 0, 0), part(date, '-', 1, 1), part(date, '-', 2, 1));
  const int seconds =
      3600 * part(time, ':', 0, 0) + 60 * part(time, ':', 1, 0) + part(time, ':', 2, 0);
  return day * kDayLength + Milliseconds{1000} * seconds;
}

/// By Lichess's rule, which reckons with forty moves.
std::optional<Speed> speed_of(const PgnGame& game, bool is_online) {
  constexpr std::array<Milliseconds, 3> kLeastSeconds = {180, 480, 1500};
  const std::string_view control = game.tag("TimeControl").value_or("");
  if (control.starts_with("1/") || (control == "-" && is_online)) return Speed::Correspondence;
  const auto initial = initial_time_of(game);
  if (!initial) return std::nullopt;
  const std::size_t plus = control.rfind('+');
  const Milliseconds increment =
      plus == std::string_view::npos ? 0 : parse_integer<int>(control.substr(plus + 1)).value_or(0);
  const Milliseconds seconds = *initial / 1000 + 40 * increment;
  return Speed(std::upper_bound(kLeastSeconds.begin(), kLeastSeconds.end(), seconds) -
               kLeastSeconds.begin());
}

void read_source(const PgnGame& game, GameDetails& details) {
  if (details.event == "Rookery game" && is_plain_id(game.known_tag("Site"), kIdLength))
    details.link = game.known_tag("Site");
  for (const std::string_view tag : {"Site", "Link", "LichessURL", "ChapterURL"}) {
    const auto link = SiteLink::read(game.known_tag(tag));
    if (!link) continue;
    if (details.link.empty() && (link->kind == SiteLink::Game || !link->chapter.empty()))
      details.link = link->text();
    if (link->kind != SiteLink::Study || !details.study.empty()) continue;
    // Older exports name both in the event alone.
    const std::size_t colon = details.event.rfind(": ");
    details.study = details.event.empty() ? link->text() : details.event.substr(0, colon);
    if (colon != std::string::npos) details.chapter = details.event.substr(colon + 2);
  }
}

std::string fingerprint_of(const GameDetails& details, const Position& start,
                           const std::vector<Move>& moves) {
  const std::string players =
      name_key(details.players.white) + '\n' + name_key(details.players.black);
  // A chapter's date is only that of its export.
  const bool is_chapter = players == "\n" && !details.study.empty();
  return id_for('f',
                join({players, is_chapter ? details.study + '\n' + details.chapter : details.date,
                      to_fen(start), join(line_to_uci(start, moves), " ")},
                     "\n"));
}

}  // namespace

GameDetails GameDetails::of(const PgnGame& game, const OpeningBook& book) {
  GameDetails details{.result = game.result,
                      .date = plain_date(detail_in(game, {"Date", "UTCDate"})),
                      .time = detail_in(game, {"UTCTime", "StartTime", "Time"}),
                      .event = detail_in(game, {"Event"}),
                      .round = detail_in(game, {"Round"}),
                      .eco = detail_in(game, {"ECO"}),
                      .opening = detail_in(game, {"Opening"}),
                      .study = detail_in(game, {"StudyName"}),
                      .chapter = detail_in(game, {"ChapterName"})};
  for (const Color side : kColors) {
    const std::string title(title_of(side));
    details.players[side] = detail_in(game, {title});
    details.ratings[side] = parse_integer<std::uint16_t>(game.known_tag(title + "Elo")).value_or(0);
  }
  details.played_at = moment_of(plain_date(detail_in(game, {"UTCDate", "Date"})), details.time);
  read_source(game, details);
  details.speed = speed_of(game, !details.link.empty());
  const std::vector<Move> moves = game.moves_played();
  const std::span early = std::span(moves).first(std::min(moves.size(), kLongestOpening));
  if (const auto* named = moves.empty() ? nullptr : book.along(game.start, early)) {
    if (details.eco.empty()) details.eco = named->eco;
    if (details.opening.empty()) details.opening = named->name;
  }
  details.fingerprint = fingerprint_of(details, game.start, moves);
  return details;
}

bool GameDetails::was_played_here() const {
  return is_plain_id(link, kIdLength);
}

std::string_view GameDetails::opening_family() const {
  return opening.empty() ? eco : std::string_view(opening).substr(0, opening.find(':'));
}

void GameDetails::list(Fields& fields) {
  fields("players", players);
  fields("ratings", ratings);
  fields("result", result);
  fields("date", date, rule::kIfAny);
  fields("time", time, rule::kIfAny);
  fields("playedAt", played_at, rule::kIfAny);
  fields("event", event, rule::kIfAny);
  fields("round", round, rule::kIfAny);
  fields("speed", speed, rule::kIfAny);
  fields("eco", eco, rule::kIfAny);
  fields("opening", opening, rule::kIfAny);
  fields("study", study, rule::kIfAny);
  fields("chapter", chapter, rule::kIfAny);
  fields("link", link, rule::kIfAny);
  fields("fingerprint", fingerprint);
}

std::string plain_date(std::string_view text) {
  constexpr std::size_t kYearDigits = 4;
  const std::string dashed =
      replace_all(replace_all(trim(text.substr(0, text.find('T'))), ".", "-"), "/", "-");
  std::vector<std::string_view> parts = split(dashed, '-');
  parts.resize(3);
  if (parts[2].size() == kYearDigits && text.find('.') != std::string_view::npos)
    std::swap(parts[0], parts[2]);
  if (parts[0].size() != kYearDigits || !parse_integer<std::uint16_t>(parts[0])) return "";
  std::string date(parts[0]);
  for (const auto& [part, most] : {std::pair(parts[1], 12), std::pair(parts[2], 31)}) {
    const int number = parse_integer<int>(part).value_or(0);
    if (number < 1 || number > most) break;
    date += fmt::format("-{:02}", number);
  }
  return date;
}

std::string search_words(std::string_view text) {
  std::string words = replace_all(folded(with_plain_punctuation(text)), "’", "");
  std::erase(words, '\'');
  return replace_all(words, "defence", "defense");
}

std::optional<Milliseconds> initial_time_of(const PgnGame& game) {
  std::string_view period = game.known_tag("TimeControl");
  period = period.substr(0, period.find_first_of("+:"));
  const auto seconds = parse_integer<std::uint32_t>(period.substr(period.find('/') + 1));
  return seconds ? std::optional(Milliseconds{1000} * *seconds) : std::nullopt;
}

}  // namespace rookery
