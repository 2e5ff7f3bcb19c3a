#pragma once

#include <list>

#include "coach/model_budget.hpp"
#include "models/client.hpp"
#include "play/page/other_boards.hpp"
#include "study/study.hpp"

namespace rookery {

/// The coach feature's service. A conversation lives in the person's page; this has what the page
/// needs for it: the way to an agent or a model, the check of an answer, and the boards.
class Coach : public OtherBoards {
 public:
  struct Ports {
    /// Without one, no model can be asked.
    ModelClient* models = nullptr;
    /// Only on a relay. There no caller may name an endpoint.
    std::function<Result<ModelEndpoint>(Provider)> hosts_endpoint;
    /// What the host's own endpoints may spend on coaching in a day.
    std::int64_t daily_tokens = 0;
  };

  /// A question for which a page awaits an agent's answer.
  struct OpenQuestion {
    std::string conversation;
    std::optional<ShownBoard> board;
    bool was_corrected = false;
    std::function<void(std::string answer)> deliver;
  };

  Coach(Study& study_service, Ports lent);

  Task<BoardState> state(Call& call, StateDetail detail) override;
  Task<BoardOutcome> play(Call& call, std::string move, StateDetail detail) override;
  Task<std::string> pgn(Call& call) override;

  Study& study;
  Analyzer& analyzer = study.analyzer;
  const Ports ports;
  ModelBudget budget{ports.daily_tokens};
  /// The latest first.
  std::list<OpenQuestion> questions;
};

/// What a page has of the coach, and what a relay adds for agents elsewhere.
void add_coach(Catalogue& catalogue);
void add_shared_coach(Catalogue& catalogue);

}  // namespace rookery
