#include <algorithm>

#include "base/text.hpp"
#include "models/api.hpp"

namespace rookery {
namespace {

Json content_of(const ModelMessage& message) {
  if (Result<Json> own = parse_json(message.blocks); own && own->is_array()) return std::move(*own);
  Json content = Json::array();
  for (const ToolResult& result : message.results) {
    content.push_back({{"type", "tool_result"},
                       {"tool_use_id", result.id},
                       {"content", result.text},
                       {"is_error", result.is_error}});
  }
  if (!message.picture.empty()) {
    content.push_back(
        {{"type", "image"},
         {"source", {{"type", "base64"}, {"media_type", "image/png"}, {"data", message.picture}}}});
  }
  if (!message.text.empty()) content.push_back({{"type", "text"}, {"text", message.text}});
  return content;
}

/// 46 for "claude-opus-4-6" and 37 for "claude-3-7-sonnet"; nothing for a gateway's own name.
std::optional<int> version_of(std::string_view model) {
  const std::size_t start = model.find("claude-");
  if (start == std::string_view::npos) return std::nullopt;
  std::string digits;
  for (const std::string_view part : split(model.substr(start), '-')) {
    const bool is_one_digit =
        !part.empty() && is_digit(part[0]) && (part.size() == 1 || !is_digit(part[1]));
    if (is_one_digit) digits += part[0];
  }
  return digits.empty() ? std::nullopt : parse_integer<int>((digits + "0").substr(0, 2));
}

/// For the models that take a number of tokens in place of an effort.
int thinking_budget(std::string_view effort, int output_limit) {
  constexpr int kLeastBudget = 1024;
  return std::max(output_limit / (effort == "low" ? 8 : 2), kLeastBudget);
}

// Left to themselves, models think from version 5 on, and earlier ones do not.
void set_thinking(Json& body, const ModelPrompt& prompt, int output_limit) {
  constexpr int kFirstAdaptive = 46;
  constexpr int kFirstToThinkUnasked = 50;
  const std::string& effort = prompt.model.effort;
  const std::optional<int> version = version_of(prompt.model.model);
  if (effort.empty()) return;
  if (effort == kNoThinking) {
    const bool is_sonnet = prompt.model.model.find("sonnet-5-5") != std::string::npos;
    if (version >= kFirstToThinkUnasked)
      body["thinking"]["type"] = is_sonnet ? "between_tools" : "disabled";
  } else if (version && version < kFirstAdaptive) {
    body["thinking"] = {{"type", "enabled"},
                        {"budget_tokens", thinking_budget(effort, output_limit)}};
  } else {
    body["output_config"]["effort"] = effort;
    if (version && (prompt.wants_reasoning || version < kFirstToThinkUnasked))
      body["thinking"]["type"] = "adaptive";
    if (version && prompt.wants_reasoning) body["thinking"]["display"] = "summarized";
  }
}

ApiRequest claude_request(const ModelEndpoint& endpoint, const ModelPrompt& prompt,
                          const RequestForm& /*form*/) {
  const Json cached = {{"type", "ephemeral"}};
  const int limit = endpoint.output_limit(prompt.model);
  Json body = {{"model", prompt.model.model}, {"max_tokens", limit}};
  body["system"].push_back(
      {{"type", "text"}, {"text", prompt.instructions}, {"cache_control", cached}});
  for (const ModelMessage& message : prompt.messages) {
    body["messages"].push_back({{"role", message.author == Author::User ? "user" : "assistant"},
                                {"content", content_of(message)}});
  }
  for (const OfferedTool& tool : prompt.tools) {
    body["tools"].push_back({{"name", tool.name},
                             {"description", tool.description},
                             {"input_schema", object_from(tool.schema)}});
  }
  // The next step of a conversation begins as this one does.
  if (!prompt.tools.empty()) body["cache_control"] = cached;
  if (!prompt.may_call_tools) body["tool_choice"]["type"] = "none";
  if (!prompt.answer_schema.empty()) {
    body["output_config"]["format"] = {{"type", "json_schema"},
                                       {"schema", object_from(prompt.answer_schema)}};
  }
  set_thinking(body, prompt, limit);
  if (is_streamed(endpoint, prompt)) body["stream"] = true;

  // A conversation's blocks have to go back to the model that made them.
  const bool falls_back = endpoint.uses_fallbacks && prompt.tools.empty();
  if (falls_back) body["fallbacks"] = "default";
  ApiRequest request{"/v1/messages", {}, std::move(body)};
  request.headers["anthropic-version"] = "2026-10-21";
  request.headers["anthropic-beta"] = falls_back ? "server-side-fallback-2026-07-01" : "";
  request.headers["anthropic-workspace-id"] = endpoint.workspace;
  request.headers["anthropic-dangerous-direct-browser-access"] =
      endpoint.is_called_from_browser ? "true" : "";
  return request;
}

ModelReply::Ending ending_for(std::string_view reason) {
  if (index_among(reason, "end_turn tool_use")) return ModelReply::Complete;
  if (index_among(reason, "max_tokens model_context_window_exceeded")) return ModelReply::CutOff;
  if (reason == "refusal") return ModelReply::Refused;
  return index_among(reason, "schema_enforcement_failed pause_turn server_timeout")
             ? ModelReply::Failed
             : ModelReply::Unexplained;
}

class ClaudeReader : public ReplyReader {
 public:
  void read(const Json& part) override {
    const std::string type = text_in(part, "type");
    if (type == "message_start") return read_message(member(part, "message"));
    if (type == "content_block_start") return add_block(member(part, "content_block"));
    if (type == "content_block_delta") return extend_block(member(part, "delta"));
    read_message(member(part, "delta"));
    read_message(part);
  }

  [[nodiscard]] const std::string& text() const override { return text_; }
  [[nodiscard]] bool has_ended() const override { return !stop_reason_.empty(); }

  [[nodiscard]] ModelReply reply(const std::string& asked_model,
                                 const PriceList& prices) const override {
    ModelReply reply{.ending = ending_for(stop_reason_),
                     .text = text_,
                     .model = model_named(model_, asked_model),
                     .reason = excerpt(category_.empty() ? stop_reason_ : category_)};
    reply.usage = usage(reply.model, prices);
    Json replayed = Json::array();
    for (auto [fields, input] : blocks_) {
      const std::string type = text_in(fields, "type");
      reply.reasoning += text_in(fields, "thinking");
      if (type == "tool_use") {
        if (input.empty()) input = to_text(member(fields, "input"));
        fields["input"] = object_from(input);
        reply.calls.push_back({text_in(fields, "id"), text_in(fields, "name"), std::move(input)});
      }
      // The API refuses a blank text, even its own.
      if (type != "text" || !trim(text_in(fields, "text")).empty())
        replayed.push_back(std::move(fields));
    }
    if (!reply.calls.empty()) reply.blocks = to_text(replayed);
    if (reply.calls.empty() && stop_reason_ == "tool_use") reply.ending = ModelReply::Unexplained;
    return reply;
  }

 private:
  struct Block {
    Json fields;
    /// Of a call that comes in pieces.
    std::string input;
  };

  void read_message(const Json& message) {
    const auto take = [](std::string& known, std::string told) {
      if (!told.empty()) known = std::move(told);
    };
    take(model_, text_in(message, "model"));
    take(stop_reason_, text_in(message, "stop_reason"));
    take(category_, text_in(member(message, "stop_details"), "category"));
    for (const Json& block : member(message, "content")) {
      // After a fallback the next model starts afresh. Only in a stream does it go on with the
      // text.
      if (text_in(block, "type") == "fallback") text_.clear();
      add_block(block);
    }
    // A stream's later counts take the place of its earlier ones.
    const Json& usage = member(message, "usage");
    for (auto count = usage.begin(); usage.is_object() && count != usage.end(); ++count) {
      if (!count->is_null()) usage_[count.key()] = *count;
    }
  }

  void add_block(const Json& block) {
    if (!block.is_object()) return;
    if (text_in(block, "type") == "text") text_ += text_in(block, "text");
    blocks_.push_back({block});
  }

  void extend_block(const Json& delta) {
    if (blocks_.empty()) return;
    text_ += text_in(delta, "text");
    blocks_.back().input += text_in(delta, "partial_json");
    for (const char* name : {"text", "thinking", "signature"}) {
      if (!member(delta, name).is_string()) continue;
      Json& so_far = blocks_.back().fields[name];
      if (!so_far.is_string()) so_far = "";
      so_far.get_ref<std::string&>() += text_in(delta, name);
    }
  }

  /// After a fallback, each model that was tried has an entry of its own, and its own price.
  [[nodiscard]] Usage usage(const std::string& model, const PriceList& prices) const {
    const Json& iterations = member(usage_, "iterations");
    const Json attempts =
        iterations.is_array() && !iterations.empty() ? iterations : Json::array({usage_});
    Usage sum;
    for (const Json& part : attempts) {
      // An attempt that was declined before any output is not billed.
      const bool was_declined = &part != &attempts.back() || stop_reason_ == "refusal";
      if (was_declined && count_in(part, "output_tokens") == 0) continue;
      sum += prices.priced({count_in(part, "input_tokens"), count_in(part, "output_tokens"),
                            count_in(part, "cache_read_input_tokens"),
                            count_in(part, "cache_creation_input_tokens")},
                           model_named(text_in(part, "model"), model));
    }
    return sum;
  }

  std::vector<Block> blocks_;
  std::string text_;
  std::string model_;
  std::string stop_reason_;
  std::string category_;
  Json usage_ = Json::object();
};

}  // namespace

constexpr ModelApi kClaudeApi{
    "The Claude API", claude_request,
    []() -> std::unique_ptr<ReplyReader> { return std::make_unique<ClaudeReader>(); },
    [](RequestForm, const ModelPrompt&, const Setback&) { return std::optional<RequestForm>(); }};

}  // namespace rookery
