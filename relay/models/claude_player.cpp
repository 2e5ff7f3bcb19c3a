#include "models/claude_player.hpp"

#include "host/secrets.hpp"
#include "models/api_call.hpp"
#include "play/player_spec.hpp"
#include "players/model_reply.hpp"
#include "players/prompts.hpp"

namespace rookery {
namespace {

// There is no `thinking`: left out, it is adaptive, and no model refuses that.
Json request_for(const Question& question, const ModelSettings& settings) {
  const ExternalPlayer& model = question.external();
  const Json instructions = {{"type", "text"},
                             {"text", model_instructions(question.variant())},
                             {"cache_control", {{"type", "ephemeral"}}}};
  const Json picture = {
      {"type", "image"},
      {"source",
       {{"type", "base64"}, {"media_type", "image/png"}, {"data", to_base64(question.png())}}}};
  const Json briefing = {{"type", "text"}, {"text", question.text()}};
  Json request = {
      {"model", model.model},
      {"max_tokens", settings.most_output_tokens},
      {"system", Json::array({instructions})},
      {"messages", Json::array({{{"role", "user"}, {"content", {picture, briefing}}}})},
      {"output_config", {{"format", {{"type", "json_schema"}, {"schema", answer_schema()}}}}}};
  if (!model.effort.empty()) request["output_config"]["effort"] = model.effort;
  if (settings.uses_fallbacks) request["fallbacks"] = "default";
  return request;
}

/// A reason that we do not know may well come with a usable answer.
ModelReply::Ending ending_of(const std::string& reason) {
  if (reason == "max_tokens" || reason == "model_context_window_exceeded")
    return ModelReply::CutOff;
  if (reason == "refusal") return ModelReply::Refused;
  if (reason == "end_turn") return ModelReply::Complete;
  return reason == "schema_enforcement_failed" || reason == "pause_turn" ||
                 reason == "server_timeout"
             ? ModelReply::Failed
             : ModelReply::Unexplained;
}

/// After a fallback, each model that was tried has an entry of its own, and its own price.
Usage usage_of(const Json& usage, const std::string& model, const ModelSettings& settings) {
  const Json& iterations = member(usage, "iterations");
  Usage sum;
  for (const Json& part :
       iterations.is_array() && !iterations.empty() ? iterations : Json::array({usage})) {
    const std::string own_model = text_in(part, "model");
    sum += settings.priced(
        {count_in(part, "input_tokens"), count_in(part, "output_tokens"),
         count_in(part, "cache_read_input_tokens"), count_in(part, "cache_creation_input_tokens")},
        own_model.empty() ? model : own_model);
  }
  return sum;
}

ModelReply reply_in(const Json& message, const ExternalPlayer& asked,
                    const ModelSettings& settings) {
  const std::string stop_reason = text_in(message, "stop_reason");
  const std::string category = text_in(member(message, "stop_details"), "category");
  ModelReply reply{
      .ending = ending_of(stop_reason),
      .model = first_characters(on_one_line(text_in(message, "model")), kLongestModelId),
      .reason = excerpt(category.empty() ? stop_reason : category)};
  if (reply.model.empty()) reply.model = asked.model;
  for (const Json& block : member(message, "content")) {
    // What stands before a fallback is the first model's, which gave up.
    if (text_in(block, "type") == "fallback") reply.text.clear();
    if (text_in(block, "type") == "text") reply.text += text_in(block, "text");
  }
  reply.usage = usage_of(member(message, "usage"), reply.model, settings);
  return reply;
}

}  // namespace

MoveSource::Answer ClaudePlayer::answer(const Question& question,
                                        const std::atomic<bool>& cancelled) {
  if (!settings_.claude.is_set_up)
    return fail(
        Setback{"The relay has no key for the Claude API. Set ANTHROPIC_API_KEY, and restart it."});
  const ApiCall call{
      "The Claude API",
      settings_.claude,
      "/v1/messages",
      {{"anthropic-version", "2026-10-21"},
       {"anthropic-beta", settings_.uses_fallbacks ? "server-side-fallback-2026-07-01" : ""},
       {"anthropic-workspace-id", settings_.claude_workspace.value_or("")}},
      settings_.timeout};
  return post_json(call, request_for(question, settings_), cancelled).map([&](const Json& message) {
    return verdict_on(*question.game, reply_in(message, question.external(), settings_),
                      settings_.most_attempts);
  });
}

}  // namespace rookery
