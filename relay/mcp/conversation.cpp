#include "mcp/conversation.hpp"

#include <fmt/format.h>

namespace rookery::mcp {
namespace {

constexpr std::size_t kLargestBatch = 32;
/// Most calls are answered by then, in one piece.
constexpr Milliseconds kPatience = 200;
/// Some clients give up on a request that is silent for a minute. Until then silence is better than
/// a stream: if that breaks, the official clients do not notice, and wait for their time-out.
constexpr Milliseconds kLongestSilence = 50'000;
constexpr int kProgressSeconds = 5;

}  // namespace

/// One body from the client, until each message in it is dealt with.
struct Conversation::Round : Scope {
  Round(Channel way, bool batch, std::size_t messages)
      : channel(std::move(way)), is_batch(batch), unsettled(messages), responses(messages) {}

  /// With null for a message that gets no response.
  void settle(std::size_t place, Json response) {
    if (has_ended()) return;
    responses[place] = std::move(response);
    if (--unsettled > 0) return;
    end();
    std::erase(responses, nullptr);
    if (responses.empty()) return channel.on_end(Json());
    channel.on_end(is_batch ? Json(std::move(responses)) : std::move(responses[0]));
  }

  Channel channel;
  bool is_batch;
  std::size_t unsettled;
  /// In the order of the messages.
  std::vector<Json> responses;
};

Pending Conversation::receive(Json body, Channel channel) {
  const bool is_batch = body.is_array() && channel.era == Era::Legacy;
  if (is_batch && (body.empty() || body.size() > kLargestBatch)) {
    channel.on_end(error_response(
        nullptr,
        {Fault::InvalidRequest, fmt::format("A batch has 1 to {} messages.", kLargestBatch)}));
    return {};
  }
  const auto round =
      std::make_shared<Round>(std::move(channel), is_batch, is_batch ? body.size() : 1);
  if (is_batch) {
    for (std::size_t place = 0; place < body.size(); ++place)
      take(round, place, std::move(body[place]));
  } else {
    take(round, 0, std::move(body));
  }
  return Pending([round] { round->end(); });
}

void Conversation::take(const std::shared_ptr<Round>& round, std::size_t place, Json json) {
  const Channel& channel = round->channel;
  const Json id = id_in(json);
  auto message = Message::read(std::move(json));
  if (!message) return round->settle(place, error_response(id, message.error()));
  if (!message->is_request()) {
    const auto withdrawn = open_.find({channel.client, message->cancelled_request().value_or("")});
    if (withdrawn != open_.end()) std::function(withdrawn->second)();
    return round->settle(place, nullptr);
  }
  if (channel.era == Era::Modern) {
    const auto described =
        check_envelope(*message).and_then([&] { return check_version(*message); });
    if (!described) return round->settle(place, error_response(id, described.error()));
  }
  if (auto answer = channel.offer.answer(*message, channel.era))
    return round->settle(place, response_to(*message, std::move(*answer), channel.era));
  forward(round, place, *message);
}

void Conversation::forward(const std::shared_ptr<Round>& round, std::size_t place,
                           const Message& request) {
  const auto scope = std::make_shared<Scope>();
  const auto finish = [round, scope, place](Json response) {
    const auto [own_round, own_scope] =
        std::pair(round, scope);  // Ending the scope may drop this closure.
    own_scope->end();
    own_round->settle(place, std::move(response));
  };
  round->hold(Pending([scope] { scope->end(); }));
  round->channel.ask_core(
      scope, request,
      [finish, era = round->channel.era, asked = Message{request.id, request.method}](
          Answer answer) { finish(response_to(asked, std::move(answer), era)); });
  if (scope->has_ended()) return;

  const std::pair key(round->channel.client, to_text(request.id));
  if (!key.first.empty() && open_.emplace(key, [finish] { finish(nullptr); }).second)
    scope->hold(Pending([this, key] { open_.erase(key); }));
  const Json token = request.meta("progressToken");
  const bool wants_progress = token.is_string() || token.is_number();
  scope->hold(clock_.after(wants_progress ? kPatience : kLongestSilence, [=, this] {
    round->channel.on_delay();
    if (wants_progress) report_progress(round, scope, token, 0);
  }));
}

void Conversation::withdraw_all(const std::string& client) {
  for (auto open = open_.lower_bound({client, ""});
       open != open_.end() && open->first.first == client; open = open_.lower_bound({client, ""}))
    std::function(open->second)();
}

void Conversation::report_progress(const std::shared_ptr<Round>& round, const ScopePtr& scope,
                                   const Json& token, int seconds) {
  round->channel.notify(
      {{"jsonrpc", "2.0"},
       {"method", "notifications/progress"},
       {"params", {{"progressToken", token}, {"progress", seconds}, {"message", "Waiting"}}}});
  scope->hold(
      clock_.after(Milliseconds{1000} * kProgressSeconds, [this, round, scope, token, seconds] {
        report_progress(round, scope, token, seconds + kProgressSeconds);
      }));
}

}  // namespace rookery::mcp
