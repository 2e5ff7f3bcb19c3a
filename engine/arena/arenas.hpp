#pragma once

#include <functional>
#include <list>
#include <string>

#include "arena/arena.hpp"
#include "play/play.hpp"

namespace rookery {

/// How a caller asks for an arena.
struct ArenaRequest {
  Texts players;
  ArenaPlan plan{};
  std::optional<int> pairs;
  Variant variant = Variant::Chess;
  std::optional<Assistance> assistance;
  std::optional<ClockArguments> clock;
  std::optional<int> puzzles;
  std::string review;
  std::uint64_t seed = 1;

  /// The whole plan but for its id. Without a `book` it has the usual openings.
  [[nodiscard]] Result<ArenaPlan> plan_for(std::vector<Entrant> entrants,
                                           std::vector<ArenaPlan::Opening> book = {}) const;
  void list(Fields& fields);
};

/// The arena feature's service: it keeps a host's arenas, and their plans in the store.
class Arenas : private ArenaGames {
 public:
  using SharedArena = std::shared_ptr<Arena>;

  struct Ports {
    /// The built report.html.
    std::string_view report_page;
    /// Where the host asks a provider's models.
    std::function<Result<ModelEndpoint>(Provider)> endpoint_of;
  };

  Arenas(Analyzer& analyzer, Ports lent);

  /// Goes on with every stored arena. If the host was started for one, `own` is its plan, which
  /// takes the place of any stored one.
  /// Gives the reason for each plan that cannot be read.
  Task<Texts> resume(std::optional<ArenaPlan> own);
  /// The newest first.
  [[nodiscard]] const std::list<SharedArena>& all() const { return arenas_; }
  [[nodiscard]] Result<SharedArena> find(std::string_view id) const;

  // Each goes on to its end even if its caller leaves, so that the store and this agree.
  Task<SharedArena> create(ArenaRequest request) {
    return tasks_.to_the_end(add(std::move(request)));
  }
  Task<> set_token_cap(SharedArena arena, std::int64_t cap) {
    return tasks_.to_the_end(fund(std::move(arena), cap));
  }
  Task<> remove(SharedArena arena) { return tasks_.to_the_end(erase(std::move(arena))); }

  [[nodiscard]] static Task<std::vector<Result<ArenaPlan>>> stored_plans(Store& store);

  const Ports ports;

 private:
  [[nodiscard]] Result<> allow_removal(const Fixture& fixture) const override;
  [[nodiscard]] Result<Entrant> admit(std::string_view player) const;
  Task<SharedArena> add(ArenaRequest request);
  Task<> fund(SharedArena arena, std::int64_t cap);
  Task<> erase(SharedArena arena);
  Task<> save(const ArenaPlan& plan);

  Analyzer& analyzer_;
  Play& play_ = analyzer_.play;
  std::size_t being_created_ = 0;
  std::string own_id_;
  std::list<SharedArena> arenas_;
  TaskGroup tasks_;
};

void add_arena(Catalogue& catalogue);

}  // namespace rookery
