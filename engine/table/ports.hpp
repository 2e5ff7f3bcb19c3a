#pragma once

#include <functional>
#include <string>

#include "base/clock.hpp"
#include "search/analyst.hpp"
#include "table/game.hpp"

namespace rookery {

/// Where games last. Its calls may answer before or after they return.
class Store {
 public:
  /// The code of a refused save whose game someone else has changed meanwhile.
  static constexpr std::string_view kStale = "stale";
  /// The code of a fault that may pass, such as a full disk.
  static constexpr std::string_view kFailed = "storage";

  virtual ~Store() = default;
  /// Succeeds once the game is committed, and only on top of the revision before it.
  virtual void save(const Game& game, std::function<void(Result<>)> done) = 0;
  virtual void load(const std::string& id, std::function<void(Result<GameRecord>)> done) = 0;
};

/// Does pure work away from the table's thread.
class Pool {
 public:
  virtual ~Pool() = default;
  /// `work` owns all that it touches. `done` never comes before this has returned.
  virtual Pending run(std::function<void()> work, std::function<void(Result<>)> done) = 0;
};

/// Asks models and other programs for their moves.
class Outsiders {
 public:
  /// What came of one question.
  struct Verdict {
    /// Unless it moves or ends the game, the question is asked again.
    std::function<Result<>(Game& game, Milliseconds now)> change;
    /// Why not to ask again until someone says so.
    std::optional<std::string> problem;
    /// Whether a request may have been paid for without an answer that says how much.
    bool is_unanswered = false;
  };

  virtual ~Outsiders() = default;
  /// Whether this one may be given a seat here.
  [[nodiscard]] virtual Result<> admit(const Outsider& outsider) const = 0;
  /// The most tokens that the game's models may spend.
  [[nodiscard]] virtual std::optional<std::int64_t> token_cap(const Game& game) const = 0;
  /// What asking the side to move is likely to cost, if anything. Fails if it may not be asked.
  [[nodiscard]] virtual Result<std::optional<Usage>> estimate(const Game& game) const = 0;
  /// For the side to move. Never calls back before it has returned.
  virtual Pending ask(const std::shared_ptr<const Game>& game, const Budget& budget,
                      std::function<void(Verdict)> done) = 0;
};

class OpeningBook;
class Registry;

/// What a host lends the core, which has no I/O and no threads of its own. Every callback comes on
/// the one thread that owns the table.
struct Ports {
  Clock& clock;
  Store& store;
  Analyst& analyst;
  std::function<std::uint64_t()> random;
  /// Without one, such work is done on the spot.
  Pool* pool = nullptr;
  /// Only where strangers share the table.
  Registry* registry = nullptr;
  Outsiders* outsiders = nullptr;
  /// Names the opening in a game's PGN.
  const OpeningBook* openings = nullptr;
  /// For engines that are no analyst's. Without one they think on the table's thread, in steps.
  Pool* engine_pool = nullptr;
};

}  // namespace rookery
