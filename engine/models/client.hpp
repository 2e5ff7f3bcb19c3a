#pragma once

#include <limits>
#include <map>

#include "models/response.hpp"

namespace rookery {

/// Asks models. It asks again after a fault that may pass, and with less after a refusal that may
/// be about the request's form.
class ModelClient {
 public:
  using Answer = Result<ModelReply, Setback>;

  /// Hears of each request that fails, and of the pause before the next if there is to be one.
  using Log = std::function<void(const Setback&, std::optional<Milliseconds> pause)>;

  struct Options {
    int most_retries = kMostRetries;
    /// A server that wants a longer pause is not asked again.
    Milliseconds longest_pause = std::numeric_limits<Milliseconds>::max();
    /// Gets each new piece of a reply that streams.
    HearPiece hear_text;
    /// Hears of each request as it is sent.
    std::function<void(const RequestForm&)> hear_request;
    Log hear_setback;
  };

  ModelClient(Clock& clock, std::function<std::uint64_t()> random, SendPost send, Log log = {})
      : clock_(clock), random_(std::move(random)), send_(std::move(send)), log_(std::move(log)) {}

  /// Never fails: a setback is an answer too.
  Task<Answer> ask(const ModelEndpoint& endpoint, const ModelPrompt& prompt, Options options);

 private:
  Task<Answer> ask_in_some_form(const ModelEndpoint& endpoint, const ModelPrompt& prompt,
                                const Options& options);
  Task<Answer> ask_once(const ModelEndpoint& endpoint, const ModelPrompt& prompt,
                        const RequestForm& form, const Options& options);
  void tell(const Options& options, const Setback& setback,
            std::optional<Milliseconds> pause) const;

  Clock& clock_;
  std::function<std::uint64_t()> random_;
  SendPost send_;
  Log log_;
  /// By endpoint, model and kind of prompt, the form of request that has worked.
  std::map<std::string, RequestForm> forms_;
};

}  // namespace rookery
