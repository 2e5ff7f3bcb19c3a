#include "search/uci_engine.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/version.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "rules/perft.hpp"
#include "search/bench.hpp"
#include "search/level_ratings.hpp"

namespace rookery {
namespace {

constexpr int kMostHashMegabytes = 1024;
constexpr int kMostLines = 256;
constexpr int kHighestRating = int(kLevelRatings.back());

std::string_view command_of(std::string_view line) {
  const auto words = split_words(line);
  return words.empty() ? "" : words[0];
}

Result<int> number_within(std::string_view name, std::string_view text, int least, int most) {
  const auto number = parse_integer<int>(text);
  if (number && *number >= least && *number <= most) return *number;
  return bad_request(fmt::format("{} takes a whole number from {} to {}.", name, least, most));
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
    done = set_option(rest);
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
  } else if (command != "stop" && command != "debug") {
    done = bad_request(fmt::format("Unknown command \"{}\".", excerpt(command)));
  }
  if (!done) host_.write("info string Error: " + done.error().message);
  if (!done && command == "go") host_.write("bestmove 0000");
}

void UciEngine::introduce() {
  const auto spin = [&](std::string_view name, std::size_t standard, int least, int most) {
    host_.write(fmt::format("option name {} type spin default {} min {} max {}", name, standard,
                            least, most));
  };
  host_.write(fmt::format("id name Rookery {}", kVersion));
  host_.write("id author The Rookery authors");
  spin("Hash", Searcher::kDefaultHashMegabytes, 1, kMostHashMegabytes);
  spin("Threads", 1, 1, host_.most_threads());
  spin("MultiPV", 1, 1, kMostLines);
  spin("Level", kStrongestLevel, kWeakestLevel, kStrongestLevel);
  host_.write("option name UCI_LimitStrength type check default false");
  spin("UCI_Elo", kUsualRating, 0, kHighestRating);
  host_.write("option name UCI_Chess960 type check default false");
  host_.write("uciok");
}

Result<> UciEngine::set_option(uci::Words words) {
  const auto marker = std::find(words.begin(), words.end(), "value");
  if (words.empty() || words[0] != "name" || words.end() - marker != 2) {
    return bad_request("Write: setoption name NAME value VALUE.");
  }
  const std::string given = join({words.begin() + 1, marker}, " ");
  const std::string name = to_lower(given);
  const auto number = [&](int least, int most) {
    return number_within(given, words.back(), least, most);
  };
  const auto set = [&](int& option, int least, int most) {
    return number(least, most).map([&](int value) { option = value; });
  };
  const auto renew_searcher = [&] { searcher_ = Searcher(hash_megabytes_, threads_); };
  if (name == "hash") return set(hash_megabytes_, 1, kMostHashMegabytes).map(renew_searcher);
  if (name == "threads") return set(threads_, 1, host_.most_threads()).map(renew_searcher);
  if (name == "multipv") return set(lines_, 1, kMostLines);
  if (name == "level") return set(level_, kWeakestLevel, kStrongestLevel);
  if (name == "uci_elo") return set(rating_, 0, kHighestRating);
  if (name != "uci_chess960" && name != "uci_limitstrength")
    return bad_request(fmt::format("Unknown option \"{}\".", excerpt(given)));
  (name == "uci_chess960" ? chess960_ : limits_strength_) = to_lower(words.back()) == "true";
  return {};
}

Result<> UciEngine::set_position(uci::Words words) {
  line_.reset();
  return uci::read_position(words, chess960_).map([&](Line line) { line_ = std::move(line); });
}

Result<> UciEngine::go(uci::Words words) {
  if (!line_) return bad_request("There is no valid position to search.");
  if (!words.empty() && words[0] == "perft") return perft(words.subspan(1));
  auto request = uci::read_go(words, *line_);
  if (!request) return fail(request.error());
  request->lines = lines_;
  const Strength strength = limits_strength_ ? Strength::from_rating(rating_) : Strength(level_);
  strength.apply(*request);
  unlimited_ = request->budget.is_unlimited();
  stop_requested_ = false;
  const SearchReport report = searcher_.search(*request, *this);

  const Position& position = line_->position();
  if (report.lines.empty()) {
    host_.write(position.in_check() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
    held_best_move_ = "bestmove (none)";
  } else {
    on_iteration(report);
    held_best_move_ =
        "bestmove " + to_uci(position, strength.choose(position, report, random_).moves[0]);
  }
  const bool infinite = std::find(words.begin(), words.end(), "infinite") != words.end();
  if (!infinite || stop_requested_) release_best_move();
  return {};
}

/// "go perft DEPTH", optionally followed by "cache MEGABYTES".
Result<> UciEngine::perft(uci::Words words) {
  const auto depth = number_within("go perft", words.empty() ? "" : words[0], 0, kMaxPly);
  const auto cache =
      words.size() == 3 ? number_within("cache", words[2], 0, kMostHashMegabytes) : 0;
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
    stop_requested_ =
        command == "stop" || command == "quit" || (command == kEndOfInput && unlimited_);
    if (command == "isready") {
      host_.write("readyok");
    } else {
      backlog_.push_back(std::move(*line));
    }
  }
  return stop_requested_;
}

void UciEngine::on_iteration(const SearchReport& report) {
  std::vector<std::string> lines = uci::info_lines(line_->position(), report);
  lines.resize(std::min<std::size_t>(lines.size(), lines_));
  for (const std::string& line : lines) host_.write(line);
}

}  // namespace rookery
