#pragma once

#include "table/preview.hpp"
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

/// Answers with the Game, and for a model with `text`.
void reply_with_game(const Visit& visit, std::string text);

/// Waits up to `timeout` for the visitor's move or the game's end, or with `heeds_offers` also for
/// a draw offer. Then it answers with the Turn, and for a model with `preface` before the news.
void reply_on_turn(const Visit& visit, Milliseconds timeout, bool heeds_offers,
                   const std::string& preface = {});

}  // namespace rookery
