#pragma once

#include "fuzz/target.hpp"
#include "serve/core.hpp"
#include "study/starter.hpp"
#include "support/fake_host.hpp"

namespace rookery::fuzz {

/// A relay's features in memory, on a clock that moves only when told.
class ScratchCore : private Secrets {
 public:
  ScratchCore() {
    host.search_nodes = 20;
    host.ports.secrets = this;
    host.ports.catalogue = &catalogue();
    // The whole of these would be read again for each input.
    const std::string_view puzzles = starter_asset("puzzles");
    host.assets = {{"openings", "# Ours\nB00\tKing's Pawn\te4\n"},
                   {"puzzles", puzzles.substr(0, puzzles.find('\n', 500))},
                   {"primer", starter_asset("primer")}};
  }

  /// A refusal may blame the caller, but never us.
  Pending call(std::string_view tool, const Json& arguments, std::function<void(Reply)> done) {
    const auto check = [done = std::move(done)](Result<Reply> reply) {
      require(reply && reply->data.is_object() && reply->data.value("error", Json()) != "internal",
              "a call is answered or refused: " + (reply ? to_text(reply->data) : ""));
      done(std::move(*reply));
    };
    const Caller caller{.principal = {.identity_key = "someone"}, .tab = tab_, .is_social = true};
    return start(catalogue().call_tool(host.ports, caller, std::string(tool), arguments), check);
  }

  FakeHost host;

 private:
  std::string new_token() override { return id_from(host.ports.random()); }
  std::string key_of(std::string_view secret) override { return std::string(secret); }
  std::string invitation_to(std::string_view /*place*/) override { return ""; }

  Play play_{host.ports, {host}};
  GameKeeper keeper_{play_.table(), {}};
  Analyzer analyzer_{play_, {host}};
  Library library_{analyzer_, {.background_reviews = 1}};
  Study study_{library_, {}};
  Coach coach_{study_, {}};
  std::shared_ptr<Tab> tab_ = std::make_shared<Tab>([](auto&&... /*event*/) {}, "someone");
};

}  // namespace rookery::fuzz
