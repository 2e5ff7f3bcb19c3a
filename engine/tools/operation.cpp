#include "tools/operation.hpp"

#include "async/concurrency.hpp"
#include "base/text.hpp"
#include "fields/arguments.hpp"

namespace rookery {
namespace {

bool is_seat_token(const std::string& name) {
  return is_same_name(name, "seat_token");
}

/// A token tells who is calling, even where the handler has no use for it.
void take_seat_token(const Json& given, Call& call) {
  for (auto entry = given.begin(); entry != given.end(); ++entry) {
    if (!entry->is_string() || !is_seat_token(entry.key())) continue;
    const std::string_view token = trim(entry->get_ref<const std::string&>());
    if (!token.empty()) call.principal.token_key = call.host.secrets->key_of(token);
  }
}

bool is_detail(const std::string& name) {
  return is_same_name(name, "detail");
}

/// Any tool can be asked for all of its fields.
bool asks_for_full(const Json& given) {
  for (auto entry = given.begin(); entry != given.end(); ++entry) {
    if (entry->is_string() && is_detail(entry.key()))
      return equals_ignoring_case(trim(entry->get_ref<const std::string&>()), "full");
  }
  return false;
}

}  // namespace

Task<> Call::new_question(std::string topic) const {
  if (!takes_questions) co_await async::Wakeup();
  co_await host.questions.until_new(std::move(topic), host.clock);
}

std::optional<AskedQuestion> Call::hear_question(const std::string& topic) const {
  return takes_questions ? host.questions.hear(topic, host.clock.now()) : std::nullopt;
}

Task<> Call::patience(std::optional<double> seconds) const {
  if (!seconds && waits_for_work) co_await async::Wakeup();
  co_await sleep_for(host.clock,
                     seconds ? std::min(Milliseconds(*seconds * 1000), longest_wait) : usual_wait);
}

Reply Reply::of(const Failure& failure) {
  Reply reply{to_json(slot_of(Refusal::of(failure))), failure.message};
  if (!failure.legal_moves.empty()) reply.text += " Legal moves: " + join(failure.legal_moves, " ");
  return reply;
}

Json event_json(std::string_view type, Slot content) {
  return {{"type", type}, {type, to_json(content)}};
}

Task<Reply> Operation::operator()(Host& host, Caller caller, Json given, Needs needs) const {
  return reply_to({std::move(caller), host}, std::move(given), needs);
}

Task<Reply> Operation::reply_to(Call call, Json given, Needs needs) const {
  Result<Json> data = co_await attempt(run_(call, given, needs));
  Reply reply =
      data ? Reply{std::move(*data), std::move(call.text), std::move(call.picture), call.download}
           : Reply::of(data.error());
  if (!call.warnings.empty() && !reply.data.is_array()) {
    for (const std::string& warning : call.warnings) reply.data["warnings"].push_back(warning);
    if (!reply.text.empty()) reply.text += "\nWarning: " + join(call.warnings, " ");
  }
  co_return reply;
}

Task<> Operation::admit(Call& call, Json& given, Slot arguments, Needs needs) {
  ArgumentNames names = co_await read_arguments(given, arguments);
  if (call.host.secrets != nullptr) take_seat_token(given, call);
  if (asks_for_full(given)) {
    call.is_concise = false;
    std::erase_if(names.unknown, is_detail);
  }
  // It may be as large as a file, and the call may take long.
  given = nullptr;
  std::erase_if(names.unknown, is_seat_token);
  if (!names.unknown.empty())
    call.warn("Ignored unknown arguments: " + excerpt(join(names.unknown, ", ")));
  call.given = std::move(names.given);
  if (needs.assistance == Assistance::None) co_return;
  co_await call.host.services.find<AssistanceLimits>()->require(
      call, needs.assistance, needs.open_game ? std::optional(true) : std::nullopt);
}

Json Operation::data_of(const Call& call, Slot answer) {
  return call.reads_text && !call.text.empty() ? Json() : to_json(answer, call.is_concise);
}

}  // namespace rookery
