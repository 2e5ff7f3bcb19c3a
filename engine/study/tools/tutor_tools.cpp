// The tools that teach: lessons from a game, a tutor's words, and speech.

#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn_reader.hpp"
#include "study/exercises/lessons.hpp"
#include "study/tools/parts.hpp"
#include "study/tutor/plans.hpp"

namespace rookery {
namespace {

struct LessonRequest {
  Analyzer::ReviewRequest review;
  std::string job_id;
  std::string player;
  LessonOrder order;
  std::optional<double> timeout_seconds;

  void list(Fields& fields) {
    fields("pgn", review.pgn,
           rule::kDocument.about("Default: the analysis board, or the open game"));
    fields("game_id", review.game_id, rule::kGameId.about("A game played here, instead of pgn"));
    fields("job_id", job_id, rule::text(64, "A review's jobId, instead of pgn"));
    fields("game", review.game, rule::kGameNumber.about("Which game of the PGN, from 1"));
    fields("side", order.side, rule::kSide);
    fields("player", player, rule::kPlayerName.about("The learner's name in the game"));
    fields("least", order.least, rule::one_of("inaccuracy mistake blunder", "Default mistake"));
    fields("limit", order.limit, rule::between(1, LessonOrder().limit, "The worst come first"));
    fields("profile", review.effort.profile, rule::about("Default quick"));
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
  }
};

Task<std::string> review_one_game(Study& study, Call& call, Analyzer::ReviewRequest review) {
  constexpr std::size_t kEnough = std::size_t{1} << 18;
  const auto has_several = [head = review.pgn.substr(0, kEnough)] {
    return read_pgn(head).size() > 1;
  };
  if (review.game == 0 && co_await offload(call.host.pool, has_several)) {
    review.game = 1;
    call.warn("The PGN has several games, and this is the first. Give game for another.");
  }
  co_return co_await study.analyzer.start_review(call, std::move(review));
}

Result<Color> side_played_by(std::string_view player, Dictionary<std::string> tags) {
  for (const Color side : kColors) {
    if (equals_ignoring_case(tags[title_of(side)], player)) return side;
  }
  return bad_request("This game does not name " + in_quotes(player) + " as White or Black.");
}

Task<std::variant<GameLessons, JobView>> create_game_lessons(
    Study& study, Call& call, const ForLearner<LessonRequest>& given) {
  // A caller who may not use the learner is refused before the engine is put to work.
  const std::string learner = (co_await study.open(call, given.learner)).learner.name;
  std::string id = given.job_id;
  if (id.empty()) id = co_await review_one_game(study, call, given.review);
  JobView job = co_await study.analyzer.await_job(call, id, given.timeout_seconds);
  if (job.status.state != JobState::Done) {
    job.message = "The review is not done. Call create_game_lessons with this job_id.";
    co_return job;
  }
  if (!job.result || !job.result->one)
    co_return bad_request("That job is not the review of one game. Give pgn and game.");
  LessonOrder order = given.order;
  if (const std::string_view player = trim(given.player); !order.side && !player.empty())
    order.side = co_await side_played_by(player, job.result->one->summary.tags);
  GameLessons made;
  co_await study.change_learner(call, learner, [&](LearnerContext& context) {
    return assign_to(made, add_game_lessons(context, job, order));
  });
  call.tab->publish(kStudyEvent, {learner});
  co_return made;
}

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

  void list(Fields& fields) {
    position.list(fields);
    fields("intent", intent, rule::about("Default explain"));
    fields("move", move, rule::kMove.about("To review"));
    fields("candidates", candidates, rule::kMove.up_to(7).about("To compare"));
    fields("level", level, rule::between(1, kLastHint, "Of a hint outside an exercise"));
    fields("exercise_id", exercise_id, rule::kExerciseId);
    fields("profile", profile, rule::about("Default quick"));
    fields("learner", learner, rule::kLearner);
  }
};

struct TutorTurn {
  TutorIntent intent;
  std::string fen;
  Spread<Explanation> explanation;
  std::variant<PositionAnalysis, MoveEvaluation, Hint, PositionPlans> evidence;
  SpeechPlan speech;

  ROOKERY_FIELDS(intent, fen, explanation, evidence, speech)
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
  bool is_meant = false;
  const auto take_hint = [&](LearnerContext& context, Exercise& exercise) -> Task<> {
    is_meant = !given.position.is_given() ||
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
  catalogue.add_tool({"create_game_lessons", "study",
                      "Review a game and make its errors into lessons, due today, for "
                      "start_exercise. Give side or player, or you get both sides' errors.",
                      create_game_lessons, Tool::Changes, kNeedsEngine});
  catalogue.add_tool(
      {"tutor_turn", "study",
       "Short teaching text in the learner's style, with its engine evidence, arrows "
       "and a speech plan: explain a position, give both sides' plans, hint, compare candidates, "
       "or review a "
       "move (default the last). Without fen or moves it is about the latest "
       "exercise. An unsolved exercise only ever gets its next hint.",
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
