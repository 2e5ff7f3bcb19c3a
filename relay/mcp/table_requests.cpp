#include "mcp/table_requests.hpp"

#include "host/secrets.hpp"
#include "mcp/panel.hpp"
#include "picture/drawing.hpp"
#include "play/shared/guide.hpp"

namespace rookery::mcp {
namespace {

constexpr int kResourcesAPage = 50;

/// As a block of its own, since a model cannot read base64. Null if there is none.
Json take_sound(Reply& reply) {
  if (!reply.data.contains("audio") || reply.data["audio"].is_null()) return nullptr;
  Json& audio = reply.data["audio"];
  Json block = {
      {"type", "audio"}, {"data", std::move(audio["base64"])}, {"mimeType", audio["mimeType"]}};
  audio.erase("base64");
  return block;
}

void add_picture(Workshop& workshop, Scope& scope, const Reply& reply, Json result,
                 const Answered& done) {
  if (!reply.picture) return done(std::move(result));
  workshop.draw_png(
      scope, *reply.picture, kUsualPicture, reply.player_of,
      [result = std::move(result), done](const Result<std::string>& png) mutable {
        // The text is whole without it, and may confirm a move.
        if (png)
          result["content"].push_back(
              {{"type", "image"}, {"data", to_base64(*png)}, {"mimeType", "image/png"}});
        done(std::move(result));
      });
}

void call_tool(Workshop& workshop, const ScopePtr& scope, const Message& request, bool has_pictures,
               Caller caller, const Answered& done) {
  static const Json kNone;
  const Json& arguments =
      request.params.contains("arguments") ? request.params["arguments"] : kNone;
  const auto finish = [&workshop, scope, has_pictures, done](Reply reply) {
    const Json sound = take_sound(reply);
    const bool is_error = reply.is_error();
    Json data = std::exchange(reply.data, nullptr);
    if (!has_pictures) reply.picture.reset();
    const auto answer = [&workshop, scope, reply, sound, is_error, done](Result<std::string> text) {
      if (!text) return done(fail(Fault{Fault::Internal, text.error().message}));
      Json result = text_result(std::move(*text), is_error);
      if (!sound.is_null()) result["content"].push_back(sound);
      add_picture(workshop, *scope, reply, std::move(result), done);
    };
    reply.text.empty() ? workshop.json().write(*scope, std::move(data), answer)
                       : answer(reply.text);
  };
  workshop.call(*scope, request.text("name"), arguments, std::move(caller), finish);
}

Answer list_resources(Registry& registry, const Message& request, const Offer& offer) {
  const std::string cursor = request.text("cursor");
  const auto offset = cursor.empty() ? 0 : parse_integer<int>(cursor);
  if (!offset || *offset < 0)
    return fail(Fault{Fault::InvalidParams, "That cursor is not one of ours."});
  const auto games = registry.summaries({std::nullopt, kResourcesAPage + 1, *offset});
  if (!games) return fail(Fault{Fault::Internal, games.error().message});
  Json result = {{"resources", Json::array()}};
  for (const Json& game : *games) {
    if (result["resources"].size() == kResourcesAPage) {
      result["nextCursor"] = std::to_string(*offset + kResourcesAPage);
      break;
    }
    const std::string id = game["id"];
    result["resources"].push_back({{"uri", std::string(kGameUri) + id},
                                   {"name", "Game " + id},
                                   {"description", summary_line(game)},
                                   {"mimeType", "text/plain"}});
  }
  if (*offset == 0 && offer.has(ToolSet::Social)) result["resources"].push_back(panel_resource());
  return result;
}

void read_resource(Workshop& workshop, const ScopePtr& scope, const std::string& uri, Caller caller,
                   const Answered& done) {
  const auto missing =
      fail(Fault{Fault::ResourceNotFound, "There is no such resource.", {{"uri", uri}}});
  const auto contents = [uri](std::string_view type, const char* field, const std::string& value) {
    return Json{{"contents", Json::array({{{"uri", uri}, {"mimeType", type}, {field, value}}})}};
  };
  caller.detail = Detail::Full;
  if (uri.starts_with(kAnalysisUri)) {
    return workshop.call(*scope, "analysis_job",
                         {{"job_id", uri.substr(kAnalysisUri.size())}, {"timeout_seconds", 0}},
                         std::move(caller), [missing, contents, done](const Reply& reply) {
                           if (reply.is_error()) return done(missing);
                           done(contents("application/json", "text", to_text(reply.data)));
                         });
  }
  const std::string path = uri.starts_with(kGameUri) ? uri.substr(kGameUri.size()) : "";
  const std::string id = path.substr(0, path.find('/'));
  const std::string part = path.substr(id.size());
  if (id.empty() || (!part.empty() && part != "/pgn" && part != "/board.png")) return done(missing);
  const auto finish = [&workshop, scope, part, missing, contents, done](const Reply& reply) {
    if (reply.is_error()) return done(missing);
    if (part != "/board.png")
      return done(
          contents(part.empty() ? "text/plain" : "application/x-chess-pgn", "text", reply.text));
    workshop.draw_png(*scope, *reply.picture, kUsualPicture, reply.player_of,
                      [contents, done](const Result<std::string>& png) {
                        if (!png) return done(fail(Fault{Fault::Internal, png.error().message}));
                        done(contents("image/png", "blob", to_base64(*png)));
                      });
  };
  workshop.call(*scope, part == "/pgn" ? "get_pgn" : "get_board", {{"game_id", id}},
                std::move(caller), finish);
}

}  // namespace

void ask_table(Workshop& workshop, const ScopePtr& scope, const Message& request,
               const Offer& offer, Caller caller, const Answered& done) {
  caller.reads_text = true;
  caller.detail = offer.detail;
  caller.is_social = offer.has(ToolSet::Social);
  caller.shows_panel = caller.is_social && offer.shows_panel;
  if (request.method == "resources/list")
    return done(list_resources(workshop.registry(), request, offer));
  if (request.method == "resources/read")
    return read_resource(workshop, scope, request.text("uri"), std::move(caller), done);
  call_tool(workshop, scope, request, offer.has_pictures, std::move(caller), done);
}

}  // namespace rookery::mcp
