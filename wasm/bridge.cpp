#include "bridge.hpp"

#include <chrono>

#include <fmt/core.h>

#include "search/uci_text.hpp"
#include "table/record_json.hpp"
#include "toolbox/snapshot.hpp"

namespace rookery {
namespace {

Result<SearchReport> read_report(const Position& position, const Json& output) {
  uci::ReportReader reader(position);
  for (const Json& line : output) reader.read(line.get_ref<const std::string&>());
  if (reader.report().lines.empty()) return fail("engine_failed", "The engine found no move.");
  return reader.report();
}

}  // namespace

Bridge::Bridge(Send send, std::uint64_t seed, Milliseconds move_delay)
    : send_(std::move(send)),
      random_(seed),
      toolbox_({*this, *this, *this, [this] { return random_.next(); }}, {.move_delay = move_delay},
               [this](Json event) {
                 send_(to_text({{"kind", "event"}, {"event", std::move(event)}}));
               }) {}

void Bridge::call(int id, const std::string& tool, const std::string& arguments) {
  const auto reply = [this, id](const Reply& answer) {
    send_(fmt::format(R"({{"kind":"reply","id":{},"data":{}}})", id, to_text(answer.data)));
    calls_.erase(id);
  };
  const auto parsed = parse_json(arguments);
  if (!parsed) return reply(to_reply(parsed.error()));
  calls_.emplace(id, Pending());
  Pending pending = toolbox_.call(tool, *parsed, reply);
  if (const auto open = calls_.find(id); open != calls_.end()) open->second = std::move(pending);
}

void Bridge::cancel(int id) {
  const auto dropped = calls_.extract(id);
}

void Bridge::answer(int id, const std::string& json) {
  const auto request = requests_.extract(id);
  if (!request) return;
  request.mapped()(parse_json(json).and_then([](Json value) -> Result<Json> {
    if (value.contains("isError")) return fail(value["error"], value["message"]);
    return value;
  }));
}

Milliseconds Bridge::now() {
  const auto time = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

Pending Bridge::after(Milliseconds delay, std::function<void()> callback) {
  return withdrawable(
      ask({{"kind", "timer"}, {"delay", delay}},
          [callback = std::move(callback)](const Result<Json>& /*nothing*/) { callback(); }));
}

void Bridge::save(const Game& game, std::function<void(Result<>)> done) {
  ask({{"kind", "save"}, {"record", record_to_json(game.record())}, {"summary", summary_of(game)}},
      [done = std::move(done)](const Result<Json>& saved) {
        done(saved.map([](const Json& /*nothing*/) {}));
      });
}

void Bridge::load(const std::string& id, std::function<void(Result<GameRecord>)> done) {
  ask({{"kind", "load"}, {"gameId", id}}, [done = std::move(done)](const Result<Json>& stored) {
    done(stored.and_then(record_from_json));
  });
}

Pending Bridge::search(SearchRequest request, Urgency urgency, Analyst::Done done) {
  const Position position = request.line.position();
  const std::vector<std::string> commands = {
      fmt::format("setoption name UCI_Chess960 value {}", position.is_chess960()),
      fmt::format("setoption name MultiPV value {}", request.lines),
      uci::position_command(request.line), uci::go_command(request)};
  return withdrawable(
      ask({{"kind", "search"}, {"commands", commands}, {"urgent", urgency == Urgency::Play}},
          [position, done = std::move(done)](const Result<Json>& output) {
            done(output.and_then([&](const Json& lines) { return read_report(position, lines); }));
          }));
}

int Bridge::ask(Json request, Answered answered) {
  const int id = ++last_request_;
  request["id"] = id;
  requests_.emplace(id, std::move(answered));
  send_(to_text(request));
  return id;
}

Pending Bridge::withdrawable(int id) {
  return Pending([this, id] {
    if (requests_.extract(id)) send_(to_text({{"kind", "withdraw"}, {"id", id}}));
  });
}

}  // namespace rookery
