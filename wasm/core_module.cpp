// The module with every feature that a page has.

#include <emscripten/bind.h>

#include "bridge.hpp"
#include "coach/coach.hpp"

namespace rookery {
namespace {

void add_other_features(Catalogue& catalogue) {
  for (const auto add : {add_page_extras, add_analysis, add_library, add_study, add_coach})
    add(catalogue);
}

template <class Answer>
Task<Answer> ask_host(Bridge& bridge, Json request, HearPiece hear = {}) {
  const Json answered = co_await answer_to<Json>(
      [&](const auto& done) { return bridge.ask(std::move(request), done, hear); });
  Answer answer;
  co_await read_json(answered, slot_of(answer));
  co_return answer;
}

Task<SeenBoard> read_picture(Bridge& bridge, std::string picture, std::optional<Color> bottom) {
  return ask_host<SeenBoard>(bridge, {{"kind", "picture"},
                                      {"picture", std::move(picture)},
                                      {"bottom", bottom ? name_of(*bottom) : ""}});
}

Task<SiteAnswer> ask_site(Bridge& bridge, ChessSite site, std::string path) {
  return ask_host<SiteAnswer>(
      bridge, {{"kind", "site"}, {"site", name_of(site)}, {"path", std::move(path)}});
}

Task<HttpHead> send_post(Bridge& bridge, HttpPost post, HearPiece hear) {
  Json request = to_json(slot_of(post));
  request["kind"] = "post";
  return ask_host<HttpHead>(bridge, std::move(request), std::move(hear));
}

struct Features {
  Bridge& bridge;
  Bridge::Engine external{bridge, "external", bridge.settings.external.value_or(EngineIdentity())};
  Analyzer analyzer{bridge.play,
                    {.builtin = bridge.builtin,
                     .external = bridge.settings.external ? &external : nullptr,
                     .read_picture = std::bind_front(read_picture, std::ref(bridge)),
                     .room = {.analyses = 5000, .surveys = 2000}}};
  Library library{analyzer,
                  {.ask_site = std::bind_front(ask_site, std::ref(bridge)),
                   .most_games = limits::kGamesInABrowser}};
  Study study{library, {.most_puzzles = limits::kPuzzlesInABrowser}};
  ModelClient models{bridge.host.clock, bridge.host.random,
                     std::bind_front(send_post, std::ref(bridge))};
  Coach coach{study, {.models = &models}};
  Pending shows_library =
      library.changed.listen([this] { bridge.tab->publish(kLibraryEvent, {}); });
  Pending shows_jobs = analyzer.jobs.changed().listen(
      [this](const JobStatus& job) { bridge.tab->publish(kJobEvent, job); });

  explicit Features(Bridge& owner) : bridge(owner) {
    // The other engine is a download, which waits until someone asks for it.
    analyzer.analysts.usual = AnalystKind::Builtin;
  }
};

std::string describe_tools() {
  Catalogue catalogue;
  add_page_play(catalogue);
  add_other_features(catalogue);
  return to_text(catalogue.describe());
}

}  // namespace

std::shared_ptr<void> link_features(Bridge& bridge) {
  add_other_features(bridge.catalogue);
  return std::make_shared<Features>(bridge);
}

EMSCRIPTEN_BINDINGS(rookery_catalogue) {
  emscripten::function("describeTools", &describe_tools);
}

}  // namespace rookery
