#pragma once

#include "notation/pgn_reader.hpp"
#include "review/player_report.hpp"

namespace rookery {

/// A PGN file that someone is looking through. Its games are kept as text, which is a fraction of
/// their size as trees.
class GameFile {
 public:
  struct Entry {
    std::string white;
    std::string black;
    std::string result;
    /// The event and the date.
    std::string occasion;
    /// Of a broken game, as much as could be read.
    std::string pgn;
    bool has_moves;
    std::string fault;
    /// What `pgn` no longer shows, such as a stray character that was skipped.
    std::string warnings;

    /// Whether each word is in one of the tags above, in any case and with any accents.
    [[nodiscard]] bool matches(std::string_view words) const;
  };

  GameFile() = default;
  GameFile(const GameFile&) = delete;
  GameFile& operator=(const GameFile&) = delete;

  /// Refuses once the games pass what a browser can hold; those before stay.
  [[nodiscard]] Result<> feed(std::string_view text, bool is_last);

  [[nodiscard]] const std::vector<Entry>& games() const { return games_; }
  [[nodiscard]] const std::string& usual_player() const { return players_.most_frequent(); }

 private:
  void add(const PgnGame& game);

  std::vector<Entry> games_;
  std::size_t bytes_ = 0;
  PlayerCount players_;
  PgnReader reader_{[this](const PgnGame& game) { add(game); }};
};

}  // namespace rookery
