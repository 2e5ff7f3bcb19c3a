// The tools that look up openings.

#include "notation/move_writer.hpp"
#include "study/openings/explorer.hpp"
#include "study/tools/parts.hpp"

namespace rookery {
namespace {

struct OpeningQuery : StudyLineArguments {
  std::string query;

  void list(Fields& fields) {
    StudyLineArguments::list(fields);
    fields("query", query, rule::text(100, "Instead, search names and codes"));
  }
};

struct OpeningMatches {
  std::vector<OpeningMatch> matches;

  ROOKERY_FIELDS(matches)
};

Task<std::variant<OpeningReport, OpeningMatches>> find_opening(
    Study& study, Call& call, const ForLearner<OpeningQuery>& given) {
  const Line line = co_await given.line(call);
  // Openings are everyone's, so no learner is opened.
  LearnerContext context{call, *co_await study.starter()};
  if (given.query.empty()) co_return co_await explore(context, line);
  co_return OpeningMatches{co_await openings_matching(context, given.query)};
}

struct LineToName : StudyLineArguments {
  void list(Fields& fields) {
    StudyLineArguments::list(fields);
    fields("variant", variant, rule::kChessVariant);
  }
};

struct NamedLine {
  Spread<OpeningName> opening;
  Texts san;
  StudyBoard board;

  ROOKERY_FIELDS(opening, san, board)
};

Task<NamedLine> name_line(Study& study, Call& call, const LineToName& given) {
  const Line line = co_await given.line(call);
  const SharedBook book = co_await study.analyzer.play.openings();
  co_return {OpeningName::of(book->along(line.start(), line.moves())),
             line_to_san(line.start(), line.moves()), StudyBoard::of(line)};
}

}  // namespace

Task<Line> StudyLineArguments::line(Call& call) const {
  if (fen.empty() && !place.is_given() && (moves || !co_await line_in_view(call)))
    co_return read_line("", join(moves.value_or(Texts()), ","));
  const LineArguments given{fen, moves.value_or(Texts()), variant, place};
  co_return co_await given.line(call);
}

void StudyLineArguments::list(Fields& fields) {
  fields("fen", fen, rule::kFen.about("Default: the standard start"));
  place.list(fields);
  fields("moves", moves, rule::kLine.even_empty().about("Played from there; SAN or UCI"));
}

void add_opening_tools(Catalogue& catalogue) {
  catalogue.add_tool({"find_opening", "study",
                      "The ECO code and name of a position, by any order of moves, with its known "
                      "continuations, plans (advice) and imported statistics. A listed move is "
                      "known, which does not make it good.",
                      find_opening, Tool::Reads, kNeedsEngine});
  catalogue.add_control({"study.opening", name_line});
}

}  // namespace rookery
