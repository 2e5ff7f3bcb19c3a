#include "arena/player_setup.hpp"

#include "arena/scale.hpp"
#include "base/text.hpp"
#include "play/player_spec.hpp"
#include "players/prompts.hpp"

namespace rookery {

Result<Entrant> read_entrant(std::string_view spec) {
  if (equals_ignoring_case(trim(spec), "random")) return Entrant{random_player()};
  return read_player_spec(spec).map([](Seat seat) { return Entrant{std::move(seat)}; });
}

void note_endpoint(Entrant& entrant, const ModelEndpoint& endpoint) {
  const ExternalPlayer& model = *entrant.seat.external;
  entrant.setup.endpoint = endpoint.url;
  entrant.setup.max_tokens = endpoint.output_limit(model);
  if (const auto price = endpoint.prices.price_of(model.model))
    entrant.setup.price = {{price->input, price->output, price->cache_read, price->cache_write}};
}

void note_style(PlayerSetup& setup, const PromptStyle& style) {
  if (!style.instructions.empty()) setup.instructions = style.instructions;
  if (!style.turn_template.empty()) setup.prompt = style.turn_template;
  setup.temperature = style.temperature;
  setup.without_picture = !style.has_picture;
  setup.without_schema = !style.has_schema;
}

PlayerSetup completed(PlayerSetup setup, const Seat& seat, Variant variant) {
  if (!setup.provider)
    setup.provider = std::string(seat.external ? name_of(seat.external->provider) : "rookery");
  const Seat unnamed{.kind = seat.kind, .level = seat.level, .rating = seat.rating};
  if (!seat.external) setup.program = unnamed.display_name();
  if (seat.is_briefed()) setup.assistance = seat.assistance;
  if (!seat.spends_tokens()) return setup;
  setup.model = seat.external->model;
  setup.effort = seat.external->effort;
  if (!setup.instructions) setup.instructions = model_instructions(variant, true);
  if (!setup.prompt) setup.prompt = "{briefing}";
  return setup;
}

}  // namespace rookery
