#include "models/openai_player.hpp"

#include "host/log.hpp"
#include "host/secrets.hpp"
#include "models/api_call.hpp"
#include "play/player_spec.hpp"
#include "players/model_reply.hpp"
#include "players/prompts.hpp"

namespace rookery {
namespace {

struct Form {
  std::string_view name;
  bool has_picture;
  bool has_schema;
};
constexpr std::array<Form, 4> kForms = {{{"whole", true, true},
                                         {"without the picture", false, true},
                                         {"without the schema", true, false},
                                         {"without either", false, false}}};

/// Some servers answer a picture that they cannot take with 404 or 500. A 500 is far more often a
/// passing fault, so it has to say what it is about.
bool may_be_about_form(const Setback& setback) {
  const int status = setback.status;
  const bool names_picture = to_lower(setback.message).find("image") != std::string::npos;
  return status == 400 || status == 404 || status == 415 || status == 422 ||
         (status == 500 && names_picture);
}

Json request_for(const Question& question, const Form& form, const ModelSettings& settings) {
  Json content = question.text();
  if (form.has_picture) {
    content = {{{"type", "image_url"},
                {"image_url", {{"url", "data:image/png;base64," + to_base64(question.png())}}}},
               {{"type", "text"}, {"text", content}}};
  }
  Json request = {{"model", question.external().model},
                  {"max_completion_tokens", settings.most_output_tokens},
                  {"messages",
                   {{{"role", "system"}, {"content", model_instructions(question.variant())}},
                    {{"role", "user"}, {"content", content}}}}};
  if (form.has_schema) {
    request["response_format"] = {
        {"type", "json_schema"},
        {"json_schema", {{"name", "chess_move"}, {"strict", true}, {"schema", answer_schema()}}}};
  }
  if (!question.external().effort.empty()) request["reasoning_effort"] = question.external().effort;
  return request;
}

ModelReply::Ending ending_of(const Json& choice) {
  const std::string reason = text_in(choice, "finish_reason");
  if (reason == "content_filter" || !text_in(member(choice, "message"), "refusal").empty())
    return ModelReply::Refused;
  return reason == "length" ? ModelReply::CutOff
         : reason == "stop" ? ModelReply::Complete
                            : ModelReply::Unexplained;
}

ModelReply reply_in_completion(const Json& completion, const ExternalPlayer& asked,
                               const ModelSettings& settings) {
  const Json& choices = member(completion, "choices");
  const Json choice = choices.is_array() && !choices.empty() ? choices[0] : Json();
  const Json& usage = member(completion, "usage");
  const std::int64_t input = count_in(usage, "prompt_tokens");
  const std::int64_t cached =
      std::min(input, count_in(member(usage, "prompt_tokens_details"), "cached_tokens"));
  const std::string model =
      first_characters(on_one_line(text_in(completion, "model")), kLongestModelId);
  return {
      ending_of(choice), text_in(member(choice, "message"), "content"),
      model.empty() ? asked.model : model,
      settings.priced({input - cached, count_in(usage, "completion_tokens"), cached}, asked.model),
      excerpt(text_in(choice, "finish_reason"))};
}

}  // namespace

MoveSource::Answer OpenAiPlayer::answer(const Question& question,
                                        const std::atomic<bool>& cancelled) {
  if (!settings_.openai.is_set_up)
    return fail(
        Setback{"The relay has no OpenAI endpoint. Set OPENAI_BASE_URL or OPENAI_API_KEY, and "
                "restart it."});
  const ApiCall call{
      "The model's endpoint", settings_.openai, "/chat/completions", {}, settings_.timeout};
  const std::string& model = question.external().model;
  const std::optional<std::size_t> known = known_form(model);
  for (std::size_t form = known.value_or(0);; ++form) {
    const auto completion =
        post_json(call, request_for(question, kForms[form], settings_), cancelled);
    if (completion) {
      if (!known) remember_form(model, form);
      return verdict_on(*question.game,
                        reply_in_completion(*completion, question.external(), settings_),
                        settings_.most_attempts);
    }
    if (known || form + 1 == kForms.size() || !may_be_about_form(completion.error()))
      return fail(completion.error());
  }
}

std::optional<std::size_t> OpenAiPlayer::known_form(const std::string& model) {
  const std::lock_guard lock(mutex_);
  const auto known = forms_.find(model);
  return known == forms_.end() ? std::nullopt : std::optional(known->second);
}

void OpenAiPlayer::remember_form(const std::string& model, std::size_t form) {
  if (form > 0)
    log::write(log::Level::Warn, "a model is asked " + std::string(kForms[form].name),
               {{"model", model}});
  const std::lock_guard lock(mutex_);
  forms_[model] = form;
}

}  // namespace rookery
