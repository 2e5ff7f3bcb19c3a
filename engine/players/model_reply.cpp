#include "players/model_reply.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr int kLostRepliesInARow = 3;

struct Loss {
  std::string_view what;
  std::string_view feedback;
};

Loss loss_of(ModelReply::Ending ending) {
  switch (ending) {
    case ModelReply::CutOff:
      return {"was cut off", "One was cut off before its move. Decide sooner."};
    case ModelReply::Refused:
      return {"was a refusal", "One was a refusal. This is only a board game."};
    case ModelReply::Unexplained:
    case ModelReply::Failed: return {"could not be used", "One could not be used."};
    default: return {"was empty", "One was empty."};
  }
}

/// The turn's replies that held no move, without those for which the provider may be to blame.
int own_lost_replies(const Deliberation& turn) {
  int count = 0;
  for (const auto ending : {ModelReply::Complete, ModelReply::CutOff, ModelReply::Refused})
    count += int(std::count(turn.feedback.begin(), turn.feedback.end(), loss_of(ending).feedback));
  return count;
}

ExternalPlayers::Answer on_lost_reply(const Game& game, const ModelReply& reply) {
  const Loss loss = loss_of(reply.ending);
  ExternalPlayers::Answer verdict{[usage = reply.usage, loss](Game& draft, Milliseconds now) {
    draft.charge(usage, std::string(loss.feedback));
    // Or a player could keep a lost game out of an arena's results by falling silent.
    const bool forfeits = draft.record().fixture &&
                          own_lost_replies(draft.record().deliberation) >= kLostRepliesInARow;
    return forfeits ? draft.forfeit(draft.turn(), now) : Result<>();
  }};
  const Usage& so_far = game.record().deliberation.usage;
  if ((so_far.replies - so_far.illegal_tries + 1) % kLostRepliesInARow == 0) {
    verdict.problem = fmt::format("{} replies held no move. The last {}{}.", kLostRepliesInARow,
                                  loss.what, reply.reason.empty() ? "" : " (" + reply.reason + ")");
  }
  return verdict;
}

Result<> play(Game& game, const Choice& choice, const std::string& model, Milliseconds now) {
  const Color side = game.turn();
  if (choice.resigns) return game.act(side, Action::Resign, now);
  if (choice.accepts_draw && game.record().draw_offer == ~side)
    return game.act(side, Action::AcceptDraw, now);
  if (choice.accepts_draw && game.claimable()) return game.act(side, Action::ClaimDraw, now);
  if (choice.move.empty()) return fail("illegal_move", "One named no move.");
  return game.move(side, {.move = choice.move, .comment = choice.comment, .model = model}, now);
}

}  // namespace

MoveReply MoveReply::read(const Game& game, ModelReply reply) {
  // Text that may have been broken off can end in any move.
  const bool is_whole = reply.ending == ModelReply::Complete;
  Choice choice = read_choice(reply.text, is_whole ? game.board().legal_moves() : Texts());
  return {std::move(reply), std::move(choice)};
}

ExternalPlayers::Answer verdict_on(const Game& game, MoveReply answer, int most_attempts) {
  ModelReply& reply = answer.said;
  const Choice& choice = answer.choice;
  reply.usage.replies = 1;
  if (reply.ending >= ModelReply::CutOff || trim(reply.text).empty())
    return on_lost_reply(game, reply);
  if (Game trial = game; reply.ending != ModelReply::Complete && !play(trial, choice, "", 0))
    return on_lost_reply(game, reply);
  return {[choice, reply = std::move(reply), most_attempts](Game& draft, Milliseconds now) {
    draft.charge(reply.usage);
    Result<> played = play(draft, choice, reply.model, now);
    if (played || played.error().code != "illegal_move") return played;
    draft.charge({.illegal_tries = 1}, played.error().message);
    const bool is_last = draft.record().deliberation.usage.illegal_tries >= most_attempts;
    return is_last ? draft.forfeit(draft.turn(), now) : Result<>();
  }};
}

ExternalPlayers::Answer verdict_on(const Game& game, const Setback& setback) {
  const bool asks_again = setback.is_unanswered && game.record().deliberation.usage.unanswered == 0;
  return {.problem = asks_again ? std::nullopt : std::optional(setback.message),
          .is_unanswered = setback.is_unanswered};
}

Usage estimate_of_move(const Game& game, std::int64_t prompt_tokens,
                       std::int64_t most_output_tokens) {
  constexpr std::int64_t kLeastOutput = 2000;
  const Usage& spent = game.record().spent[game.turn()];
  const std::int64_t requests = std::max(spent.replies + spent.unanswered, 1);
  // A long think is the likeliest to be broken off, so an average would be too little.
  const std::int64_t output = std::max(kLeastOutput, 2 * spent.output_tokens / requests);
  return {.input_tokens = prompt_tokens,
          .output_tokens = std::min(output, most_output_tokens),
          .unanswered = 1};
}

Result<> require_tokens(const Game& game, std::optional<std::int64_t> cap) {
  if (!cap || game.tokens_spent() < *cap) return {};
  return fail("capacity", fmt::format("This game has spent {} tokens, and its cap is {}.",
                                      game.tokens_spent(), *cap));
}

}  // namespace rookery
