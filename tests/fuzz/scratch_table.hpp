#pragma once

#include "fuzz/target.hpp"
#include "play/table/lobby.hpp"
#include "store/sqlite_store.hpp"
#include "support/fake_host.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery::fuzz {

/// A relay's toolbox in memory, on a clock that moves only when told.
class ScratchTable {
 public:
  ScratchTable() { host.search_nodes = 20; }

  /// A refusal may blame the caller, but never us.
  Pending call(std::string_view tool, const Json& arguments, std::function<void(Reply)> done) {
    const auto check = [done = std::move(done)](Reply reply) {
      require(reply.data.is_object() && reply.data.value("error", Json()) != "internal",
              "a call is answered or refused: " + to_text(reply.data));
      done(std::move(reply));
    };
    return toolbox_.call(tool, arguments, check, {.identity = "someone", .is_social = true});
  }

  FakeHost host;

 private:
  /// The whole of these would be read again for each input.
  static Supplies few_supplies() {
    const std::string_view puzzles = starter_supplies().puzzles;
    return {"# Ours\nB00\tKing's Pawn\te4\n", puzzles.substr(0, puzzles.find('\n', 500)),
            starter_supplies().primer};
  }

  Random random_{1};
  std::unique_ptr<DatabaseFile> file_ =
      DatabaseFile::open(kInMemory, Durability::Normal, [](const auto& answer) {
        answer();
      }).value();
  SqliteStore store_{*file_};
  Toolbox toolbox_{{host, store_, host, [this] { return random_.next(); }, nullptr, &store_},
                   {host},
                   {host, few_supplies()},
                   {},
                   [](const Json& /*event*/) {},
                   relay_catalogue()};
  Lobby lobby_{toolbox_.table(), {}};
};

}  // namespace rookery::fuzz
