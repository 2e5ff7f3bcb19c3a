#include "search/uci_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/short_sort.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "search/outcome_odds.hpp"

namespace rookery::uci {
namespace {

/// The words after `keyword`; none if it is absent.
Words after(Words words, std::string_view keyword) {
  const auto found = std::find(words.begin(), words.end(), keyword);
  return found == words.end() ? Words{} : words.subspan(std::size_t(found - words.begin()) + 1);
}

std::optional<std::int64_t> number_after(Words words, std::string_view keyword) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 50;
  const Words rest = after(words, keyword);
  const auto number = rest.empty() ? std::nullopt : parse_integer<std::int64_t>(rest[0]);
  return number ? std::optional(std::clamp(*number, -kLargest, kLargest)) : std::nullopt;
}

int as_plies(std::int64_t number) {
  return int(std::clamp<std::int64_t>(number, -kMaxPly, kMaxPly));
}

std::string score_words(Score score) {
  const auto mate = moves_to_mate(score);
  return mate ? fmt::format("mate {}", *mate) : fmt::format("cp {}", score);
}

std::string odds_words(Score score) {
  const OutcomeOdds odds = odds_of(score);
  return fmt::format(" wdl {} {} {}", odds.win, odds.draw, odds.loss);
}

std::optional<Score> read_score(Words words) {
  if (const auto moves = number_after(words, "mate")) {
    return *moves > 0 ? -mated_in(2 * as_plies(*moves) - 1) : mated_in(-2 * as_plies(*moves));
  }
  const auto centipawns = number_after(words, "cp");
  if (!centipawns) return std::nullopt;
  return Score(std::clamp<std::int64_t>(*centipawns, -kMateBound + 1, kMateBound - 1));
}

bool repeats_a_move(std::span<const ScoredLine> lines) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto is_twin = [&](const ScoredLine& other) { return other.moves[0] == line->moves[0]; };
    if (std::any_of(lines.begin(), line, is_twin)) return true;
  }
  return false;
}

}  // namespace

Result<Line> read_position(Words words, bool chess960) {
  if (words.empty() || (words[0] != "startpos" && words[0] != "fen")) {
    return bad_request("position takes startpos or fen.");
  }
  std::string fen = to_fen(Position());
  if (words[0] == "fen")
    fen = join({words.begin() + 1, std::find(words.begin(), words.end(), "moves")}, " ");
  const auto start = parse_fen(fen, CastlingRules::Chess960);
  if (!start) return fail(start.error());
  // Programs send true rights, so ones that only Chess960 has are believed even without the option.
  const Position standard = parse_fen(fen, CastlingRules::Standard)->position;
  const bool needs_chess960 = standard.castling_rooks() != start->position.castling_rooks();
  Line line(chess960 || needs_chess960 ? start->position : standard);
  for (const std::string_view word : after(words, "moves")) {
    const auto move = read_move(line.position(), word);
    if (!move) return fail(move.error());
    line.play(*move);
  }
  return line;
}

std::string position_command(const Line& line) {
  std::string command = "position fen " + to_fen(line.start());
  if (!line.moves().empty())
    command += " moves " + join(line_to_uci(line.start(), line.moves()), " ");
  return command;
}

Result<SearchRequest> read_go(Words words, const Line& line) {
  for (const std::string_view keyword :
       {"depth", "nodes", "movetime", "mate", "wtime", "btime", "winc", "binc", "movestogo"}) {
    if (std::find(words.begin(), words.end(), keyword) != words.end() &&
        !number_after(words, keyword)) {
      return bad_request(fmt::format("go {} takes a whole number.", keyword));
    }
  }
  SearchRequest request{line};
  Budget& budget = request.budget;
  if (const auto depth = number_after(words, "depth")) budget.depth = as_plies(*depth);
  if (const auto moves = number_after(words, "mate")) budget.depth = 4 * as_plies(*moves) + 8;
  if (const auto nodes = number_after(words, "nodes"))
    budget.nodes = std::max<std::int64_t>(*nodes, 1);
  budget.time = number_after(words, "movetime");
  const bool white = line.position().turn() == White;
  if (const auto remaining = number_after(words, white ? "wtime" : "btime")) {
    const auto moves = number_after(words, "movestogo");
    budget.clock = {*remaining, number_after(words, white ? "winc" : "binc").value_or(0),
                    moves > 0 ? std::optional(as_plies(*moves)) : std::nullopt};
  }
  for (const std::string_view word : after(words, "searchmoves")) {
    const auto move = parse_move(line.position(), word);
    if (!move && move.error().kind == MoveError::Malformed) break;
    if (!move) return bad_request(explain(line.position(), word, move.error()));
    request.root_moves.push_back(*move);
  }
  return request;
}

std::string go_command(const SearchRequest& request) {
  const Budget& budget = request.budget;
  std::string command = "go";
  if (budget.depth != Budget::kDeepest) command += fmt::format(" depth {}", budget.depth);
  if (budget.nodes) command += fmt::format(" nodes {}", *budget.nodes);
  if (budget.time) command += fmt::format(" movetime {}", *budget.time);
  if (const auto& clock = budget.clock) {
    command +=
        fmt::format(" wtime {0} btime {0} winc {1} binc {1}", clock->remaining, clock->increment);
  }
  if (!request.root_moves.empty()) command += " searchmoves";
  for (const Move move : request.root_moves) command += " " + to_uci(request.line.position(), move);
  return command;
}

std::vector<std::string> info_lines(const Position& position, const SearchReport& report,
                                    bool with_odds) {
  std::vector<std::string> lines;
  lines.reserve(report.lines.size());
  for (const ScoredLine& line : report.lines) {
    lines.push_back(fmt::format("info depth {} multipv {} score {}{} nodes {} nps {} time {} pv {}",
                                report.depth, lines.size() + 1, score_words(line.score),
                                with_odds ? odds_words(line.score) : "", report.nodes,
                                report.nodes * 1000 / std::max<Milliseconds>(report.elapsed, 1),
                                report.elapsed, join(line_to_uci(position, line.moves), " ")));
  }
  return lines;
}

bool ReportReader::read(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty()) return false;
  // Stockfish says this of a position that no game can reach, and then sends no move.
  if (text.starts_with("info string CRITICAL ERROR")) {
    constexpr std::string_view kReason = "Reason:";
    const std::size_t reason = text.find(kReason);
    refusal_ =
        on_one_line(reason == std::string_view::npos ? text : text.substr(reason + kReason.size()));
    return true;
  }
  if (words[0] == "info" && after(words, "string").empty()) read_info(words);
  if (words[0] != "bestmove") return false;
  if (words.size() > 1) best_move_ = read_move(position_, words[1]);
  return true;
}

SearchReport ReportReader::report() const {
  SearchReport report = report_;
  short_sort(report.lines.begin(), report.lines.end(),
             [](const ScoredLine& a, const ScoredLine& b) { return a.score > b.score; });
  return report;
}

void ReportReader::read_info(Words words) {
  report_.nodes = std::uint64_t(number_after(words, "nodes").value_or(std::int64_t(report_.nodes)));
  report_.elapsed = number_after(words, "time").value_or(report_.elapsed);
  const auto score = read_score(words);
  const auto rank = std::size_t(number_after(words, "multipv").value_or(1) - 1);
  const bool is_bound = !after(words, "lowerbound").empty() || !after(words, "upperbound").empty();
  if (!score || is_bound || rank > latest_.size()) return;
  ScoredLine line{*score, legal_prefix(position_, after(words, "pv"))};
  if (line.moves.empty()) return;
  latest_.resize(std::max(latest_.size(), rank + 1));
  latest_[rank] = std::move(line);
  if (rank == 0) latest_depth_ = as_plies(number_after(words, "depth").value_or(latest_depth_));
  // Midway through a new ranking one move comes twice and another is missing.
  if (repeats_a_move(latest_)) return;
  report_.lines = latest_;
  report_.depth = latest_depth_;
}

}  // namespace rookery::uci
