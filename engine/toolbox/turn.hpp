#pragma once

#include "play/game/preview.hpp"
#include "toolbox/visit.hpp"

/// What the play tools answer with.
namespace rookery {

/// `detail`, which overrides what the caller usually gets.
[[nodiscard]] Parameter briefing_parameter();
[[nodiscard]] Detail detail_of(const Call& call);

/// The Turn: the game, whose move it is, and the briefing.
[[nodiscard]] Json turn_json(const Visit& visit);
[[nodiscard]] std::string briefing_of(const Visit& visit);
/// The board from the visitor's side, unless the call asked to be brief or to go without.
[[nodiscard]] std::optional<Scene> picture_of(const Visit& visit);
[[nodiscard]] bool wants_picture(const Call& call);

/// The call's `moves`, tried on a scratch board if the visitor may.
[[nodiscard]] Result<Preview> preview_for(const Visit& visit);

/// A line for each answer to the visitor's offers that they have not been told.
[[nodiscard]] std::string answers_for(const Visit& visit);
/// A move would decline an offer, so a player who has had no chance to consider one is told first.
[[nodiscard]] Result<> require_offers_heard(const Game& game, Color side);

/// Answers with the Game, and for a model with `text` and any news of offers.
void reply_with_game(const Visit& visit, const std::string& text);

/// Waits up to `timeout` for the visitor's move or the game's end, or for a seat's holder also for
/// an offer or an answer. Then it answers with the Turn, and for a model with `preface` before the
/// news.
void reply_on_turn(const Visit& visit, Milliseconds timeout, const std::string& preface = {});

}  // namespace rookery
