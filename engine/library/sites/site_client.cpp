#include "library/sites/site_client.hpp"

#include <fmt/format.h>

#include "async/concurrency.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kPauseWhenLimited = 60'000;
constexpr int kMostRequests = 3;
constexpr int kTooManyRequests = 429;

Failure refusal_by(ChessSite site, int status, std::string_view subject) {
  const std::string_view title = title_of(site);
  if (status == 404 || status == 410)
    return {"not_found", fmt::format("{} does not know {}.", title, subject)};
  if (status == 401 || status == 403)
    return {"forbidden", fmt::format("{} shows {} only to those who have signed in. Download the "
                                     "PGN there, and import the file.",
                                     title, subject)};
  if (status == kTooManyRequests)
    return {"capacity", fmt::format("{} still asks for a pause. Try again later.", title)};
  return {"unavailable",
          fmt::format("{} answered with the status {}. Try again later.", title, status)};
}

}  // namespace

Task<SiteAnswer> SiteClient::get(ChessSite site, std::string path, std::string subject) {
  if (!ask_) co_return fail("unavailable", "This host cannot reach the chess sites.");
  SiteQueue& queue = queues_[std::size_t(site)];
  const Pending locked = co_await queue.mutex.lock();
  for (int requests = 1;; ++requests) {
    if (is_pausing(site)) co_await sleep_for(clock_, queue.paused_until - clock_.now());
    Result<SiteAnswer> answer = co_await attempt(ask_(site, path));
    if (!answer) {
      co_return fail("unavailable", fmt::format("{} cannot be reached. Check the connection. ({})",
                                                title_of(site), answer.error().message));
    }
    if (answer->status == 200) co_return std::move(*answer);
    if (answer->status == kTooManyRequests) queue.paused_until = clock_.now() + kPauseWhenLimited;
    if (answer->status != kTooManyRequests || requests == kMostRequests)
      co_return fail(refusal_by(site, answer->status, subject));
  }
}

tl::unexpected<Failure> lost_connection(ChessSite site) {
  return fail("unavailable", fmt::format("The connection to {} was lost.", title_of(site)));
}

}  // namespace rookery
