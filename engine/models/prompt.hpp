#pragma once

#include <string>
#include <vector>

#include "play/game/record.hpp"

/// What a language model is asked and what it answers, whoever provides it.
namespace rookery {

struct ToolCall {
  std::string id;
  std::string name;
  /// As the model wrote them, which may not be JSON.
  std::string arguments;
};

struct ToolResult {
  /// That of the call.
  std::string id;
  std::string text;
  bool is_error = false;
};

enum class Author : std::uint8_t { User, Model };
constexpr std::array<std::string_view, 2> names_of(Author /*tag*/) {
  return {"user", "model"};
}

struct ModelMessage {
  Author author = Author::User;
  std::string text;
  /// A PNG, in base64.
  std::string picture;
  std::vector<ToolCall> calls;
  std::vector<ToolResult> results;
  /// As in `ModelReply`.
  std::string blocks;
};

struct OfferedTool {
  std::string name;
  std::string description;
  /// As JSON.
  std::string schema;
};

struct ModelPrompt {
  ExternalPlayer model;
  std::string instructions;
  std::vector<ModelMessage> messages;
  std::vector<OfferedTool> tools;
  /// False to have it answer now. The tools stay listed, because earlier messages name them.
  bool may_call_tools = true;
  /// As JSON; empty for an answer in prose.
  std::string answer_schema;
  /// Whether someone reads the answer as it comes.
  bool streams = false;
  /// Claude sums its thinking up only if it is asked to.
  bool wants_reasoning = false;
  std::optional<double> temperature;

  /// Without its pictures, and on the high side.
  [[nodiscard]] std::int64_t estimated_tokens() const;
};

/// Chess notation takes more tokens than prose.
inline constexpr std::size_t kBytesInAToken = 3;

/// What a model or a program sent back.
struct ModelReply {
  /// `Unexplained` is for a reason that we do not know, which may well come with a usable answer.
  enum Ending : std::uint8_t { Complete, Unexplained, CutOff, Refused, Failed };

  Ending ending = Complete;
  std::string text;
  /// The one that really answered.
  std::string model;
  Usage usage{};
  /// More about an ending other than `Complete`.
  std::string reason;
  std::vector<ToolCall> calls;
  /// Claude's own blocks, as JSON. It wants its thinking back unchanged with the calls' results.
  std::string blocks;
  /// As much of its thinking as the provider shows.
  std::string reasoning;

  ROOKERY_FIELDS(ending, text, model, usage, reason)
};
constexpr std::array<std::string_view, 5> names_of(ModelReply::Ending /*tag*/) {
  return {"complete", "unexplained", "cutOff", "refused", "failed"};
}

/// Why a request got no answer.
struct Setback {
  std::string message;
  /// How often it is worth asking again.
  int most_retries = 0;
  std::optional<Milliseconds> retry_after;
  /// Of an HTTP answer; 0 if none came.
  int status = 0;
  /// Whether the model was at work for so long that the request has probably been paid for.
  bool is_unanswered = false;
  /// What the provider calls the request.
  std::string request_id;

  ROOKERY_FIELDS(message, is_unanswered)
};

}  // namespace rookery
