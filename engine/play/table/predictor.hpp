#pragma once

#include "human/prediction.hpp"
#include "search/analyst.hpp"
#include "tools/host.hpp"

namespace rookery {

/// Says what people would play, by the policy net and a short search of the engine's.
class Predictor {
 public:
  Predictor(Host::ReadAsset read_asset, Analyst& analyst)
      : read_asset_(std::move(read_asset)), analyst_(analyst) {}

  /// The position has a legal move. `caller` is as in a search's request.
  Task<human::Prediction> predict(Line line, int rating, Analyst::Urgency urgency,
                                  std::uint64_t caller);
  /// For first impressions, which need no search. Null if it cannot be loaded.
  Task<std::shared_ptr<const human::PolicyNet>> net();

 private:
  Host::ReadAsset read_asset_;
  Analyst& analyst_;
  std::shared_ptr<const human::PolicyNet> net_;
};

}  // namespace rookery
