#include "fuzz/target.hpp"
#include "models/response.hpp"

namespace rookery::fuzz {
namespace {

constexpr std::string_view kModelKey = "made-up-key";

std::vector<std::string> model_seeds() {
  return {
      R"(data: {"type":"message_start","message":{"model":"m","content":[],"usage":{"input_tokens":9}}}
data: {"type":"content_block_start","content_block":{"type":"thinking","thinking":""}}
data: {"type":"content_block_delta","delta":{"thinking":"So","signature":"s"}}
data: {"type":"content_block_start","content_block":{"type":"text","text":"made-"}}
data: {"type":"content_block_delta","delta":{"text":"up-key"}}
data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"1","name":"a","input":{}}}
data: {"type":"content_block_delta","delta":{"partial_json":"{\"a\":1}"}}
data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":5}}
)",
      R"(data: {"model":"m","choices":[{"delta":{"content":"Hi","tool_calls":[{"index":0,"id":"1","function":{"name":"a","arguments":"{"}}]}}]}
data: {"choices":[{"delta":{"content":[{"text":"!"}]},"finish_reason":"stop"}],"usage":{"prompt_tokens":9,"cost":0.5}}
data: [DONE]
)",
      R"({"content":[{"type":"text","text":"e4"}],"stop_reason":"end_turn","usage":{"iterations":[{"model":"m","input_tokens":1}]}})",
      R"({"error":{"type":"authentication_error","message":"Invalid key: made-up-key"}})"};
}

/// All that a caller would be told.
std::string told_of(const ModelApi& api, const std::vector<std::string_view>& pieces) {
  const ModelEndpoint endpoint{.key = std::string(kModelKey)};
  ModelResponse response(api, endpoint);
  for (const std::string_view piece : pieces) (void)response.add(piece);
  const auto reply = response.finish({200}, "asked", 0);
  if (!reply) return reply.error().message;
  std::string told = reply->text + "\n" + reply->model;
  for (const ToolCall& call : reply->calls) told += "\n" + call.name;
  return told;
}

// In a page a throw would end the core.
void check_model(std::string_view input) {
  for (const ModelApi* api : {&kClaudeApi, &kOpenAiApi}) {
    const std::string told = told_of(*api, {input});
    require(told == told_of(*api, pieces_of(input)), "an answer reads the same in pieces");
    require(told.find(kModelKey) == std::string::npos, "the key is not in it");
  }
}

}  // namespace

Target model_target() {
  return {"model", check_model, model_seeds, 2000};
}

}  // namespace rookery::fuzz
