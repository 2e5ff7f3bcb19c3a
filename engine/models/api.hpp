#pragma once

#include <memory>

#include "base/json.hpp"
#include "models/endpoint.hpp"
#include "models/prompt.hpp"

/// What differs between the model APIs.
namespace rookery {

/// The parts of a request that some servers refuse.
struct RequestForm {
  bool has_picture = true;
  bool has_schema = true;
  bool has_tools = true;
  bool asks_for_usage = true;
  bool has_effort = true;
  /// Whether the limit is called `max_tokens`, and not `max_completion_tokens`. This name is tried
  /// first: a server that wants the other says so, but one that wants this may ignore the other.
  bool has_old_limit = true;
};

[[nodiscard]] inline bool is_streamed(const ModelEndpoint& endpoint, const ModelPrompt& prompt) {
  return prompt.streams || endpoint.output_limit(prompt.model) > kUsualOutputLimit;
}

struct ApiRequest {
  std::string_view path;
  /// Beyond those that every request has. An empty one is not sent.
  Dictionary<std::string> headers;
  Json body;
};

/// Puts a reply together, from the whole of it or from the events of its stream.
class ReplyReader {
 public:
  virtual ~ReplyReader() = default;

  virtual void read(const Json& part) = 0;
  /// So far.
  [[nodiscard]] virtual const std::string& text() const = 0;
  /// Whether the model has said why it stopped.
  [[nodiscard]] virtual bool has_ended() const = 0;
  /// What the part says has gone wrong at the provider, in the form of an error's body; or null.
  [[nodiscard]] virtual Json fault_in(const Json& part) const {
    return part.contains("error") && !part["error"].is_null() ? part : Json();
  }
  [[nodiscard]] virtual ModelReply reply(const std::string& asked_model,
                                         const PriceList& prices) const = 0;
};

struct ModelApi {
  /// For messages.
  std::string_view name;
  ApiRequest (*request)(const ModelEndpoint&, const ModelPrompt&, const RequestForm&);
  std::unique_ptr<ReplyReader> (*make_reader)();
  /// What to try after a refusal that may be about the request's form.
  std::optional<RequestForm> (*plainer_form)(RequestForm, const ModelPrompt&, const Setback&);
};

/// Anthropic's Messages API.
extern const ModelApi kClaudeApi;
/// OpenAI's Chat Completions API, as many servers speak it.
extern const ModelApi kOpenAiApi;

// An API's answer may lack any field, or hold anything for it.
[[nodiscard]] const Json& member(const Json& object, const char* name);
[[nodiscard]] std::string text_in(const Json& object, const char* name);
[[nodiscard]] std::int64_t count_in(const Json& object, const char* name);
/// The empty object, unless the text is an object in JSON.
[[nodiscard]] Json object_from(std::string_view text);
/// The model that an answer names, made fit to show, or else `otherwise`.
[[nodiscard]] std::string model_named(std::string_view name, const std::string& otherwise);

}  // namespace rookery
