#include "bridge.hpp"

#include <chrono>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "search/uci_text.hpp"
#include "table/record_json.hpp"
#include "toolbox/game_json.hpp"

namespace rookery {
namespace {

/// An in-browser agent gives up on a call after 30 seconds.
constexpr Milliseconds kLongestWait = 25'000;

Result<SearchReport> read_report(const Position& position, const Json& output) {
  uci::ReportReader reader(position);
  for (const Json& line : output) reader.read(line.get_ref<const std::string&>());
  if (reader.report().lines.empty()) return fail("engine_failed", "The engine found no move.");
  return reader.report();
}

Notebook::Pages read_pages(const Json& answer) {
  Notebook::Pages pages;
  for (const Json& notes : answer) {
    std::vector<Note>& page = pages.emplace_back();
    for (const Json& note : notes) page.push_back({note[0], note[1]});
  }
  return pages;
}

}  // namespace

Bridge::Bridge(Send send, const Settings& settings)
    : send_(std::move(send)),
      random_(settings.seed),
      builtin_(*this, AnalystKind::Builtin, own_identity(), settings.review_width),
      external_(*this, AnalystKind::External, settings.external.value_or(EngineIdentity()),
                settings.review_width),
      toolbox_({*this, *this, builtin_, [this] { return random_.next(); }},
               {.archive = *this,
                .external = settings.external ? &external_ : nullptr,
                .read_picture = std::bind_front(&Bridge::read_picture, this)},
               {.notebook = *this,
                .fetch_supplies = [this](auto done) { return fetch_supplies(std::move(done)); },
                .most_puzzles = limits::kPuzzlesInABrowser},
               {.move_delay = settings.move_delay}, [this](Json event) {
                 send_(to_text({{"kind", "event"}, {"event", std::move(event)}}));
               }) {
  // The other engine is a download, which waits until someone asks for it.
  toolbox_.lab().analysts.usual = AnalystKind::Builtin;
}

void Bridge::call(int id, const std::string& tool, const std::string& arguments, bool is_person,
                  std::string attachment) {
  const auto reply = [this, id](const Reply& answer) {
    send_(fmt::format(R"({{"kind":"reply","id":{},"data":{}}})", id, to_text(answer.data)));
    calls_.erase(id);
  };
  const auto parsed = parse_request_json(arguments);
  if (!parsed) return reply(to_reply(parsed.error()));
  calls_.emplace(id, Pending());
  Pending pending = toolbox_.call(tool, *parsed, reply,
                                  {.usual_wait = kLongestWait,
                                   .longest_wait = kLongestWait,
                                   .is_person = is_person,
                                   .attachment = std::move(attachment)});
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

Pending Bridge::put(Shelf shelf, const std::string& key, std::string text,
                    std::function<void(Result<>)> done) {
  return withdrawable(
      ask({{"kind", "put"}, {"shelf", name_of(shelf)}, {"key", key}, {"text", std::move(text)}},
          [done = std::move(done)](const Result<Json>& written) {
            done(written.map([](const Json& /*nothing*/) {}));
          }));
}

Pending Bridge::get(Shelf shelf, const std::string& key,
                    std::function<void(Result<std::vector<std::string>>)> done) {
  return withdrawable(
      ask({{"kind", "get"}, {"shelf", name_of(shelf)}, {"key", key}},
          [done = std::move(done)](const Result<Json>& texts) {
            done(texts.map([](const Json& all) { return all.get<std::vector<std::string>>(); }));
          }));
}

Pending Bridge::read(const std::vector<Range>& ranges, std::function<void(Result<Pages>)> done) {
  Json asked = Json::array();
  for (const auto& [from, to, limit] : ranges) asked.push_back(Json::array({from, to, limit}));
  return withdrawable(
      ask({{"kind", "read"}, {"ranges", std::move(asked)}},
          [done = std::move(done)](const Result<Json>& pages) { done(pages.map(read_pages)); }));
}

Pending Bridge::write(const std::vector<Change>& changes, std::function<void(Result<bool>)> done) {
  Json asked = Json::array();
  for (const auto& [key, before, text] : changes) asked.push_back(Json::array({key, before, text}));
  return withdrawable(ask({{"kind", "write"}, {"changes", std::move(asked)}},
                          [done = std::move(done)](const Result<Json>& written) {
                            done(written.map([](const Json& held) { return held == true; }));
                          }));
}

Pending Bridge::fetch_supplies(std::function<void(Result<Supplies>)> done) {
  return withdrawable(
      ask({{"kind", "supplies"}}, [this, done = std::move(done)](const Result<Json>& texts) {
        if (!texts) return done(fail(texts.error()));
        supplies_ = texts->get<std::vector<std::string>>();
        done(Supplies{supplies_.at(0), supplies_.at(1), supplies_.at(2)});
      }));
}

Pending Bridge::read_picture(std::string picture, std::optional<Color> bottom, Answered done) {
  return withdrawable(ask({{"kind", "picture"},
                           {"picture", std::move(picture)},
                           {"bottom", bottom ? name_of(*bottom) : ""}},
                          std::move(done)));
}

Pending Bridge::Engine::search(SearchRequest request, Urgency urgency, Done done) {
  const Position position = request.line.position();
  std::vector<std::string> commands = {
      fmt::format("setoption name UCI_Chess960 value {}", position.is_chess960()),
      fmt::format("setoption name MultiPV value {}", request.lines),
      uci::position_command(request.line), uci::go_command(request)};
  if (request.starts_fresh) commands.insert(commands.begin(), "ucinewgame");
  const std::string_view lane = urgency == Urgency::Play     ? "play"
                                : urgency == Urgency::Review ? "review"
                                                             : "advice";
  return bridge_.withdrawable(bridge_.ask(
      {{"kind", "search"},
       {"commands", commands},
       {"lane", lane},
       {"takesHelpers", request.takes_helpers() && urgency != Urgency::Review},
       {"analyst", name_of(kind_)}},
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
