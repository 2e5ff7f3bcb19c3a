#pragma once

#include "analysis/analysis_host.hpp"
#include "host/scope.hpp"
#include "http/message.hpp"
#include "models/outside_players.hpp"
#include "serve/config.hpp"
#include "serve/json_worker.hpp"
#include "toolbox/toolbox.hpp"
#include "tutor/study_host.hpp"

namespace rookery {

/// The core with a relay's ports, as every transport uses it.
class Workshop {
 public:
  Workshop(const Config& config, EventLoop& loop, SqliteStore& store, AnalysisHost& analysis,
           Programs programs);

  /// By the request's seat token and the id of its player or of the stdio server that passes it on.
  [[nodiscard]] Caller caller_of(const http::Request& request) const;
  /// A call without a desk gets an empty one, so that callers share nothing.
  void call(Scope& scope, std::string_view tool, const Json& arguments, Caller caller,
            std::function<void(Reply)> done);
  /// Whether the request's secrets open a seat in this unfinished game.
  [[nodiscard]] bool is_from_player(const http::Request& request, std::string_view game_id);
  /// `player_of` names the game whose player waits for it, if one does. Others wait behind them.
  void draw_png(Scope& scope, const Scene& scene, int size, std::string_view player_of,
                std::function<void(Result<std::string>)> done);

  [[nodiscard]] JsonWorker& json() { return json_; }
  [[nodiscard]] Table& table() { return toolbox_.table(); }
  [[nodiscard]] Registry& registry() { return *table().ports().registry; }
  [[nodiscard]] Lobby& lobby() { return lobby_; }
  [[nodiscard]] std::size_t engine_backlog() const { return analysis_.backlog(); }
  [[nodiscard]] Jobs& jobs() { return toolbox_.lab().jobs; }
  [[nodiscard]] bool is_thinking() {
    return engine_backlog() + outsiders_.backlog() + jobs().active() > 0;
  }

 private:
  const Config& config_;
  AnalysisHost& analysis_;
  JsonWorker json_;
  WorkerPool chores_;
  WorkerPool painters_;
  WorkerPool spectator_painters_;
  WorkerPool engine_steps_;
  OutsidePlayers outsiders_;
  StudyHost study_;
  Toolbox toolbox_;
  Lobby lobby_;
};

}  // namespace rookery
