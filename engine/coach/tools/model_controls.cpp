// The controls with which a page asks a model: for one step of an answer, or for a move.

#include "coach/instructions.hpp"
#include "coach/own_endpoint.hpp"
#include "coach/tools/parts.hpp"
#include "play/player_spec.hpp"
#include "players/model_reply.hpp"
#include "players/move_prompt.hpp"

namespace rookery {
namespace {

/// A person is waiting, and would rather be told.
constexpr int kRetriesInConversation = 2;
constexpr Milliseconds kLongestPause = 10'000;
constexpr std::int64_t kEstimatedOutput = 2000;
constexpr std::size_t kMostMessages = 200;
constexpr std::size_t kMostCalls = 64;

/// What is said before a step has ended.
struct StepProgress {
  /// More of the answer.
  IfAny<std::string> text;
  /// What the request counts as if it is broken off.
  IfAny<Usage> estimate;

  ROOKERY_FIELDS(text, estimate)
};

constexpr Event<StepProgress> kStepEvent{"step"};

struct EarlierCall : ToolCall {
  void list(Fields& fields) {
    fields("id", id, rule::kDocument);
    fields("name", name, rule::kDocument);
    fields("arguments", arguments, rule::kDocument);
  }
};

struct EarlierResult : ToolResult {
  void list(Fields& fields) {
    fields("id", id, rule::kDocument);
    fields("text", text, rule::kDocument);
    fields("isError", is_error);
  }
};

struct EarlierMessage {
  Author author = Author::User;
  std::string text;
  std::vector<EarlierCall> calls;
  std::vector<EarlierResult> results;
  std::string blocks;

  [[nodiscard]] ModelMessage message() const {
    return {author, text, "", {calls.begin(), calls.end()}, {results.begin(), results.end()},
            blocks};
  }
  void list(Fields& fields) {
    fields("author", author, rule::kRequired);
    fields("text", text, rule::kDocument);
    fields("calls", calls, rule::kAny.up_to(kMostCalls));
    fields("results", results, rule::kAny.up_to(kMostCalls));
    fields("blocks", blocks, rule::kDocument);
  }
};

struct StepRequest {
  ModelArguments model;
  std::optional<OwnEndpoint> endpoint;
  std::vector<EarlierMessage> messages;
  bool must_answer = false;

  void list(Fields& fields) {
    model.list(fields);
    fields("endpoint", endpoint);
    fields("messages", messages, rule::kAny.up_to(kMostMessages).required());
    fields("mustAnswer", must_answer);
  }
};

struct WantedCall : ToolCall {
  Spread<CallRuling> ruling;

  ROOKERY_FIELDS(id, name, arguments, ruling)
};

/// A setback comes as a `problem` and not as a failure, because it may have cost tokens too.
struct CoachStep {
  std::string text;
  std::vector<WantedCall> calls;
  /// To be sent back with the calls' results.
  std::string blocks;
  Usage usage;
  IfAny<std::string> problem;

  ROOKERY_FIELDS(text, calls, blocks, usage, problem)
};

Result<ModelEndpoint> endpoint_for(const Coach& coach, const std::optional<OwnEndpoint>& own,
                                   const ExternalPlayer& model) {
  if (coach.ports.models == nullptr) return fail("unavailable", "No model can be asked here.");
  if (!coach.ports.hosts_endpoint) return own.value_or(OwnEndpoint()).for_model(model);
  if (own) return bad_request("A relay asks only its own models.");
  return coach.ports.hosts_endpoint(model.provider);
}

std::optional<std::string> problem_with(const ModelReply& reply) {
  if (reply.ending == ModelReply::Refused)
    return "The model declined to answer. Ask in other words.";
  if (reply.ending == ModelReply::CutOff)
    return "The model ran out of room before it had answered. Ask for less, or clear the "
           "conversation.";
  if (reply.ending == ModelReply::Failed || reply.calls.size() > kMostCalls)
    return "The model's answer could not be used. Try again.";
  if (reply.calls.empty() && trim(reply.text).empty())
    return "The model's answer was empty. Try again.";
  return std::nullopt;
}

CoachStep step_of(ModelReply reply) {
  CoachStep step{.usage = reply.usage, .problem = problem_with(reply)};
  if (step.problem) return step;
  step.text = first_characters(trim(without_controls(std::move(reply.text))),
                               limits::kCommentaryCharacters);
  step.blocks = std::move(reply.blocks);
  for (const ToolCall& call : reply.calls) step.calls.push_back({call, rule_on(call)});
  return step;
}

Task<CoachStep> take_step(Coach& coach, Call& call, const StepRequest& given) {
  if (given.messages.empty()) co_return bad_request("messages is empty.");
  ModelPrompt prompt{.model = co_await given.model.player(),
                     .instructions = std::string(coach_instructions()),
                     .tools = coach_tools(*call.host.catalogue),
                     .may_call_tools = !given.must_answer,
                     .streams = true};
  for (const EarlierMessage& earlier : given.messages) prompt.messages.push_back(earlier.message());
  const ModelEndpoint endpoint = co_await endpoint_for(coach, given.endpoint, prompt.model);
  const auto estimate_with = [&](std::int64_t output) {
    return endpoint.prices.priced(
        {.input_tokens = prompt.estimated_tokens(), .output_tokens = output, .unanswered = 1},
        prompt.model.model);
  };
  const Usage estimate = estimate_with(kEstimatedOutput);
  if (!given.endpoint)
    co_await coach.budget.reserve(call.host.store, estimate.tokens(), call.host.clock.now());
  call.tab->publish(kStepEvent, {.estimate = estimate});

  const auto show = [&](std::string_view text) {
    call.tab->publish(kStepEvent, {std::string(text)});
  };
  ModelClient::Answer reply = co_await coach.ports.models->ask(
      endpoint, prompt, {kRetriesInConversation, kLongestPause, show});
  CoachStep step;
  if (reply) {
    // Some servers never say what a stream has taken.
    if (reply->usage.tokens() == 0)
      reply->usage = estimate_with(std::int64_t(reply->text.size() / kBytesInAToken));
    step = step_of(std::move(*reply));
  } else {
    step.problem =
        given.endpoint ? given.endpoint->explain(reply.error()) : explain_for_relay(reply.error());
    if (reply.error().is_unanswered) step.usage = estimate;
  }
  // The answer has been paid for, so it is given even if the count cannot be stored.
  if (!given.endpoint)
    (void)co_await attempt(
        coach.budget.settle(call.host.store, estimate.tokens(), step.usage.tokens()));
  co_return step;
}

struct MoveToAsk {
  std::string game_id;
  std::optional<OwnEndpoint> endpoint;

  void list(Fields& fields) {
    fields("gameId", game_id, rule::kId.required());
    fields("endpoint", endpoint);
  }
};

/// For the core that plays the page's games, which has no code for the APIs.
Task<MoveAnswer> ask_for_move(Coach& coach, Call& call, const MoveToAsk& given) {
  const Live live = co_await coach.analyzer.play.table().open(given.game_id);
  const GameState game = co_await live->reload();
  if (!game->seat(game->turn()).spends_tokens()) co_return conflict("No model is to move.");
  const ModelPrompt prompt = move_prompt(*game, call.host.clock.now(), "");
  const ModelEndpoint endpoint = co_await endpoint_for(coach, given.endpoint, prompt.model);
  ModelClient::Answer reply =
      co_await coach.ports.models->ask(endpoint, prompt, {kRetriesInConversation, kLongestPause});
  if (reply) co_return {MoveReply::read(*game, std::move(*reply))};
  reply.error().message = given.endpoint->explain(reply.error());
  co_return {.setback = reply.error()};
}

}  // namespace

void add_model_controls(Catalogue& catalogue) {
  catalogue.add_control({.name = "coach.step", .run = take_step, .is_remote = true});
  catalogue.add_control({"coach.move", ask_for_move});
  catalogue.add_event(kStepEvent);
}

}  // namespace rookery
