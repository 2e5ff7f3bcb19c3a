#pragma once

#include <list>
#include <mutex>

#include "models/move_source.hpp"
#include "process/uci_client.hpp"

namespace rookery {

/// An outside engine, with a process for each game that it plays at once.
class UciPlayer : public MoveSource {
 public:
  /// `budget` is for each move of a game without clocks. This starts the engine once, to learn its
  /// name and that it works.
  [[nodiscard]] static Result<std::unique_ptr<UciPlayer>> start(UciClient::Settings settings,
                                                                const Budget& budget,
                                                                std::size_t games_at_once);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Answer answer(const Question& question,
                              const std::atomic<bool>& cancelled) override;

 private:
  struct Process {
    UciClient client;
    std::string game_id;
  };

  /// A failure has the code "crashed" if the engine started, and then ended or fell silent.
  [[nodiscard]] Result<Move> search(const Question& question, const std::atomic<bool>& cancelled);
  [[nodiscard]] Result<Process> take_process(const std::string& game_id);

  UciClient::Settings settings_;
  Budget budget_;
  std::size_t games_at_once_ = 1;
  std::string name_;
  std::mutex mutex_;
  /// The longest idle first.
  std::list<Process> idle_;
  std::size_t busy_ = 0;
};

}  // namespace rookery
