#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "search/searcher.hpp"
#include "search/strength.hpp"

namespace rookery::uci {

/// What "setoption" sets.
struct Options {
  int hash_megabytes = Searcher::kDefaultHashMegabytes;
  int threads = 1;
  int lines = 1;
  int level = kStrongestLevel;
  int rating = 1500;
  int move_overhead = TimeLeft::kUsualOverhead;
  bool limits_strength = false;
  bool chess960 = false;
  bool shows_odds = false;
  bool ponders = false;
  bool uses_small_net = false;
  std::string syzygy_path;

  [[nodiscard]] Strength strength() const {
    return limits_strength ? Strength::from_rating(rating) : Strength(level);
  }
};

/// An "option" line for each.
[[nodiscard]] std::vector<std::string> describe_options(int most_threads);

/// `command` is a whole "setoption" line.
Result<> set_option(Options& options, std::string_view command, int most_threads);

inline constexpr int kMostHashMegabytes = 1024;

[[nodiscard]] Result<int> number_within(std::string_view name, std::string_view text, int least,
                                        int most);

}  // namespace rookery::uci
