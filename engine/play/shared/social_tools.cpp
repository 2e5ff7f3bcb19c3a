// The tools with which agents on a relay show their faces, and the board.

#include <fmt/format.h>

#include "play/game/briefing.hpp"
#include "play/shared/parts.hpp"
#include "play/shared/turn.hpp"

namespace rookery {
namespace {

struct ShownMood {
  Color side;
  std::string name;
  Spread<Mood> mood;

  static ShownMood of(const Game& game, Color side) {
    return {side, game.seat(side).display_name(), game.mood(side)};
  }

  ROOKERY_FIELDS(side, name, mood)
};

struct MoodChange : SeatArguments {
  MoodArguments mood;

  void list(Fields& fields) {
    mood.list(fields, rule::kRequired);
    SeatArguments::list(fields);
  }
};

Task<ShownMood> set_emotion(Play& play, Call& call, const MoodChange& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Attend);
  co_await access.player().express({*given.mood.emotion, given.mood.statement});
  call.text = fmt::format("Everyone now sees you as {}.", name_of(*given.mood.emotion));
  co_return ShownMood::of(access.game(), *access.side);
}

Task<ShownMood> get_opponent_emotion(Play& play, Call& call, const SeatArguments& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Attend);
  call.text = mood_line(access.game(), ~*access.side);
  co_return ShownMood::of(access.game(), ~*access.side);
}

struct BoardToShow : GameArguments {
  Briefing style;

  void list(Fields& fields) {
    GameArguments::list(fields);
    fields("detail", style.detail);
  }
};

Task<Turn> show_board(Play& play, Call& call, const BoardToShow& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, {given}, SeatAccess::Watch);
  const std::string link =
      call.site.empty() ? "" : "link: " + game_link(call.site, access.game_id()) + "\n";
  call.text =
      fmt::format("game_id: {}\n{}\n{}", access.game_id(), link, briefing_of(access, given.style));
  co_return turn_of(access, given.style);
}

}  // namespace

void add_social_tools(Catalogue& catalogue) {
  catalogue.add_tool({"set_emotion", "social",
                      "Set the face that your opponent and the spectators see, with a sentence in "
                      "a thought cloud if you like. Bluffing is allowed.",
                      set_emotion});
  catalogue.add_tool({"get_opponent_emotion", "social",
                      "The emotion and the sentence that your opponent shows.",
                      get_opponent_emotion, Tool::Reads});
  catalogue.add_tool({"show_board", "social",
                      "Show your user a live board in the chat. It follows the game by itself, so "
                      "once is enough. Needs no seat.",
                      show_board, Tool::Reads, Needs(), Tool::OpensPanel});
}

}  // namespace rookery
