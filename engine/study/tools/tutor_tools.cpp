// The tools that give a tutor's words, and speak them.

#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "study/exercises/lessons.hpp"
#include "study/tools/parts.hpp"
#include "study/tutor/plans.hpp"

namespace rookery {
namespace {

enum class TutorIntent : std::uint8_t { Explain, Plan, Hint, Compare, Review };
constexpr std::array<std::string_view, 5> names_of(TutorIntent /*tag*/) {
  return {"explain", "plan", "hint", "compare", "review"};
}

struct TutorRequest : Study::ExerciseChoice {
  StudyLineArguments position;
  TutorIntent intent = TutorIntent::Explain;
  std::string move;
  Texts candidates;
  int level = 1;
  Profile profile = Profile::Quick;
  /// Only there for the schema: it is read before any handler runs.
  std::optional<Detail> detail;

  void list(Fields& fields) {
    position.list(fields);
    fields("intent", intent, rule::about("Default explain"));
    fields("move", move, rule::kMove.about("To review"));
    fields("candidates", candidates, rule::kMove.up_to(7).about("To compare"));
    fields("level", level, rule::between(1, kLastHint, "Of a hint outside an exercise"));
    fields("exercise_id", exercise_id, rule::kExerciseId);
    fields("profile", profile, rule::about("Default quick"));
    fields("learner", learner, rule::kLearner);
    fields("detail", detail, rule::about("full adds the evidence and a speech plan"));
  }
};

struct TutorTurn {
  TutorIntent intent;
  std::string fen;
  Spread<Explanation> explanation;
  std::variant<PositionAnalysis, MoveEvaluation, Hint, PositionPlans> evidence;
  SpeechPlan speech;

  ROOKERY_FIELDS_WITH_EXTRAS("evidence speech", intent, fen, explanation, evidence, speech)
};

constexpr Event<TutorTurn> kTutorEvent{"tutor"};
constexpr Event<SpeechPlan> kSpeechEvent{"speech"};

/// Answers one call of `tutor_turn`.
struct Tutor {
  Study& study;
  Call& call;
  const TutorRequest& given;
  LearnerContext context;

  [[nodiscard]] TutorTurn say(const Position& position, const Explanation& words,
                              decltype(TutorTurn::evidence) evidence) const {
    TutorTurn turn{given.intent, to_exact_fen(position), words, std::move(evidence),
                   SpeechPlan::of(words.text, position, context.learner.profile)};
    call.tab->publish(kTutorEvent, turn);
    return turn;
  }

  [[nodiscard]] TutorTurn give_hint(const Assignment& assignment, const Line& solution,
                                    int level) const {
    const Hint hint = Hint::of(assignment, solution, level);
    Explanation words{hint.text};
    if (hint.arrow) words.arrows.push_back({*hint.arrow, ArrowColor::Green});
    return say(solution.start(), words, hint);
  }

  /// Without `texts`, the line's last move.
  Task<TutorTurn> judge_moves(Line line, const Texts& texts) {
    std::vector<Move> moves;
    for (const std::string& text : texts)
      moves.push_back(co_await read_move(line.position(), text));
    if (moves.empty()) {
      if (line.moves().empty())
        co_return bad_request("There is no move to judge: give move, or candidates.");
      moves = {line.moves().back()};
      line = line.prefix(line.moves().size() - 1);
    }
    const MoveEvaluation found = co_await study.analyzer.compare(call, line, moves, given.profile);
    co_return say(line.position(), explain_candidates(context.learner.profile, found), found);
  }

  /// A repertoire or a guided lesson has chosen the move, and the engine may like another as well.
  Task<TutorTurn> explain_last_move(Line line) {
    const std::vector<Move> last = {line.moves().back()};
    line = line.prefix(line.moves().size() - 1);
    const MoveEvaluation found = co_await study.analyzer.compare(call, line, last, given.profile);
    co_return say(line.position(), explain_set_move(context.learner.profile, found), found);
  }

  Task<TutorTurn> discuss(Line line, const Texts& moves) {
    if (given.intent >= TutorIntent::Compare) co_return co_await judge_moves(line, moves);
    if (given.intent == TutorIntent::Plan) {
      const PositionPlans plans =
          co_await find_plans(study.analyzer, call, context, line, given.profile);
      co_return say(line.position(), explain_plans(plans, line.position()), plans);
    }
    const PositionAnalysis found = co_await study.analyzer.analyze(call, line, given.profile);
    if (given.intent == TutorIntent::Explain)
      co_return say(line.position(), co_await explain_position(context, line.position(), found),
                    found);
    const Assignment assignment = position_assignment(line, found);
    co_return give_hint(assignment, *continued(Line(line.position()), assignment.solution),
                        given.level);
  }
};

// Whatever is asked about a position that is still to be solved, the answer is its next hint.
Task<TutorTurn> tutor_turn(Study& study, Call& call, const TutorRequest& given) {
  const Line line = co_await given.position.line(call);
  Tutor tutor{study, call, given, co_await study.open(call, given.learner)};
  const bool names_position =
      given.position.is_given() || (call.shown && call.shown->kind != BoardKind::Exercise);
  bool is_meant = false;
  const auto take_hint = [&](LearnerContext& context, Exercise& exercise) -> Task<> {
    is_meant = !names_position ||
               (!exercise.is_done && exercise.line().position().key() == line.position().key());
    if (is_meant && !exercise.is_done) co_await exercise.take_hint(context);
  };
  const Result<Exercise> exercise = co_await attempt(study.change_exercise(call, given, take_hint));
  if (!exercise && (!given.exercise_id.empty() || exercise.error().code != "not_found"))
    co_return fail(exercise.error());
  Texts moves = given.candidates;
  if (!given.move.empty()) moves.insert(moves.begin(), given.move);
  if (!exercise || !is_meant) co_return co_await tutor.discuss(line, moves);
  if (!exercise->is_done)
    co_return tutor.give_hint(exercise->assignment, exercise->solution(), exercise->hints);
  const bool is_about_answer = given.intent == TutorIntent::Explain ||
                               (given.intent >= TutorIntent::Compare && moves.empty());
  if (exercise->assignment.is_exact() && is_about_answer)
    co_return co_await tutor.explain_last_move(exercise->line());
  if (moves.empty()) moves.emplace_back(split_words(exercise->played)[0]);
  co_return co_await tutor.discuss(exercise->setting(), moves);
}

struct SpeechRequest {
  StudyLineArguments position;
  std::string text;
  bool audio = true;

  void list(Fields& fields) {
    position.list(fields);
    fields("text", text, rule::text(2000).required());
    fields("audio", audio, rule::about("false: only the words"));
  }
};

struct SpeechAudio {
  std::string base64;
  std::string_view mime_type = "audio/wav";

  ROOKERY_FIELDS(mime_type, base64)
};

struct Speech {
  /// The audio, or why there is none.
  struct Voiced {
    std::optional<SpeechAudio> audio;
    IfAny<std::string> message;

    ROOKERY_FIELDS(audio, message)
  };

  Spread<SpeechPlan> plan;
  Spread<std::optional<Voiced>> voiced;

  ROOKERY_FIELDS(plan, voiced)
};

Task<Speech> speak(Study& study, Call& call, const ForLearner<SpeechRequest>& given) {
  const Line line = co_await given.position.line(call);
  if (trim(given.text).empty()) co_return bad_request("text is empty.");
  const LearnerProfile profile = (co_await study.open(call, given.learner)).learner.profile;
  const auto position = given.position.is_given() ? std::optional(line.position()) : std::nullopt;
  Speech speech{SpeechPlan::of(given.text, position, profile)};
  call.tab->publish(kSpeechEvent, speech.plan);
  if (study.ports.voice == nullptr || !given.audio) co_return speech;
  Texts sentences;
  for (const SpeechSegment& segment : speech.plan.segments) sentences.push_back(segment.text);
  Result<std::string> sound = co_await attempt(answer_to<std::string>([&](const auto& done) {
    return study.ports.voice->speak(join(sentences, "\n"), profile, done);
  }));
  speech.voiced = sound ? Speech::Voiced{SpeechAudio{std::move(*sound)}}
                        : Speech::Voiced{.message = sound.error().message};
  co_return speech;
}

}  // namespace

void add_tutor_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"tutor_turn", "study",
       "Short teaching text in the learner's style, with arrows: explain a position, give both "
       "sides' plans, hint, compare candidates, or review a move (default the last). Without fen "
       "or moves it is about the board that is showing, or the latest exercise. An unsolved "
       "exercise only ever gets its next hint.",
       tutor_turn, Tool::Changes, kNeedsEngine});
  catalogue.add_tool({"speak", "study",
                      "Say text aloud, with its moves as unambiguous words. The page speaks it; a "
                      "relay returns WAV audio if it has espeak-ng. Give the position that the "
                      "moves are played from.",
                      speak, Tool::Reads});
  catalogue.add_event(kTutorEvent);
  catalogue.add_event(kSpeechEvent);
}

}  // namespace rookery
