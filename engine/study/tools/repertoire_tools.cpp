// The tools that show, change and check a repertoire.

#include <cmath>

#include "study/repertoire/editing.hpp"
#include "study/repertoire/outline.hpp"
#include "study/repertoire/repertoire.hpp"
#include "study/tools/parts.hpp"
#include "study/transfer/batches.hpp"

namespace rookery {
namespace {

/// The source of the moves that are added one line at a time.
constexpr std::string_view kOwnLines = "My own lines";

/// Gives `work` the learner's moves. It may run on a pool.
template <class Work>
auto with_moves(LearnerContext& context, const Work& work) {
  return context.summarize(
      {context.range(KeySpace::Repertoire)},
      [work](const Store::Pages& pages) { return work(prepared_moves_in(pages[0])); });
}

struct RepertoireQuery : StudyLineArguments {
  bool exports = false;
  std::optional<Color> side;
  std::string chapter;

  void list(Fields& fields) {
    StudyLineArguments::list(fields);
    fields("export", exports, rule::about("Also all its lines as pgn, or side's or chapter's"));
    fields("side", side, rule::kSide);
    fields("chapter", chapter, rule::kChapter);
  }
};

Task<RepertoireView> get_repertoire(Study& study, Call& call,
                                    const ForLearner<RepertoireQuery>& given) {
  const Line line = co_await given.line(call);
  LearnerContext context = co_await study.open(call, given.learner);
  RepertoireView view = co_await repertoire_at(context, line.position());
  if (given.exports) {
    view.pgn =
        co_await with_moves(context, [side = given.side, name = given.chapter](const auto& moves) {
          return pgn_of(moves, side, name);
        });
  }
  co_return view;
}

enum class EditAction : std::uint8_t { Add, Remove };
constexpr std::array<std::string_view, 2> names_of(EditAction /*tag*/) {
  return {"add", "remove"};
}

struct RepertoireEdit : StudyLineArguments {
  Color side = White;
  EditAction action = EditAction::Add;
  std::string chapter;
  std::optional<std::string> comment;

  void list(Fields& fields) {
    StudyLineArguments::list(fields);
    fields("side", side, rule::kSide.required());
    fields("action", action, rule::about("Default add"));
    fields("chapter", chapter, rule::text(kLongestChapterName, "To add the line to"));
    fields("comment", comment, rule::text(2000, "On the line's last move").even_empty());
  }
};

struct EditResult {
  int added = 0;
  int removed = 0;
  std::vector<LosingMove> losing_moves;

  ROOKERY_FIELDS(added, removed, losing_moves)
};

Task<int> add_line(const Call& call, const Line& line, BookMove pattern) {
  const auto game = std::make_shared<PgnGame>(PgnGame::from_line(line));
  // Whatever a file has in the same position stays the main line.
  int order = kLargestCount - int(line.moves().size());
  ImportBatch batch;
  for (GameEntries entries(game, std::move(pattern)); auto entry = entries.next(order++);)
    batch.entries.push_back(std::move(*entry));
  co_return (co_await store_batch(call, std::move(batch))).added;
}

Task<EditResult> edit_repertoire(Study& study, Call& call,
                                 const ForLearner<RepertoireEdit>& given) {
  const Line line = co_await given.line(call);
  if (line.moves().empty()) co_return bad_request("moves is missing: give the line.");
  LearnerContext looking = co_await study.open(call, given.learner);
  const std::string& learner = looking.learner.name;
  EditResult result;
  if (given.action == EditAction::Remove) {
    co_await study.change_learner(call, learner, [&](LearnerContext& context) {
      return assign_to(result.removed, remove_move(context, line, given.side));
    });
    if (result.removed == 0) co_return fail("not_found", "The repertoire does not have that move.");
  } else {
    BookMove pattern{.learner = learner, .side = given.side};
    pattern.source = kOwnLines;
    const std::string chapter = on_one_line(given.chapter);
    pattern.chapters = {chapter.empty() ? pattern.source : chapter};
    // A note on a file's move must not keep that move once the file has dropped it.
    if (!chapter.empty() || !co_await is_prepared(looking, line, given.side))
      result.added = co_await add_line(call, line, pattern);
    if (given.comment) {
      co_await study.change_learner(call, learner, [&](LearnerContext& context) {
        return comment_on_move(context, line, given.side, on_one_line(*given.comment));
      });
    }
    // The line is stored, and that has to be told even if the engine is busy.
    if (const auto checked = co_await attempt(check_line(study, call, line, given.side)))
      result.losing_moves = checked->losing_moves;
  }
  call.tab->publish(kStudyEvent, {learner});
  co_return result;
}

struct CheckRequest {
  std::optional<Color> side;
  std::optional<double> timeout_seconds;

  void list(Fields& fields) {
    fields("side", side, rule::kSide);
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
  }
};

struct GapView {
  Spread<RepertoirePlace> place;
  /// Percentages: of the opponents who get to that position, and of all games with that colour.
  int played_by;
  double of_games;

  ROOKERY_FIELDS(place, played_by, of_games)
};

struct RepertoireCheck {
  Spread<MoveCheck> moves;
  /// For each side, the most frequent first.
  std::vector<GapView> gaps;

  ROOKERY_FIELDS(moves, gaps)
};

std::vector<GapView> gap_views(const std::vector<PreparedMove>& moves, std::optional<Color> side,
                               const Opponents& opponents) {
  std::vector<GapView> views;
  for (const Color color : kColors) {
    if (side.value_or(color) != color) continue;
    const RepertoireGraph graph(moves, {color});
    for (const Gap& gap : gaps_in(graph, opponents))
      views.push_back({RepertoirePlace::of(color, graph.line_to(gap.at).after(gap.reply)),
                       int(std::lround(100 * gap.share)),
                       std::round(1000 * gap.share_of_games) / 10});
  }
  return views;
}

Task<RepertoireCheck> check_repertoire(Study& study, Call& call,
                                       const ForLearner<CheckRequest>& given) {
  LearnerContext context = co_await study.open(call, given.learner);
  RepertoireCheck check{co_await check_moves(study, call, context, given.side, kLargestCount,
                                             call.patience(given.timeout_seconds))};
  const Opponents opponents = co_await study.opponents_of(context.learner);
  check.gaps = co_await with_moves(context, [side = given.side, opponents](const auto& moves) {
    return gap_views(moves, side, opponents);
  });
  co_return check;
}

struct TreeRequest : RepertoirePart {
  void list(Fields& fields) {
    fields("side", side, rule::kSide.required());
    fields("chapter", chapter, rule::kChapter);
  }
};

Task<RepertoireTree> show_tree(Study& study, Call& call, const TreeRequest& given) {
  LearnerContext context = co_await study.open(call, "");
  const Opponents opponents = co_await study.opponents_of(context.learner);
  co_return co_await with_moves(context, [part = given, opponents](const auto& moves) {
    return tree_of(moves, part, opponents);
  });
}

struct GameDepartures {
  std::vector<Departure> departures;

  ROOKERY_FIELDS(departures)
};

/// A review says this too, but the repertoire may have changed since.
Task<GameDepartures> find_departures(Study& study, Call& call, const StudyLineArguments& given) {
  const Line game = co_await given.line(call);
  co_return {co_await study.departures(call, "", game)};
}

}  // namespace

void add_repertoire_tools(Catalogue& catalogue) {
  catalogue.add_tool({"get_repertoire", "study",
                      "The moves that the learner has prepared in a position, with their sources "
                      "and notes, and the repertoire's size and chapters.",
                      get_repertoire, Tool::Reads, kNeedsEngine});
  catalogue.add_tool({"edit_repertoire", "study",
                      "Add a line to side's repertoire, and hear if a move of it loses. Or remove "
                      "the line's last move, with all that only it leads to.",
                      edit_repertoire, Tool::Destroys, kNeedsEngine});
  catalogue.add_tool({"check_repertoire", "study",
                      "The prepared moves that lose, and the gaps: replies that people of the "
                      "learner's rating play and that have no answer. While moves are unchecked, "
                      "call again.",
                      check_repertoire, Tool::Reads, kNeedsEngine});
  catalogue.add_control({"study.tree", show_tree});
  catalogue.add_control({"study.departures", find_departures});
}

}  // namespace rookery
