#include "models/relay_models.hpp"

#include "host/log.hpp"
#include "host/secrets.hpp"

namespace rookery {
namespace {

void log_setback(const Setback& setback, std::optional<Milliseconds> pause) {
  log::write(log::Level::Warn,
             pause ? "model request failed, asking again" : "model request failed",
             {{"error", setback.message},
              {"request", setback.request_id},
              {"delayMs", pause.value_or(0)}});
}

}  // namespace

RelayModels::RelayModels(EventLoop& loop, const ModelSettings& given, bool may_spend)
    : settings(given),
      may_spend_(may_spend),
      poster_(loop),
      client(loop, random_bits, std::bind_front(&HttpPoster::send, &poster_), log_setback) {}

Result<> RelayModels::require_spending() const {
  if (may_spend_) return {};
  return fail("forbidden",
              "Others can reach this relay, so its models need CHESS_API_KEY to be set.");
}

Result<ModelEndpoint> RelayModels::endpoint_of(Provider provider) const {
  return require_spending().and_then([&] { return settings.require_set_up(provider); }).map([&] {
    return provider == Provider::Claude ? settings.claude : settings.openai;
  });
}

}  // namespace rookery
