#include "search/uci_options.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "search/level_ratings.hpp"

namespace rookery::uci {
namespace {

struct Spin {
  std::string_view name;
  int Options::*value;
  int least;
  int most;
};

struct Check {
  std::string_view name;
  bool Options::*value;
};

std::array<Spin, 6> spins(int most_threads) {
  return {{{"Hash", &Options::hash_megabytes, 1, kMostHashMegabytes},
           {"Threads", &Options::threads, 1, most_threads},
           {"MultiPV", &Options::lines, 1, 256},
           {"Move Overhead", &Options::move_overhead, 0, 5000},
           {"Level", &Options::level, kWeakestLevel, kStrongestLevel},
           {"UCI_Elo", &Options::rating, 0, int(kLevelRatings.back())}}};
}

constexpr std::array<Check, 5> kChecks = {{{"UCI_LimitStrength", &Options::limits_strength},
                                           {"UCI_Chess960", &Options::chess960},
                                           {"UCI_ShowWDL", &Options::shows_odds},
                                           {"Ponder", &Options::ponders},
                                           {"SmallNet", &Options::uses_small_net}}};

constexpr std::string_view kSyzygyPath = "SyzygyPath";
/// How UCI writes a text with nothing in it.
constexpr std::string_view kEmpty = "<empty>";

}  // namespace

Result<int> number_within(std::string_view name, std::string_view text, int least, int most) {
  const auto number = parse_integer<int>(text);
  if (number && *number >= least && *number <= most) return *number;
  return bad_request(fmt::format("{} takes a whole number from {} to {}.", name, least, most));
}

std::vector<std::string> describe_options(int most_threads) {
  const Options usual;
  std::vector<std::string> lines = {
      fmt::format("option name {} type string default {}", kSyzygyPath, kEmpty)};
  for (const Spin& spin : spins(most_threads)) {
    lines.push_back(fmt::format("option name {} type spin default {} min {} max {}", spin.name,
                                usual.*spin.value, spin.least, spin.most));
  }
  for (const Check& check : kChecks)
    lines.push_back(fmt::format("option name {} type check default false", check.name));
  return lines;
}

Result<> set_option(Options& options, std::string_view command, int most_threads) {
  const std::vector<std::string_view> words = split_words(command);
  const auto marker = std::find(words.begin(), words.end(), "value");
  if (marker == words.end() || words[1] != "name")
    return bad_request("Write: setoption name NAME value VALUE.");
  const std::string name = join({words.begin() + 2, marker}, " ");
  // A path may have spaces in it.
  const std::string_view value =
      trim(command.substr(std::size_t(marker->data() - command.data()) + marker->size()));
  const auto is = [wanted = to_lower(name)](std::string_view known) {
    return to_lower(known) == wanted;
  };
  for (const Spin& spin : spins(most_threads)) {
    if (!is(spin.name)) continue;
    return number_within(name, value, spin.least, spin.most).map([&](int number) {
      options.*spin.value = number;
    });
  }
  for (const Check& check : kChecks) {
    if (!is(check.name)) continue;
    options.*check.value = to_lower(value) == "true";
    return {};
  }
  if (!is(kSyzygyPath)) return bad_request(fmt::format("Unknown option \"{}\".", excerpt(name)));
  options.syzygy_path = value == kEmpty ? "" : value;
  return {};
}

}  // namespace rookery::uci
