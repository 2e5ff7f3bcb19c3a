#include "coach/own_endpoint.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {
namespace {

/// For what no setting mends.
std::string_view general_advice(int status) {
  if (status == 402) return "Add credit with the provider.";
  if (status == 413) return "Clear the conversation, and ask again.";
  if (status == 429) return "Wait a minute, or look at the account's limits with the provider.";
  return status == 200 || status == 408 || status >= 500 ? "Try again in a moment." : "";
}

std::string with_advice(const Setback& setback, std::string_view advice) {
  return fmt::format("{}{} {}", setback.message, setback.message.ends_with('.') ? "" : ".", advice);
}

}  // namespace

Result<ModelEndpoint> OwnEndpoint::for_model(const ExternalPlayer& model) const {
  if (provider != model.provider || url.empty())
    return fail("unavailable", fmt::format("This tab has no key or address for {}. Give them under "
                                           "Model in the coach's panel.",
                                           model.model));
  ModelEndpoint endpoint{.url = url.substr(0, url.find_last_not_of('/') + 1),
                         .key = std::string(trim(key)),
                         .is_called_from_browser = true};
  if (input_price && output_price) endpoint.prices[""] = {*input_price, *output_price};
  return endpoint;
}

std::string OwnEndpoint::explain(const Setback& setback) const {
  const int status = setback.status;
  if (const std::string_view advice = general_advice(status); !advice.empty())
    return with_advice(setback, advice);
  if (status == 401 || (status == 403 && !key.empty()))
    return with_advice(setback, "Check the key under Model in the coach's panel.");
  if (status != 0 && status != 403)
    return with_advice(setback, provider == Provider::Claude
                                    ? "Check the model's id under Model in the coach's panel."
                                    : "Check the model's id under Model in the coach's panel, and "
                                      "the address, which mostly ends in /v1.");
  if (provider == Provider::Claude) return with_advice(setback, "Check your connection.");
  // A browser does not say whether the server is down or has turned the page away.
  return with_advice(setback,
                     fmt::format("Check that the server at {} runs, and that it allows this page. "
                                 "Ollama does if it is started with OLLAMA_ORIGINS={}",
                                 url, origin));
}

void OwnEndpoint::list(Fields& fields) {
  fields("provider", provider, rule::one_of("claude openai").required());
  fields("url", url, rule::text(2000));
  fields("key", key, rule::text(4000));
  fields("inputPrice", input_price, rule::between(0, 1e6));
  fields("outputPrice", output_price, rule::between(0, 1e6));
  fields("origin", origin, rule::text(2000));
}

std::string explain_for_relay(const Setback& setback) {
  const std::string_view advice = general_advice(setback.status);
  return with_advice(setback, advice.empty()
                                  ? "Check the model's id. If that is right, the relay's "
                                    "operator has to check its key and address."
                                  : advice);
}

}  // namespace rookery
