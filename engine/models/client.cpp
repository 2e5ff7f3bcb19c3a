#include "models/client.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "async/concurrency.hpp"

namespace rookery {
namespace {

/// A request that fails after this long, as at a gateway's time-out, has kept the model busy.
constexpr Milliseconds kLongRequest = 20'000;
constexpr std::size_t kMostFormsKept = 1000;

const ModelApi& api_of(const ModelPrompt& prompt) {
  return prompt.model.provider == Provider::Claude ? kClaudeApi : kOpenAiApi;
}

HttpPost post_for(const ModelEndpoint& endpoint, ApiRequest request, Milliseconds timeout) {
  HttpPost post{endpoint.url + std::string(request.path), std::move(request.headers),
                to_text(request.body), timeout};
  for (const char* name : {"accept", "content-type"}) post.headers[name] = "application/json";
  if (!endpoint.key.empty()) post.headers["authorization"] = "Bearer " + endpoint.key;
  std::erase_if(post.headers, [](const auto& header) { return header.second.empty(); });
  return post;
}

/// Doubles with each retry, and is a little random, so that many callers do not come back at once.
Milliseconds backoff(int retries, std::uint64_t random_bits) {
  constexpr Milliseconds kFirst = 500;
  constexpr Milliseconds kLongest = 30'000;
  const Milliseconds whole = std::min(kFirst << retries, kLongest);
  return whole - Milliseconds(random_bits % std::uint64_t(whole / 4));
}

}  // namespace

Task<ModelClient::Answer> ModelClient::ask(const ModelEndpoint& endpoint, const ModelPrompt& prompt,
                                           Options options) {
  for (int retries = 0;; ++retries) {
    Answer answer = co_await ask_in_some_form(endpoint, prompt, options);
    if (answer) co_return answer;
    const Setback& setback = answer.error();
    const Milliseconds pause = setback.retry_after.value_or(backoff(retries, random_()));
    const bool asks_again = !setback.is_unanswered && pause <= options.longest_pause &&
                            retries < std::min(setback.most_retries, options.most_retries);
    tell(options, setback, asks_again ? std::optional(pause) : std::nullopt);
    if (!asks_again) co_return answer;
    co_await sleep_for(clock_, pause);
  }
}

Task<ModelClient::Answer> ModelClient::ask_in_some_form(const ModelEndpoint& endpoint,
                                                        const ModelPrompt& prompt,
                                                        const Options& options) {
  const std::string kind = fmt::format(
      "{} {} {} {} {} {}", endpoint.url, prompt.model.model, prompt.model.effort,
      prompt.tools.size(), prompt.messages[0].picture.empty(), prompt.answer_schema.empty());
  const bool is_known = forms_.count(kind) > 0;
  const RequestForm fullest{.has_old_limit = !endpoint.url.starts_with("https://api.openai.com/")};
  for (RequestForm form = is_known ? forms_[kind] : fullest;;) {
    Answer answer = co_await ask_once(endpoint, prompt, form, options);
    if (answer && forms_.size() < kMostFormsKept) forms_[kind] = form;
    if (answer || is_known) co_return answer;
    const auto plainer = api_of(prompt).plainer_form(form, prompt, answer.error());
    if (!plainer) co_return answer;
    tell(options, answer.error(), 0);
    form = *plainer;
  }
}

Task<ModelClient::Answer> ModelClient::ask_once(const ModelEndpoint& endpoint,
                                                const ModelPrompt& prompt, const RequestForm& form,
                                                const Options& options) {
  const ModelApi& api = api_of(prompt);
  ModelResponse response(api, endpoint);
  const auto hear = [&](std::string_view piece) {
    const std::string text = response.add(piece);
    if (options.hear_text && !text.empty()) options.hear_text(text);
  };
  if (options.hear_request) options.hear_request(form);
  const Milliseconds timeout = endpoint.time_limit(prompt.model);
  const Milliseconds sent_at = clock_.now();
  const Result<HttpHead> head = co_await attempt(
      send_(post_for(endpoint, api.request(endpoint, prompt, form), timeout), hear));
  Answer answer =
      head ? response.finish(*head, prompt.model.model, clock_.now())
           : fail(Setback{fmt::format("{} did not answer: {}.", api.name, head.error().message),
                          kMostRetries});
  if (answer) co_return answer;
  const bool took_long = clock_.now() - sent_at >= std::min(timeout * 9 / 10, kLongRequest);
  const bool was_at_work =
      head ? answer.error().most_retries > 0 : head.error().code == kDisconnected;
  answer.error().is_unanswered =
      (took_long && was_at_work) || (prompt.streams && response.has_text());
  co_return answer;
}

void ModelClient::tell(const Options& options, const Setback& setback,
                       std::optional<Milliseconds> pause) const {
  for (const Log* listener : {&log_, &options.hear_setback}) {
    if (*listener) (*listener)(setback, pause);
  }
}

}  // namespace rookery
