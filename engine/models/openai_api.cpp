#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "models/api.hpp"

namespace rookery {
namespace {

void add_message(Json& messages, const ModelMessage& message, const RequestForm& form) {
  for (const ToolResult& result : message.results)
    messages.push_back({{"role", "tool"}, {"tool_call_id", result.id}, {"content", result.text}});
  if (message.text.empty() && message.calls.empty()) return;
  Json added = {{"role", message.author == Author::User ? "user" : "assistant"},
                {"content", message.text}};
  if (form.has_picture && !message.picture.empty()) {
    added["content"] = {{{"type", "image_url"},
                         {"image_url", {{"url", "data:image/png;base64," + message.picture}}}},
                        {{"type", "text"}, {"text", message.text}}};
  }
  for (const ToolCall& call : message.calls) {
    // Some servers refuse arguments that are not JSON, even their own model's.
    const Json function = {{"name", call.name},
                           {"arguments", to_text(object_from(call.arguments))}};
    added["tool_calls"].push_back({{"id", call.id}, {"type", "function"}, {"function", function}});
  }
  messages.push_back(std::move(added));
}

ApiRequest openai_request(const ModelEndpoint& endpoint, const ModelPrompt& prompt,
                          const RequestForm& form) {
  Json body = {{"model", prompt.model.model}};
  body[form.has_old_limit ? "max_tokens" : "max_completion_tokens"] =
      endpoint.output_limit(prompt.model);
  body["messages"].push_back({{"role", "system"}, {"content", prompt.instructions}});
  for (const ModelMessage& message : prompt.messages) add_message(body["messages"], message, form);
  for (const OfferedTool& tool : prompt.tools) {
    if (!form.has_tools) break;
    const Json function = {{"name", tool.name},
                           {"description", tool.description},
                           {"parameters", object_from(tool.schema)}};
    body["tools"].push_back({{"type", "function"}, {"function", function}});
  }
  if (form.has_tools && !prompt.may_call_tools) body["tool_choice"] = "none";
  if (form.has_schema && !prompt.answer_schema.empty()) {
    const Json schema = {
        {"name", "answer"}, {"strict", true}, {"schema", object_from(prompt.answer_schema)}};
    body["response_format"] = {{"type", "json_schema"}, {"json_schema", schema}};
  }
  if (form.has_effort && !prompt.model.effort.empty())
    body["reasoning_effort"] = prompt.model.effort;
  if (prompt.temperature) body["temperature"] = *prompt.temperature;
  if (is_streamed(endpoint, prompt)) {
    body["stream"] = true;
    if (form.asks_for_usage) body["stream_options"]["include_usage"] = true;
  }
  return {"/chat/completions", {}, std::move(body)};
}

// Many models take no picture, schema or tools, and their servers say so in no common way.
std::optional<RequestForm> plainer_openai_form(RequestForm form, const ModelPrompt& prompt,
                                               const Setback& setback) {
  const auto names = [said = to_lower(setback.message)](std::string_view part) {
    return said.find(part) != std::string::npos;
  };
  // A 500 is far more often a passing fault, so it has to say what it is about.
  const int status = setback.status;
  if (status != 400 && status != 404 && status != 415 && status != 422 &&
      (status != 500 || !names("image")))
    return std::nullopt;
  const auto drops = [](bool& part, bool is_suspect) {
    return is_suspect && std::exchange(part, false);
  };
  // A model that takes no effort at all does not think. One that objects to the value does.
  const bool never_thinks =
      prompt.model.effort == kNoThinking && names("reasoning_effort") && !names("value");
  if (drops(form.has_old_limit, names("max_completion_tokens")) ||
      drops(form.has_effort, never_thinks) || drops(form.asks_for_usage, names("stream_options")) ||
      drops(form.has_tools, !prompt.tools.empty() && names("support") && names("tool")) ||
      drops(form.has_picture, !prompt.messages[0].picture.empty()))
    return form;
  // It may have been the schema all along.
  form.has_picture = true;
  return drops(form.has_schema, !prompt.answer_schema.empty()) ? std::optional(form) : std::nullopt;
}

class OpenAiReader : public ReplyReader {
 public:
  void read(const Json& part) override {
    model_ = model_named(text_in(part, "model"), model_);
    if (member(part, "usage").is_object()) usage_ = part["usage"];
    const Json& choices = member(part, "choices");
    if (!choices.is_array() || choices.empty()) return;
    if (std::string reason = text_in(choices[0], "finish_reason"); !reason.empty())
      finish_reason_ = std::move(reason);
    for (const char* name : {"message", "delta"}) read_message(member(choices[0], name));
  }

  [[nodiscard]] const std::string& text() const override { return text_; }
  [[nodiscard]] bool has_ended() const override { return !finish_reason_.empty(); }

  // OpenRouter and Mistral tell of a fault in a choice, which ends with the reason "error".
  [[nodiscard]] Json fault_in(const Json& part) const override {
    if (Json fault = ReplyReader::fault_in(part); !fault.is_null()) return fault;
    for (const Json& choice : member(part, "choices")) {
      if (!member(choice, "error").is_null()) return choice;
      if (text_in(choice, "finish_reason") == "error")
        return {{"error", {{"code", 502}, {"message", "The provider broke off with an error."}}}};
    }
    return {};
  }

  [[nodiscard]] ModelReply reply(const std::string& asked_model,
                                 const PriceList& prices) const override {
    const std::int64_t input = count_in(usage_, "prompt_tokens");
    const Json& details = member(usage_, "prompt_tokens_details");
    const std::int64_t read = std::min(input, count_in(details, "cached_tokens"));
    const std::int64_t written = std::min(input - read, count_in(details, "cache_write_tokens"));
    const Usage usage{input - read - written, count_in(usage_, "completion_tokens"), read, written};
    ModelReply reply{.ending = ending(),
                     .text = text_,
                     .model = model_named(model_, asked_model),
                     .usage = prices.priced(usage, asked_model),
                     .reason = excerpt(finish_reason_),
                     .reasoning = reasoning_};
    // OpenRouter says what it has charged.
    if (const Json& cost = member(usage_, "cost"); cost.is_number())
      reply.usage.cost = std::clamp(cost.get<double>(), 0.0, 1e9);
    for (const auto& [index, call] : calls_) {
      ToolCall& told = reply.calls.emplace_back(call);
      if (told.id.empty()) told.id = fmt::format("call_{}", reply.calls.size());
    }
    return reply;
  }

 private:
  void read_message(const Json& message) {
    text_ += text_in(message, "content");
    const std::string thought = text_in(message, "reasoning");
    reasoning_ += thought.empty() ? text_in(message, "reasoning_content") : thought;
    // Mistral's content comes in parts, and its thinking in parts of those.
    for (const Json& part : member(message, "content")) {
      text_ += text_in(part, "text");
      for (const Json& inner : member(part, "thinking")) reasoning_ += text_in(inner, "text");
    }
    has_refused_ = has_refused_ || !text_in(message, "refusal").empty();
    for (const Json& call : member(message, "tool_calls")) read_call(call);
  }

  /// A stream names a call by its index. Some servers give every call the same, or none.
  void read_call(const Json& piece) {
    const std::string id = text_in(piece, "id");
    const Json& function = member(piece, "function");
    const std::string name = text_in(function, "name");
    const std::int64_t index = count_in(piece, "index");
    const auto known = std::find_if(calls_.rbegin(), calls_.rend(),
                                    [&](const auto& call) { return call.first == index; });
    const bool is_new =
        known == calls_.rend() || (id.empty() ? !name.empty() : id != known->second.id);
    ToolCall& call = is_new ? calls_.emplace_back(index, ToolCall{id, name}).second : known->second;
    const Json& arguments = member(function, "arguments");
    call.arguments += arguments.is_object() ? to_text(arguments) : text_in(function, "arguments");
  }

  [[nodiscard]] ModelReply::Ending ending() const {
    if (has_refused_ || finish_reason_ == "content_filter") return ModelReply::Refused;
    if (index_among(finish_reason_, "length model_length")) return ModelReply::CutOff;
    return finish_reason_ == "stop" || !calls_.empty() ? ModelReply::Complete
                                                       : ModelReply::Unexplained;
  }

  std::string text_;
  std::string reasoning_;
  std::string model_;
  std::string finish_reason_;
  bool has_refused_ = false;
  std::vector<std::pair<std::int64_t, ToolCall>> calls_;
  Json usage_;
};

}  // namespace

constexpr ModelApi kOpenAiApi{
    "The model's endpoint", openai_request,
    []() -> std::unique_ptr<ReplyReader> { return std::make_unique<OpenAiReader>(); },
    plainer_openai_form};

}  // namespace rookery
