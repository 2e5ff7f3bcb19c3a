#include "play/table/predictor.hpp"

#include "review/searches.hpp"

namespace rookery {

Task<std::shared_ptr<const human::PolicyNet>> Predictor::net() {
  if (net_) co_return net_;
  const std::string_view bytes = co_await read_asset_("policy");
  if (auto read = human::PolicyNet::read(
          {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}))
    net_ = std::make_shared<human::PolicyNet>(std::move(*read));
  co_return net_;
}

Task<human::Prediction> Predictor::predict(Line line, int rating, Analyst::Urgency urgency,
                                           std::uint64_t caller) {
  if (!co_await net())
    co_return fail("unreachable",
                   "The model of human play could not be loaded. Check the connection.");
  const std::vector<human::Impression> impressions = human::first_impressions(*net_, line, rating);
  SearchRequest request = human::calculation_for(recent_part(line), impressions);
  request.caller = caller;
  const SearchReport calculation = co_await search_with(analyst_, std::move(request), urgency);
  co_return human::predict(impressions, calculation, rating);
}

}  // namespace rookery
