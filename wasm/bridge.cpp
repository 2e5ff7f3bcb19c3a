#include "bridge.hpp"

#include <chrono>

#include <fmt/format.h>

#include "search/uci_text.hpp"

namespace rookery {
namespace {

/// An in-browser agent gives up on a call after 30 seconds.
constexpr Milliseconds kLongestWait = 25'000;

/// A message to the host.
template <class... Values>
Json message(std::string_view kind, std::pair<const char*, Values>... fields) {
  Json json;
  json["kind"] = kind;
  ((json[fields.first] = to_json(slot_of(fields.second))), ...);
  return json;
}

struct SearchOrder {
  std::string_view kind = "search";
  Texts commands;
  std::string_view lane;
  bool takes_helpers;
  bool wants_large_net;
  std::string_view analyst;

  ROOKERY_FIELDS(kind, commands, lane, takes_helpers, wants_large_net, analyst)
};

template <class Value>
Result<Value> value_in(const Result<Json>& answer) {
  Value value{};
  if (!answer) return fail(answer.error());
  return read_json(*answer, slot_of(value)).map([&] { return std::move(value); });
}

Result<SearchReport> read_report(const Position& position, const Result<Texts>& output) {
  if (!output) return fail(output.error());
  uci::ReportReader reader(position);
  for (const std::string& line : *output) reader.read(line);
  if (reader.report().lines.empty()) return fail("engine_failed", "The engine found no move.");
  return reader.report();
}

}  // namespace

Bridge::Bridge(Send send, const Settings& given)
    : send_(std::move(send)),
      random_(std::uint64_t(given.seed)),
      settings(given),
      host{.clock = *this,
           .store = *this,
           .random = [this] { return random_.next(); },
           .read_asset = [this](std::string_view name) { return read_asset(name); },
           .catalogue = &catalogue},
      play(host, {.engine = builtin,
                  .pacing = {.move_delay = given.move_delay},
                  .external_players = &models,
                  .only_follows = given.follows}),
      tab(std::make_shared<Tab>(
          [this](std::string_view type, Slot content) {
            send_(R"({"kind":"event","event":)" + to_text(event_json(type, content)) + "}");
          },
          std::nullopt)) {
  add_page_play(catalogue);
  features_ = link_features(*this);
}

void Bridge::call(int id, const std::string& name, const std::string& arguments,
                  const std::string& options, std::string attachment) {
  CallOptions given = from_json_text<CallOptions>(options).value_or(CallOptions());
  Caller caller{
      .principal = {.is_person = given.is_person},
      .tab = tab,
      .is_concise = given.is_concise,
      .takes_questions = true,
      .shown = given.board ? std::make_shared<ShownBoard>(std::move(*given.board)) : nullptr,
      .usual_wait = kLongestWait,
      .longest_wait = kLongestWait,
      .attachment = std::move(attachment)};
  calls_[id] = {};
  Pending running = start(serve(id, name, parse_request_json(arguments), std::move(caller)));
  if (const auto open = calls_.find(id); open != calls_.end()) open->second = std::move(running);
}

Task<> Bridge::serve(int id, std::string name, Result<Json> arguments, Caller caller) {
  if (!has_upgraded_) has_upgraded_ = (co_await attempt(play.games().upgrade())).has_value();
  const bool is_control = caller.principal.is_person && name.find('.') != std::string::npos;
  const auto call = is_control ? &Catalogue::call_control : &Catalogue::call_tool;
  Reply reply = Reply::of(arguments ? Failure() : arguments.error());
  if (arguments)
    reply = co_await (catalogue.*call)(host, std::move(caller), name, std::move(*arguments));
  send_(fmt::format(R"({{"kind":"reply","id":{},"data":{}}})", id, to_text(reply.data)));
  cancel(id);
}

void Bridge::cancel(int id) {
  const auto dropped = calls_.extract(id);
}

void Bridge::answer(int id, const std::string& json) {
  const auto request = requests_.extract(id);
  if (!request) return;
  Result<Json> value = parse_json(json);
  if (Refusal refusal; value && value->contains("isError") && read_json(*value, slot_of(refusal)))
    value = fail(refusal.error, refusal.message);
  request.mapped().answered(std::move(value));
}

void Bridge::answer_bytes(int id, std::string bytes) {
  if (const auto request = requests_.extract(id)) request.mapped().answered(Json(std::move(bytes)));
}

void Bridge::answer_piece(int id, const std::string& piece) {
  if (const auto request = requests_.find(id); request != requests_.end())
    request->second.hear(piece);
}

std::string Bridge::names() const {
  std::string names;
  for (const Tool& tool : catalogue.tools) (names += tool.name) += ' ';
  for (const Control& control : catalogue.controls) (names += control.name) += ' ';
  return names;
}

Pending Bridge::ask(Json request, std::function<void(Result<Json>)> answered, HearPiece hear) {
  const int id = ++last_request_;
  request["id"] = id;
  requests_.emplace(id, Request{std::move(answered), std::move(hear)});
  send_(to_text(request));
  return Pending([this, id] {
    if (requests_.extract(id)) send_(to_text(message("withdraw", std::pair("id", id))));
  });
}

Milliseconds Bridge::now() {
  const auto time = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

Pending Bridge::after(Milliseconds delay, std::function<void()> callback) {
  return ask(message("timer", std::pair("delay", delay)),
             [callback = std::move(callback)](const Result<Json>& /*nothing*/) { callback(); });
}

Pending Bridge::read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) {
  return ask(message("read", std::pair("ranges", std::move(ranges))),
             [done = std::move(done)](const Result<Json>& pages) { done(value_in<Pages>(pages)); });
}

Pending Bridge::write(Batch batch, std::function<void(Result<>)> done) {
  return ask(message("write", std::pair("batch", std::move(batch))),
             [done = std::move(done)](const Result<Json>& answer) {
               const Result<bool> is_written = value_in<bool>(answer);
               if (!is_written) return done(fail(is_written.error()));
               done(*is_written
                        ? Result<>()
                        : fail(std::string(kStale), "That was changed elsewhere meanwhile."));
             });
}

Task<std::string_view> Bridge::read_asset(std::string_view name) {
  std::string& text = assets_[name];
  if (!text.empty()) co_return text;
  const Result<Json> fetched = co_await attempt(answer_to<Json>(
      [&](const auto& done) { return ask(message("asset", std::pair("name", name)), done); }));
  // Another call may have got it meanwhile, and be using it.
  if (text.empty() && fetched && fetched->is_string())
    text = fetched->get_ref<const std::string&>();
  co_return text;
}

Pending Bridge::Engine::search(SearchRequest request, Urgency urgency, Done done) {
  const Position position = request.line.position();
  SearchOrder order{
      .commands = {fmt::format("setoption name UCI_Chess960 value {}", position.is_chess960()),
                   fmt::format("setoption name MultiPV value {}", request.lines),
                   uci::position_command(request.line), uci::go_command(request)},
      .lane = urgency == Urgency::Play         ? "play"
              : urgency == Urgency::Review     ? "review"
              : urgency == Urgency::Spectators ? "spectators"
                                               : "advice",
      .takes_helpers = request.takes_helpers() && urgency != Urgency::Review,
      .wants_large_net = kind_ == kBuiltin && !request.is_handicapped,
      .analyst = kind_};
  if (kind_ == kBuiltin) {
    order.commands.insert(order.commands.begin(),
                          fmt::format("setoption name SmallNet value {}", request.is_handicapped));
  }
  if (request.starts_fresh) order.commands.insert(order.commands.begin(), "ucinewgame");
  return bridge_.ask(to_json(slot_of(order)),
                     [position, done = std::move(done)](const Result<Json>& output) {
                       done(read_report(position, value_in<Texts>(output)));
                     });
}

}  // namespace rookery
