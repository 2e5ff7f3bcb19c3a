#include "mcp/core_requests.hpp"

#include "base/text.hpp"
#include "host/secrets.hpp"
#include "mcp/panel.hpp"
#include "play/shared/guide.hpp"

namespace rookery::mcp {
namespace {

constexpr std::size_t kResourcesAPage = 50;

/// As a block of its own, since a model cannot read base64. Null if there is none.
Json take_sound(Reply& reply) {
  if (!reply.data.contains("audio") || reply.data["audio"].is_null()) return nullptr;
  Json& audio = reply.data["audio"];
  Json block = {
      {"type", "audio"}, {"data", std::move(audio["base64"])}, {"mimeType", audio["mimeType"]}};
  audio.erase("base64");
  return block;
}

Task<Answer> tool_result(Gateway& gateway, Task<Reply> call, bool has_pictures) {
  Reply reply = co_await std::move(call);
  const Json sound = take_sound(reply);
  const bool is_error = reply.is_error();
  if (reply.text.empty()) reply.text = co_await gateway.json().write(std::move(reply.data));
  Json result = text_result(std::move(reply.text), is_error);
  if (!sound.is_null()) result["content"].push_back(sound);
  if (!has_pictures || !reply.picture.draw) co_return Answer(std::move(result));
  // The text is whole without it, and may confirm a move.
  if (const auto png = co_await attempt(gateway.draw_png(reply.picture)))
    result["content"].push_back(
        {{"type", "image"}, {"data", to_base64(*png)}, {"mimeType", "image/png"}});
  co_return Answer(std::move(result));
}

Task<Answer> list_resources(GameStore& store, std::string cursor, bool has_panel) {
  const auto offset = cursor.empty() ? 0 : parse_integer<std::uint32_t>(cursor);
  if (!offset)
    co_return Answer(fail(Fault{Fault::InvalidParams, "That cursor is not one of ours."}));
  const std::vector<GameHeader> games =
      co_await store.list({std::nullopt, kResourcesAPage + 1, *offset});
  Json result = {{"resources", Json::array()}};
  for (const GameHeader& game : std::span(games).first(std::min(games.size(), kResourcesAPage))) {
    result["resources"].push_back({{"uri", std::string(kGameUri) + game.record.id},
                                   {"name", "Game " + game.record.id},
                                   {"description", summary_line(summary_of(game))},
                                   {"mimeType", "text/plain"}});
  }
  if (games.size() > kResourcesAPage)
    result["nextCursor"] = std::to_string(*offset + kResourcesAPage);
  if (*offset == 0 && has_panel) result["resources"].push_back(panel_resource());
  co_return Answer(std::move(result));
}

Task<Answer> read_resource(Gateway& gateway, std::string uri, Caller caller) {
  const Answer missing =
      fail(Fault{Fault::ResourceNotFound, "There is no such resource.", {{"uri", uri}}});
  const auto contents = [&](std::string_view type, const char* field,
                            const std::string& value) -> Answer {
    return Json{{"contents", Json::array({{{"uri", uri}, {"mimeType", type}, {field, value}}})}};
  };
  caller.detail = Detail::Full;
  caller.is_concise = caller.takes_questions = false;
  if (uri.starts_with(kAnalysisUri)) {
    const Reply reply = co_await gateway.call_tool(
        std::move(caller), "analysis_job",
        {{"job_id", uri.substr(kAnalysisUri.size())}, {"timeout_seconds", 0}});
    co_return reply.is_error() ? missing
                               : contents("application/json", "text", to_text(reply.data));
  }
  const std::string path = uri.starts_with(kGameUri) ? uri.substr(kGameUri.size()) : "";
  const std::string id = path.substr(0, path.find('/'));
  const std::string part = path.substr(id.size());
  if (id.empty() || (!part.empty() && part != "/pgn" && part != "/board.png")) co_return missing;
  const Reply reply = co_await gateway.call_tool(
      std::move(caller), part == "/pgn" ? "get_pgn" : "get_board", {{"game_id", id}});
  if (reply.is_error()) co_return missing;
  if (part == "/board.png")
    co_return contents("image/png", "blob", to_base64(co_await gateway.draw_png(reply.picture)));
  co_return contents(part.empty() ? "text/plain" : "application/x-chess-pgn", "text", reply.text);
}

Task<Answer> answer_from_core(Gateway& gateway, const Message& request, const Offer& offer,
                              Caller caller) {
  if (request.method == "resources/list")
    return list_resources(gateway.core().play.games(), request.text("cursor"), caller.is_social);
  if (request.method == "resources/read")
    return read_resource(gateway, request.text("uri"), std::move(caller));
  return tool_result(gateway,
                     gateway.call_tool(std::move(caller), request.text("name"),
                                       request.params.value("arguments", Json())),
                     offer.has_pictures);
}

}  // namespace

Pending ask_core(Gateway& gateway, const Message& request, const Offer& offer, Caller caller,
                 Answered done) {
  caller.reads_text = true;
  caller.detail = offer.detail;
  caller.is_concise = offer.is_concise;
  caller.takes_questions = true;
  caller.can_review = offer.has("analysis");
  caller.is_social = offer.has("social");
  caller.shows_panel = caller.is_social && offer.shows_panel;
  return start(
      answer_from_core(gateway, request, offer, std::move(caller)),
      [done = std::move(done)](Result<Answer> answer) {
        done(answer ? std::move(*answer) : fail(Fault{Fault::Internal, answer.error().message}));
      });
}

}  // namespace rookery::mcp
