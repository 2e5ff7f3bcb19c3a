// The tool that reads a position from a picture.

#include "base/limits.hpp"
#include "notation/fen.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/searching.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery {
namespace {

/// Unless told, White moves, if that is possible: Black may be in check.
Result<ParsedFen> position_of(const std::string& placement, std::optional<Color> turn) {
  const auto with_turn = [&](Color side) {
    return parse_fen(placement + (side == White ? " w - - 0 1" : " b - - 0 1"));
  };
  auto parsed = with_turn(turn.value_or(White));
  return parsed || turn || !with_turn(Black) ? parsed : with_turn(Black);
}

void reply_with_position(const CallPtr& call, Json data) {
  const Arguments& arguments = call->arguments;
  const auto turn = arguments.choice<Color>("side_to_move");
  const auto parsed = position_of(data["placement"], turn);
  data["fen"] = parsed ? Json(to_fen(parsed->position)) : Json();
  data["unknown"] = {"sideToMove", "castling", "enPassant"};
  if (turn) data["unknown"].erase(0);
  data["note"] =
      "A picture does not show whose move it is, nor who may castle or capture en passant. The FEN "
      "has no such rights.";
  if (!parsed) data["problem"] = parsed.error().message;
  if (!parsed || !arguments.flag("analyze").value_or(arguments.has("profile")))
    return call->reply(std::move(data));

  // Through the toolbox, which holds the caller to what their seats allow.
  const Profile profile = arguments.choice<Profile>("profile").value_or(Profile::Quick);
  const auto reply = [call, data](const Reply& analysis) {
    Json answer = data;
    answer["analysis"] = analysis.data;
    call->reply(std::move(answer));
  };
  call->hold(call->services.toolbox.call("analyze_position",
                                         {{"fen", data["fen"]}, {"profile", name_of(profile)}},
                                         reply, call->caller));
}

void recognize_board(const CallPtr& call) {
  const PictureReader& read_picture = call->services.lab.read_picture;
  if (!read_picture) return call->refuse(fail("unavailable", "This host cannot read pictures."));
  call->hold(read_picture(
      call->arguments.text("image"), call->arguments.choice<Color>("orientation"),
      Call::then(call, [call](const Json& seen) { reply_with_position(call, seen); })));
}

Parameter side_parameter(std::string_view name, std::string_view description) {
  Parameter side = parameter::side(name);
  side.description = description;
  return side;
}

}  // namespace

void add_picture_tools(std::vector<Tool>& tools) {
  Parameter image = parameter::document("image", "A PNG, JPEG or WebP of up to 16 MiB, as base64");
  // The limit is on the picture, and its text is longer.
  image.most = 2 * limits::kDocumentBytes;
  tools.push_back({
      .name = "recognize_board",
      .sets = {ToolSet::Analysis},
      .description = "Read the chess position in a screenshot or a scanned diagram. Check the "
                     "squares that it calls uncertain.",
      .parameters = {image.required(),
                     side_parameter("orientation", "The side at the bottom; default: detected"),
                     side_parameter("side_to_move", "Default white, unless Black is in check"),
                     parameter::flag("analyze", "Add the engine's lines"),
                     profile_parameter("For the analysis; default quick")},
      .run = recognize_board,
      .is_read_only = true,
  });
}

}  // namespace rookery
