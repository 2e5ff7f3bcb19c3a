#include "analysis/uci_analyst.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/log.hpp"
#include "host/secrets.hpp"

namespace rookery {
namespace {

/// For one caller, and for all together.
constexpr std::size_t kLongestOwnQueue = 128;
constexpr std::size_t kLongestQueue = 1024;
/// Beyond the workers, for callers who would otherwise wait behind someone else's long search.
constexpr std::size_t kSpareProcesses = 2;

bool is_background(Analyst::Urgency urgency) {
  return urgency < Analyst::Urgency::Advice;
}

Result<UciClient> start_engine(const UciAnalystSettings& settings) {
  auto engine = UciClient::start({.command = {settings.program}, .patience = settings.patience});
  if (!engine) return engine;
  engine->set_if_offered("Threads", std::to_string(settings.threads));
  engine->set_if_offered("Hash", std::to_string(settings.hash_megabytes));
  engine->set_if_offered("OwnBook", "false");
  if (!settings.syzygy_path.empty()) engine->set_if_offered("SyzygyPath", settings.syzygy_path);
  return engine;
}

Result<SearchReport> checked(SearchReport report, const SearchRequest& request) {
  if (report.lines.empty()) return fail("engine_failed", "The engine gave no score.");
  const std::vector<Move>& allowed = request.root_moves;
  if (!allowed.empty() && std::count(allowed.begin(), allowed.end(), report.lines[0].moves[0]) == 0)
    return fail("engine_failed", "The engine ignores searchmoves.");
  return report;
}

}  // namespace

Result<std::unique_ptr<UciAnalyst>> UciAnalyst::start(EventLoop& loop,
                                                      const UciAnalystSettings& settings) {
  auto first = start_engine(settings);
  const auto digest = first ? digest_of_file(find_program(settings.program)) : fail(first.error());
  if (!digest)
    return fail(digest.error().code, "STOCKFISH_PATH cannot be used. " + digest.error().message);
  return std::make_unique<UciAnalyst>(loop, settings, std::move(*first), *digest);
}

UciAnalyst::UciAnalyst(EventLoop& loop, const UciAnalystSettings& settings, UciClient first,
                       std::string digest)
    : loop_(loop),
      settings_(settings),
      identity_{first.name(), std::move(digest)},
      threads_(loop, {settings.workers + kSpareProcesses, settings.workers + kSpareProcesses}) {
  idle_.push_back(std::move(first));
}

UciAnalyst::~UciAnalyst() {
  for (const auto& search : running_) {
    search->is_cancelled = true;
    search->work = {};
  }
}

std::size_t UciAnalyst::review_width() const {
  return std::max<std::size_t>(settings_.workers - 1, 1);
}

Pending UciAnalyst::search(SearchRequest request, Urgency urgency, Done done) {
  const bool is_full =
      queue_.size() >= kLongestQueue || count_of(request.caller, queue_) >= kLongestOwnQueue;
  if (is_full && !is_background(urgency)) {
    return loop_.after(0, [done = std::move(done)] {
      done(fail("capacity", "The engine has too much to do. Try again soon."));
    });
  }
  const auto search = std::make_shared<Search>();
  search->request = std::move(request);
  search->urgency = urgency;
  search->done = std::move(done);
  queue_.push_back(search);
  dispatch();
  return Pending([this, search] {
    search->is_cancelled = true;
    search->done = nullptr;
    queue_.remove(search);
  });
}

std::size_t UciAnalyst::count_of(std::uint64_t caller, const Searches& searches) {
  return std::size_t(std::count_if(searches.begin(), searches.end(), [&](const auto& search) {
    return search->request.caller == caller;
  }));
}

bool UciAnalyst::has_room_for(const Search& search) const {
  if (!is_background(search.urgency)) {
    const bool gets_spare = count_of(search.request.caller, running_) == 0;
    return running_.size() < settings_.workers + (gets_spare ? kSpareProcesses : 0);
  }
  const auto in_background = std::count_if(running_.begin(), running_.end(), [](const auto& other) {
    return is_background(other->urgency);
  });
  return running_.size() < settings_.workers && std::size_t(in_background) < review_width();
}

void UciAnalyst::dispatch() {
  const auto goes_before = [this](const auto& a, const auto& b) {
    if (a->urgency != b->urgency) return a->urgency > b->urgency;
    return count_of(a->request.caller, running_) < count_of(b->request.caller, running_);
  };
  while (!queue_.empty()) {
    const auto next = std::min_element(queue_.begin(), queue_.end(), goes_before);
    if (!has_room_for(**next)) return;
    running_.splice(running_.end(), queue_, next);
    begin(running_.back());
  }
}

// A cancelled search keeps its place until the engine has stopped.
void UciAnalyst::begin(const std::shared_ptr<Search>& search) {
  if (!idle_.empty()) {
    search->engine = std::move(idle_.back());
    idle_.pop_back();
  }
  const auto finish = [this, search](const Result<>& ran) {
    search->work = {};
    running_.remove(search);
    auto engine = std::exchange(search->engine, std::nullopt);
    if (engine && idle_.size() < settings_.workers) idle_.push_back(std::move(*engine));
    if (const Done done = std::exchange(search->done, nullptr))
      done(ran.and_then([&] { return std::move(search->report); }));
    dispatch();
  };
  search->work = threads_.run([this, search] { run(*search); }, finish);
}

void UciAnalyst::run(Search& search) const {
  for (int attempt = 0; attempt < 2 && !search.is_cancelled; ++attempt) {
    if (!search.engine) {
      auto started = start_engine(settings_);
      if (!started) return void(search.report = fail(started.error()));
      search.engine = std::move(*started);
    }
    // Threads race, so only one gives an answer that can be reproduced.
    const bool narrows = search.request.starts_fresh && settings_.threads > 1;
    if (narrows) search.engine->set_if_offered("Threads", "1");
    auto answer = search.engine->analyze(search.request, search.is_cancelled);
    if (narrows) search.engine->set_if_offered("Threads", std::to_string(settings_.threads));
    if (answer) return void(search.report = checked(std::move(*answer), search.request));
    search.engine.reset();
    if (answer.error().code == "bad_request") {
      return void(search.report = bad_request(answer.error().message +
                                              " The builtin analyst takes any legal position."));
    }
    log::write(log::Level::Warn, "engine replaced", {{"error", answer.error().message}});
    search.report = fail("engine_failed", fmt::format("{} failed twice. {}", identity_.name,
                                                      answer.error().message));
  }
}

}  // namespace rookery
