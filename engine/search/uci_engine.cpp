#include "search/uci_engine.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/version.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "rules/perft.hpp"
#include "search/bench.hpp"

namespace rookery {
namespace {

using uci::number_within;

std::string_view command_of(std::string_view line) {
  const auto words = split_words(line);
  return words.empty() ? "" : words[0];
}

}  // namespace

bool UciEngine::handle(std::string line) {
  backlog_.push_back(std::move(line));
  while (!backlog_.empty() && !quit_) {
    const std::string next = std::move(backlog_.front());
    backlog_.pop_front();
    dispatch(next);
  }
  return !quit_;
}

void UciEngine::dispatch(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.empty()) return;
  const std::string_view command = words[0];
  const uci::Words rest = uci::Words(words).subspan(1);
  if (command == "isready") return host_.write("readyok");
  release_best_move();
  Result<> done;
  if (command == "uci") {
    introduce();
  } else if (command == "ucinewgame") {
    searcher_.forget();
  } else if (command == "setoption") {
    done = set_option(line);
  } else if (command == "position") {
    done = set_position(rest);
  } else if (command == "go") {
    done = go(rest);
  } else if (command == "bench") {
    done = bench(rest);
  } else if (command == "d" && line_) {
    host_.write("Fen: " + to_fen(line_->position()));
  } else if (command == "quit" || command == kEndOfInput) {
    quit_ = true;
  } else if (command != "stop" && command != "ponderhit" && command != "debug") {
    done = bad_request(fmt::format("Unknown command \"{}\".", excerpt(command)));
  }
  if (!done) host_.write("info string Error: " + done.error().message);
  if (!done && command == "go") host_.write("bestmove 0000");
}

void UciEngine::introduce() {
  host_.write(fmt::format("id name Rookery {}", kVersion));
  host_.write("id author The Rookery authors");
  for (const std::string& line : uci::describe_options(host_.most_threads())) host_.write(line);
  host_.write("uciok");
}

Result<> UciEngine::set_option(std::string_view command) {
  const uci::Options before = options_;
  if (auto set = uci::set_option(options_, command, host_.most_threads()); !set) return set;
  if (options_.hash_megabytes != before.hash_megabytes || options_.threads != before.threads)
    searcher_ = Searcher(options_.hash_megabytes, options_.threads);
  if (options_.syzygy_path == before.syzygy_path) return {};
  const auto opened = options_.syzygy_path.empty() ? Result<const EndingTables*>(nullptr)
                                                   : host_.open_tables(options_.syzygy_path);
  if (!opened) {
    options_ = before;
    return fail(opened.error());
  }
  tables_ = *opened;
  searcher_.forget();
  return {};
}

Result<> UciEngine::set_position(uci::Words words) {
  line_.reset();
  return uci::read_position(words, options_.chess960).map([&](Line line) {
    line_ = std::move(line);
  });
}

Result<> UciEngine::go(uci::Words words) {
  if (!line_) return bad_request("There is no valid position to search.");
  if (!words.empty() && words[0] == "perft") return perft(words.subspan(1));
  auto request = uci::read_go(words, *line_);
  if (!request) return fail(request.error());
  const auto says = [&](std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  request->lines = options_.lines;
  request->is_handicapped = options_.uses_small_net;
  if (auto& clock = request->budget.clock) clock->overhead = options_.move_overhead;
  options_.strength().apply(*request);
  if (!request->is_handicapped) request->tables = tables_;
  unlimited_ = request->budget.is_unlimited();
  is_pondering_ = says("ponder");
  stop_requested_ = false;
  const SearchReport report = searcher_.search(*request, *this);

  if (report.lines.empty()) {
    host_.write(line_->position().in_check() ? "info depth 0 score mate 0"
                                             : "info depth 0 score cp 0");
    held_best_move_ = "bestmove (none)";
  } else {
    on_iteration(report);
    held_best_move_ = best_move_line(report);
  }
  if (stop_requested_ || !(says("infinite") || is_pondering_)) release_best_move();
  return {};
}

std::string UciEngine::best_move_line(const SearchReport& report) {
  const Position& position = line_->position();
  const std::vector<std::string> moves =
      line_to_uci(position, options_.strength().choose(position, report, random_).moves);
  return "bestmove " + moves[0] +
         (options_.ponders && moves.size() > 1 ? " ponder " + moves[1] : "");
}

/// "go perft DEPTH", optionally followed by "cache MEGABYTES".
Result<> UciEngine::perft(uci::Words words) {
  const auto depth = number_within("go perft", words.empty() ? "" : words[0], 0, kMaxPly);
  const auto cache =
      words.size() == 3 ? number_within("cache", words[2], 0, uci::kMostHashMegabytes) : 0;
  if (!depth || !cache) return fail((depth ? cache : depth).error());
  const Position& position = line_->position();
  Perft counter(*cache);
  std::uint64_t total = *depth == 0 ? 1 : 0;
  for (const Move move : *depth == 0 ? MoveList() : legal_moves(position)) {
    const std::uint64_t leaves = counter.count(position.after(move), *depth - 1);
    host_.write(fmt::format("{}: {}", to_uci(position, move), leaves));
    total += leaves;
  }
  host_.write("");
  host_.write(fmt::format("Nodes searched: {}", total));
  return {};
}

Result<> UciEngine::bench(uci::Words words) {
  const auto depth = words.empty() ? kBenchDepth : number_within("bench", words[0], 1, kMaxPly);
  if (!depth) return fail(depth.error());
  const Milliseconds started = now();
  const std::uint64_t nodes = run_bench(*depth);
  const Milliseconds elapsed = std::max<Milliseconds>(now() - started, 1);
  host_.write(fmt::format("Total time (ms): {}", elapsed));
  host_.write(fmt::format("Nodes searched: {}", nodes));
  host_.write(fmt::format("Nodes/second: {}", nodes * 1000 / elapsed));
  return {};
}

void UciEngine::release_best_move() {
  if (held_best_move_) host_.write(*held_best_move_);
  held_best_move_.reset();
}

bool UciEngine::wants_stop() {
  const auto is_go = [](const std::string& line) { return command_of(line) == "go"; };
  // Whatever follows a waiting "go" is meant for that search, not for this one.
  while (!stop_requested_ && std::none_of(backlog_.begin(), backlog_.end(), is_go)) {
    std::optional<std::string> line = host_.poll();
    if (!line) break;
    const std::string_view command = command_of(*line);
    stop_requested_ = command == "stop" || command == "quit" ||
                      (command == kEndOfInput && (unlimited_ || is_pondering_));
    if (command == "isready") {
      host_.write("readyok");
    } else if (command == "ponderhit") {
      is_pondering_ = false;
    } else {
      backlog_.push_back(std::move(*line));
    }
  }
  return stop_requested_;
}

void UciEngine::on_iteration(const SearchReport& report) {
  std::vector<std::string> lines = uci::info_lines(line_->position(), report, options_.shows_odds);
  lines.resize(std::min<std::size_t>(lines.size(), options_.lines));
  for (const std::string& line : lines) host_.write(line);
}

}  // namespace rookery
