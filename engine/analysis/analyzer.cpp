#include "analysis/analyzer.hpp"

#include "analysis/board/board_tab.hpp"
#include "analysis/tools/parts.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"

namespace rookery {
namespace {

/// Callers with no identity cannot be told apart, so each of their calls takes its own turns.
std::uint64_t caller_number(const Call& call) {
  const std::string& identity = call.principal.identity_key;
  return identity.empty() ? reinterpret_cast<std::uintptr_t>(&call) : seed_from(identity);
}

Task<std::string> pgn_to_review(Play& play, const Call& call, const std::string& game_id) {
  if (!game_id.empty()) co_return co_await pgn_of_game(call, game_id, /*to_evaluate=*/true);
  const PgnGame& shown = call.tab->state<BoardTab>().board.game();
  const bool is_in_view = !call.shown || call.shown->kind != BoardKind::Game;
  if (is_in_view && !shown.tree.main_line().empty()) co_return write_pgn(shown);
  const Live live = OpenGame::of(*call.tab).live();
  if (!live) co_return bad_request("pgn is missing: give it, or a game_id.");
  if (live->game().require_chess()) co_await require_evaluation(live->game().shows_evaluation());
  co_return co_await play.pgn_of(live->state(), true);
}

}  // namespace

PositionAnalysis PositionAnalysis::of(const Analysis& analysis) {
  const Position& position = analysis.position;
  const SearchReport& report = analysis.report;
  return {.fen = to_fen(position),
          .turn = letter_for(position.turn()),
          .turn_name = title_of(position.turn()),
          .depth_reached = report.depth,
          .time_ms = report.elapsed,
          .nodes = report.nodes,
          .purpose = "coach",
          .skill_level = kStrongestSkill,
          .perspective_note = kPerspective,
          .evaluation = ScoreView::of({report.lines[0].score, position.turn()}),
          .lines = rank_lines(position, report.lines),
          .best_move = MoveView::of(position, report.lines[0].moves[0]),
          .engine = analysis.engine,
          .analysis_id = analysis.id.empty() ? std::nullopt : std::optional(analysis.id),
          .cached = analysis.was_cached,
          .reproducible = analysis.is_reproducible};
}

OpeningName OpeningName::of(const OpeningBook::Entry* opening) {
  if (opening == nullptr) return {};
  return {std::string(opening->eco), std::string(opening->name)};
}

Analyzer::Analyzer(Play& play_service, Ports lent) : play(play_service), ports(std::move(lent)) {
  play.host().services.lend(*this);
}

Task<PositionAnalysis> Analyzer::analyze(Call& call, Line line, Profile profile) {
  if (const auto outcome = line.outcome(DrawRule::Claim))
    co_return conflict("There is no move to find. " + describe(*outcome));
  co_await play.require(call, Assistance::Engine, false);
  auto [analyst, request] = co_await request_for(call, std::move(line), {profile});
  request.lines = analysts.settings.lines;
  const Analyses::SharedSearch search = analyses.begin(analyst, request);
  if (const auto found = co_await unless(call.patience(), search->result()))
    co_return PositionAnalysis::of(*found);
  (void)analyses.keep_running(search);
  co_return fail("capacity", "The engine has not answered yet. Ask again.");
}

Task<MoveEvaluation> Analyzer::compare(Call& call, Line before, std::vector<Move> moves,
                                       Profile profile) {
  co_await play.require(call, Assistance::Engine, false);
  auto [analyst, request] = co_await request_for(call, std::move(before), {profile});
  co_return co_await judge(analyst, std::move(request), std::move(moves));
}

Task<std::vector<ScoredLine>> Analyzer::search(const Call& call, Line line, std::uint64_t nodes,
                                               std::vector<Move> among) {
  co_await play.require(call, Assistance::Engine, false);
  SearchRequest request{.line = recent_part(line),
                        .budget = {.nodes = nodes, .time = analysts.settings.longest_search},
                        .lines = std::max(int(among.size()), 1),
                        .root_moves = std::move(among),
                        .starts_fresh = true,
                        .caller = caller_number(call)};
  co_return (co_await search_with(ports.builtin, std::move(request), Analyst::Urgency::Advice))
      .lines;
}

Task<std::string> Analyzer::start_review(Call& call, ReviewRequest request) {
  const Effort& effort = request.effort;
  if (request.pgn.empty()) request.pgn = co_await pgn_to_review(play, call, request.game_id);
  // Not within the braces, where a failure would leak the members that come before it.
  const AnalystKind analyst = co_await analysts.choose(effort.analyst);
  JobOrder order{std::move(request.pgn), effort.profile.value_or(Profile::Quick), analyst,
                 std::string(trim(request.player)), request.game};
  auto [narrow, selection] =
      co_await offload(play.host().pool, [whole = std::move(order)]() mutable {
        Result<Selection> games = select_games(whole);
        return std::pair(games ? narrowed(std::move(whole), *games) : JobOrder(), std::move(games));
      });
  co_return co_await jobs.submit(call.principal, std::move(narrow), co_await std::move(selection));
}

Task<JobView> Analyzer::await_job(Call& call, std::string id,
                                  std::optional<double> timeout_seconds) {
  Jobs::Answer job = co_await jobs.find(call.principal, id);
  if (job.status.is_active()) {
    co_await beats(jobs.until_ended(id), call.patience(timeout_seconds));
    job = co_await jobs.find(call.principal, id);
    if (job.status.state == JobState::Failed)
      co_return fail("engine_failed", job.status.problem + " The job " + id +
                                          " keeps its progress, and can be resumed.");
  }
  JobView view{job.status};
  if (job.status.is_active()) view.message = "Not done yet. Call analysis_job with this job_id.";
  if (job.result) view.result = *job.result;
  co_return view;
}

Result<std::pair<AnalystKind, SearchRequest>> Analyzer::request_for(const Call& call, Line line,
                                                                    const Effort& effort,
                                                                    int usual_depth) const {
  const AnalysisSettings& settings = analysts.settings;
  return analysts.choose(effort.analyst).map([&](AnalystKind analyst) {
    Budget budget{.depth = std::min(effort.depth.value_or(usual_depth), settings.deepest_search),
                  .time = settings.longest_search};
    if (effort.movetime_ms) {
      budget = {.depth = settings.deepest_search,
                .time = std::min<Milliseconds>(*effort.movetime_ms, settings.longest_search)};
    } else if (effort.profile && !effort.depth) {
      budget = settings.budget_of(*effort.profile, analyst);
    }
    return std::pair(
        analyst,
        SearchRequest{.line = std::move(line),
                      .budget = budget,
                      .starts_fresh = effort.reproducible.value_or(settings.is_reproducible),
                      .caller = caller_number(call)});
  });
}

PredictMove Analyzer::predictions_for(const Call& call) const {
  return [&predictor = play.predictor(), caller = caller_number(call)](Line line, int rating) {
    return predictor.predict(std::move(line), rating, Analyst::Urgency::Advice, caller);
  };
}

Task<PersonalAdvice> Analyzer::advice_for(const Call& call, std::optional<int> rating) const {
  auto* library = call.host.services.find<KeptGames>();
  if (!rating && library != nullptr)
    rating = (co_await attempt(library->rating_of(call))).value_or(std::nullopt);
  co_return PersonalAdvice{predictions_for(call), rating};
}

void add_analysis(Catalogue& catalogue) {
  for (const auto add : {add_search_tools, add_verdict_tool, add_advice_tools, add_notation_tools,
                         add_review_tools, add_commentary_tool, add_prediction_tool,
                         add_picture_tool, add_host_tools, add_board_tool, add_game_file_controls})
    add(catalogue);
  catalogue.add_event(kJobEvent);
}

}  // namespace rookery
