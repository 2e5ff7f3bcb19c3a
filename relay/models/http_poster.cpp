#include "models/http_poster.hpp"

#include <limits>

#include <curl/curl.h>
#include <fmt/format.h>

#include "base/text.hpp"
#include "base/version.hpp"
#include "http/pooled_fetch.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostRequestsAtOnce = 1024;
static_assert(kDisconnected == http::kDisconnected);

HttpHead head_of(const http::Response& response) {
  HttpHead head{response.status};
  for (const auto& [name, value] : response.headers) head.headers[to_lower(name)] = value;
  const std::time_t date = curl_getdate(head.headers["retry-after"].c_str(), nullptr);
  if (date >= 0) head.retry_at = Milliseconds{1000} * date;
  return head;
}

}  // namespace

HttpPoster::HttpPoster(EventLoop& loop)
    : loop_(loop), threads_(loop, {kMostRequestsAtOnce, std::numeric_limits<std::size_t>::max()}) {}

Task<HttpHead> HttpPoster::send(HttpPost post, HearPiece hear) {
  // Pieces may still be on their way to the loop when this task is dropped.
  const auto listener = std::make_shared<HearPiece>(std::move(hear));
  http::Outbound request{"POST", post.url, post.headers, std::move(post.body), post.timeout};
  request.headers.emplace_back("User-Agent", fmt::format("rookery/{}", kVersion));
  request.take_piece = [&loop = loop_, weak = std::weak_ptr(listener)](std::string_view piece) {
    loop.post([weak, bytes = std::string(piece)] {
      if (const auto tell = weak.lock()) (*tell)(bytes);
    });
  };
  co_return head_of(co_await http::fetch_on(threads_, std::move(request)));
}

}  // namespace rookery
