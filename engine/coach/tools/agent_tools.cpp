// How a person's question reaches an agent, and the agent's answer the person.

#include <algorithm>

#include "coach/board_description.hpp"
#include "coach/checked_answer.hpp"
#include "coach/tools/parts.hpp"
#include "study/exercises/judging.hpp"

namespace rookery {
namespace {

/// What the page's agent says unasked.
constexpr Event<std::string> kRemarkEvent{"remark"};

std::string conversation_topic(const std::string& conversation) {
  return "conversation " + conversation;
}

bool is_on_relay(const Call& call) {
  return call.host.secrets != nullptr;
}

/// By what a page's agents on a relay can be found. In the page itself none of it is needed.
struct Audience {
  /// A secret of the page's.
  std::string conversation;
  std::string game_id;
  std::string exercise_id;

  void list(Fields& fields) {
    fields("conversation", conversation, rule::kId);
    fields("gameId", game_id, rule::kId);
    fields("exerciseId", exercise_id, rule::kId);
  }
};

/// The conversation's own, that of the agent whom the caller plays, and that of their tutor.
Task<Texts> topics_of(Coach& coach, Call& call, const Audience& audience) {
  if (audience.conversation.empty()) co_return bad_request("conversation is missing.");
  Texts topics = {conversation_topic(audience.conversation)};
  if (!audience.game_id.empty()) {
    const GameState game = (co_await coach.analyzer.play.table().open(audience.game_id))->state();
    const bool is_player =
        may(call.principal, Act::ActForSeat, ties_to(game->record(), call.principal));
    for (const Color side : kColors) {
      if (is_player && game->seat(side).kind == PlayerKind::Agent)
        topics.push_back(seat_topic(audience.game_id, side));
    }
  }
  if (!audience.exercise_id.empty()) {
    const Exercise exercise = co_await coach.study.find_exercise(call, {audience.exercise_id});
    topics.push_back(learner_topic(exercise.learner));
  }
  co_return topics;
}

struct AgentPresence {
  bool is_there;

  ROOKERY_FIELDS(is_there)
};

Task<AgentPresence> look_for_agent(Coach& coach, Call& call, const Audience& given) {
  const Texts topics = co_await topics_of(coach, call, given);
  co_return {std::any_of(topics.begin(), topics.end(), [&](const std::string& topic) {
    return call.host.questions.is_followed(topic, call.host.clock.now());
  })};
}

struct PersonsQuestion : Audience {
  std::string text;
  std::optional<ShownBoard> board;

  void list(Fields& fields) {
    Audience::list(fields);
    fields("text", text, rule::kQuestion.required());
    fields("board", board);
  }
};

Task<AskedQuestion> word_question(Coach& coach, Call& call, const PersonsQuestion& given) {
  co_return {given.conversation, given.text,
             co_await describe_view(coach.analyzer, call, given.board),
             is_on_relay(call) ? "Answer with reply {conversation, text}, in a few plain sentences "
                                 "with numbered moves. Then go on as before."
                               : "Answer with chess-reply, in a few plain sentences with numbered "
                                 "moves. Then go on as before."};
}

struct AgentsAnswer {
  std::string text;

  ROOKERY_FIELDS(text)
};

// The question is open for as long as the page waits here.
Task<AgentsAnswer> ask_agent(Coach& coach, Call& call, const PersonsQuestion& given) {
  Texts topics;
  if (is_on_relay(call)) topics = co_await topics_of(coach, call, given);
  const AskedQuestion told = co_await word_question(coach, call, given);
  AgentsAnswer answer;
  async::Wakeup answered;
  const auto deliver = [&](std::string text) {
    answer.text = std::move(text);
    answered.notify();
  };
  const auto entry = coach.questions.insert(coach.questions.begin(),
                                            {given.conversation, given.board, false, deliver});
  const Pending closes([&] { coach.questions.erase(entry); });
  const Pending posted = call.host.questions.post(told, std::move(topics));
  co_await answered;
  co_return answer;
}

struct PageReply {
  std::string conversation;
  std::string text;

  void list(Fields& fields) {
    fields("text", text, rule::kAnswer.about("Plain text, with numbered moves"));
  }
};

struct RelayReply : PageReply {
  void list(Fields& fields) {
    fields("conversation", conversation, rule::kId.required());
    fields("text", text, rule::kAnswer);
  }
};

struct ReplyOutcome {
  std::string_view outcome;
  IfAny<std::string_view> message;
  IfAny<AskedQuestion> question;

  ROOKERY_FIELDS(outcome, message, question)
};

Task<ReplyOutcome> wait_for_question(Call& call, std::string topic) {
  std::optional<AskedQuestion> question = call.hear_question(topic);
  if (!question && co_await beats(call.new_question(topic), call.patience()))
    question = call.hear_question(topic);
  if (question) co_return {.outcome = "question", .question = std::move(question)};
  co_return {"timeout", "No question yet. Call again to go on waiting."};
}

Coach::OpenQuestion* question_in(Coach& coach, const std::string& conversation) {
  for (Coach::OpenQuestion& question : coach.questions) {
    if (question.conversation == conversation) return &question;
  }
  return nullptr;
}

/// Fails with the false claims, but only once for each question.
Task<> require_truth(Coach& coach, Call& call, const PageReply& given) {
  const bool may_hear_facts =
      co_await is_agent_allowed(coach.analyzer.play, call, Assistance::Facts);
  const Coach::OpenQuestion* asked = question_in(coach, given.conversation);
  if (asked == nullptr || asked->was_corrected || !may_hear_facts) co_return;
  std::vector<ShownBoard> boards;
  if (call.shown) boards.push_back(*call.shown);
  if (asked->board) boards.push_back(*asked->board);
  const CheckedAnswer checked = co_await co_await offload(
      call.host.pool, [text = given.text, boards] { return CheckedAnswer::of(text, boards); });
  Coach::OpenQuestion* still_open = question_in(coach, given.conversation);
  if (checked.faults.empty() || still_open == nullptr) co_return;
  still_open->was_corrected = true;
  co_await fail("false_claims", checked.correction());
}

template <class Arguments>
Task<ReplyOutcome> reply(Coach& coach, Call& call, const Arguments& given) {
  // Whoever calls this wants questions, whatever the transport.
  call.takes_questions = true;
  if (trim(given.text).empty())
    co_return co_await wait_for_question(call, conversation_topic(given.conversation));
  co_await require_truth(coach, call, given);
  if (const Coach::OpenQuestion* asked = question_in(coach, given.conversation)) {
    std::function(asked->deliver)(given.text);
  } else if (is_on_relay(call)) {
    co_return conflict("No question is open in that conversation: it was answered or withdrawn.");
  } else {
    call.tab->publish(kRemarkEvent, given.text);
  }
  co_return {"shown", "Without text, this tool waits for the next question."};
}

}  // namespace

void add_agent_tools(Catalogue& catalogue) {
  catalogue.add_tool({"chess-reply", "board",
                      "Answer the person's question, or tell them something, beside the board. "
                      "False claims about the board come back to you once. Without text, wait for "
                      "a question.",
                      reply<PageReply>});
  catalogue.add_control({"coach.word", word_question});
  catalogue.add_control({.name = "coach.ask", .run = ask_agent, .is_remote = true});
  catalogue.add_event(kRemarkEvent);
}

void add_shared_coach(Catalogue& catalogue) {
  catalogue.add_tool({"reply", "play analysis library study",
                      "Answer a person's question. Without text, wait for one.",
                      reply<RelayReply>});
  catalogue.add_control({.name = "coach.findAgent", .run = look_for_agent, .is_remote = true});
}

}  // namespace rookery
