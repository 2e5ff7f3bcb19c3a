#pragma once

#include "play/play.hpp"
#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {

/// The play feature on a fake host.
class FakePlayTest : public testing::Test {
 protected:
  Live create(const ByColor<Seat>& seats = {}, std::optional<TimeControl> time_control = {}) {
    const Rules rules{
        .start_fen = kStart, .draw_rule = DrawRule::Claim, .time_control = time_control};
    return must(host.finish(play.table().create({rules, seats})));
  }

  /// Adds "ok" or the refusal to `answers` once the change is answered.
  void change(const Live& live, LiveGame::Change step) {
    live->change(std::move(step), [this](const Result<GameState>& game) {
      answers.push_back(game ? "ok" : game.error().message);
    });
    host.pass(0);
  }

  void move(const Live& live, Color side, const std::string& text) {
    change(live, [=](Game& game, Milliseconds now) { return game.move(side, {text}, now); });
  }

  void move(const Live& live, const std::string& text) { move(live, live->game().turn(), text); }

  void act(const Live& live, Color side, Action action) {
    change(live, [=](Game& game, Milliseconds now) { return game.act(side, action, now); });
  }

  FakeHost host;
  Play play{host.ports, {host}};
  std::vector<std::string> answers;
};

}  // namespace rookery
