// The bridge: plays a seat by running a command for each move.

#include <fmt/format.h>

#include "base/json.hpp"
#include "cli/game_options.hpp"
#include "models/command_player.hpp"
#include "play/game/game.hpp"
#include "players/choice.hpp"
#include "players/prompts.hpp"
#include "process/shell.hpp"
#include "system/process.hpp"

namespace rookery::cli {
namespace {

std::atomic<bool> is_interrupted = false;

/// The command leads a process group of its own, which a terminal's Ctrl+C does not reach.
Pending catch_interruptions() {
  return on_interruption([](int /*signal*/) { is_interrupted = true; });
}

void say(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

Variant variant_of(const Json& game) {
  return from_name<Variant>(game.value("variant", "")).value_or(Variant::Chess);
}

/// A seat with no assistance is not told them, but its answer has to be read all the same.
std::vector<std::string> legal_moves_of(const Json& game) {
  const auto board = ruleset_of(variant_of(game)).make_board({variant_of(game), game.at("fen")});
  return board ? (*board)->legal_moves() : std::vector<std::string>();
}

class Bridge {
 public:
  Bridge(const RemoteGame& game, RemoteGame::Seat seat, BridgedCommand command, int most_attempts)
      : game_(game),
        seat_(std::move(seat)),
        command_(std::move(command)),
        most_attempts_(most_attempts) {}

  Exit play() {
    for (;;) {
      const auto turn = game_.await_turn(seat_, std::nullopt, false);
      if (!turn) return fail(turn.error());
      const Json& game = turn->at("game");
      if (turn->at("gameOver")) {
        say(ending_of(game));
        return 0;
      }
      // The game may have ended, or the relay gone down, while the command ran.
      const auto taken = attend(*turn);
      if (!taken && taken.error().code != "conflict" && taken.error().code != "offer_pending" &&
          !RelayClient::is_outage(taken.error()))
        return fail(taken.error());
    }
  }

 private:
  /// As a model does, it grants every takeback, and considers a draw on its own turn.
  Result<> attend(const Json& turn) {
    if (turn.at("game").at("takebackOffer") == name_of(~seat_.side))
      return post("/takeback", {{"action", "accept"}}, "Granted a takeback.");
    return turn.at("yourTurn") ? take_turn(turn) : Result<>();
  }

  Result<> take_turn(const Json& turn) {
    const auto picture = game_.relay().send(
        {"GET",
         game_.path(fmt::format("/board.png?orientation={}", name_of(seat_.side))),
         {{"X-Seat-Token", seat_.token}}});
    if (!picture) return fail(picture.error());
    std::vector<std::string> feedback;
    while (int(feedback.size()) < most_attempts_) {
      const auto output =
          run(with_feedback(turn.at("text"), feedback), *picture->body, turn.at("game"));
      if (!output) return fail(output.error());
      Result<> done =
          output->trouble.empty()
              ? submit(read_choice(output->text, legal_moves_of(turn.at("game"))), turn.at("game"))
              : fail("illegal_move", "One was not given: " + output->trouble + ".");
      if (done || done.error().code != "illegal_move") return done;
      feedback.push_back(done.error().message);
      say(fmt::format("Attempt {} of {}: {}", feedback.size(), most_attempts_, feedback.back()));
      const auto now = game_.relay().get(game_.path(""));
      if (now && (now->at("status") != "active" || now->at("turn") != name_of(seat_.side)))
        return {};
    }
    return post("/resign", Json::object(), "No attempt gave a legal move, so the bridge resigns.");
  }

  Result<BridgedCommand::Output> run(const std::string& turn, const std::string& png,
                                     const Json& game) const {
    const std::string side(name_of(seat_.side));
    const bool may_preview =
        require_chess(variant_of(game)) &&
        from_name<Assistance>(game.at(side).value("assistance", "facts")) >= Assistance::Facts;
    const std::string preview =
        fmt::format("{} preview --server {} --side {} {}", shell_word(own_executable().string()),
                    shell_word(game_.relay().url()), side, shell_word(game_.id()));
    const Pending catching = catch_interruptions();
    auto output =
        command_.run(variant_of(game), turn, png, may_preview ? preview : "", is_interrupted);
    if (is_interrupted)
      return fail("interrupted", "Interrupted. The same command takes the game up again.");
    return output;
  }

  Result<> submit(const Choice& choice, const Json& game) const {
    if (choice.resigns) return post("/resign", Json::object(), "The agent resigns.");
    const bool can_draw =
        game.at("drawOffer") == name_of(~seat_.side) || !game.value("claimable", Json()).is_null();
    if (choice.accepts_draw && can_draw)
      return post("/draw", Json::object(), "The agent takes the draw.");
    if (choice.move.empty()) return fail("illegal_move", "One named no move.");
    return post("/move",
                {{"move", choice.move},
                 {"comment", choice.comment},
                 {"expectedPly", game.at("moves").size() + 1}},
                "Played " + on_one_line(choice.move));
  }

  Result<> post(std::string_view route, const Json& body, const std::string& news) const {
    return game_.relay().post(game_.path(route), body, seat_.token).map([&](const Json& /*game*/) {
      say(news);
    });
  }

  const RemoteGame& game_;
  RemoteGame::Seat seat_;
  BridgedCommand command_;
  int most_attempts_;
};

Exit bridge(Invocation& invocation, const RemoteGame& game, std::optional<Color> side) {
  const int most_attempts = invocation.settings.integer("--max-attempts", 1, 100).value_or(3);
  BridgedCommand command = bridged_command(invocation, invocation.text("--exec"));
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  if (trim(command.line).empty()) return bad_request("--exec is empty.");
  auto seat = game.own_seat(side);
  if (!seat && seat.error().code == "missing_token")
    seat = game.join(side, invocation.text("--name"));
  if (!seat) return fail(seat.error());
  say(fmt::format("Playing {} in {}.", name_of(seat->side), game.id()));
  return Bridge(game, *seat, std::move(command), most_attempts).play();
}

}  // namespace

void add_agent_command(Commands& commands) {
  commands.push_back(
      {"agent",
       "Play a seat by running a command for each move",
       {kGameOption,
        {"-e,--exec", "A shell line that reads the prompt, and prints MOVE: and its move",
         Option::Required},
        kSideOption,
        {"-n,--name", "The seat's name, if it is still to be claimed"},
        {"--max-attempts", "Answers without a legal move before it resigns; default 3"},
        kTurnTimeoutOption,
        kPassOption},
       on_game<bridge>});
}

}  // namespace rookery::cli
