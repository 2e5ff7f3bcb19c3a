#include "play/game/record.hpp"

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/text.hpp"

namespace rookery {

std::string model_label(std::string_view id) {
  if (!id.starts_with("claude-")) return std::string(id);
  std::string label;
  for (const std::string_view part : split(id, '-')) {
    const bool continues_version = !label.empty() && is_digit(label.back()) && part.size() == 1;
    label += (label.empty() ? "" : continues_version ? "." : " ") + capitalized(part);
  }
  return label;
}

void ExternalPlayer::list(Fields& fields) {
  fields("provider", provider);
  fields("model", model);
  fields("effort", effort);
  fields("setup", setup, rule::kIfAny);
}

Usage& Usage::operator+=(const Usage& other) {
  input_tokens += other.input_tokens;
  output_tokens += other.output_tokens;
  cache_read_tokens += other.cache_read_tokens;
  cache_write_tokens += other.cache_write_tokens;
  replies += other.replies;
  illegal_tries += other.illegal_tries;
  unanswered += other.unanswered;
  if (other.cost) cost = cost.value_or(0) + *other.cost;
  return *this;
}

void Usage::list(Fields& fields) {
  fields("inputTokens", input_tokens);
  fields("outputTokens", output_tokens);
  fields("cacheReadTokens", cache_read_tokens);
  fields("cacheWriteTokens", cache_write_tokens);
  fields("replies", replies);
  fields("illegalTries", illegal_tries);
  fields("cost", cost);
  fields("unanswered", unanswered, rule::kIfAny);
}

void TimeControl::list(Fields& fields) {
  fields("initialMs", initial);
  fields("incrementMs", increment);
}

void Seat::list(Fields& fields) {
  fields("kind", kind, rule::kRequired);
  fields("name", name);
  fields("level", level);
  fields("assistance", assistance);
  fields("keys", keys, rule::kIfAny);
  fields("external", external, rule::kSpread);
  fields("rating", rating, rule::kIfAny);
  fields("instant", is_instant, rule::kIfAny);
}

std::string Seat::display_name() const {
  if (!name.empty()) return name;
  if (external) return model_label(external->model);
  if (is_rated_opponent()) return "Rookery " + std::to_string(*rating);
  if (kind == PlayerKind::Engine) return "Engine L" + number_text(std::round(level * 1e4) / 1e4);
  return kind == PlayerKind::Agent ? "AI agent" : "Human";
}

bool Seat::opens_to(std::string_view key) const {
  bool found = false;
  for (const std::string& own : keys) {
    unsigned difference = own.size() == key.size() ? 0 : 1;
    for (std::size_t at = 0; at < std::min(own.size(), key.size()); ++at)
      difference |= unsigned(own[at] ^ key[at]);
    found |= difference == 0;
  }
  return found;
}

}  // namespace rookery
