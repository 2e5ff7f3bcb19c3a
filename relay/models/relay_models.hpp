#pragma once

#include "models/client.hpp"
#include "models/http_poster.hpp"
#include "models/settings.hpp"

namespace rookery {

/// The models that the operator has set up, for those who play and for the coach.
class RelayModels {
 public:
  /// Without `may_spend`, no model is asked anything.
  RelayModels(EventLoop& loop, const ModelSettings& given, bool may_spend);

  [[nodiscard]] Result<> require_spending() const;
  /// Says what to set if the operator has not set it up.
  [[nodiscard]] Result<ModelEndpoint> endpoint_of(Provider provider) const;
  [[nodiscard]] std::size_t backlog() const { return poster_.backlog(); }

  const ModelSettings& settings;

 private:
  bool may_spend_;
  HttpPoster poster_;

 public:
  ModelClient client;
};

}  // namespace rookery
