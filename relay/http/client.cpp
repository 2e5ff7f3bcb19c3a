#include "http/client.hpp"

#include <filesystem>

#include <curl/curl.h>
#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery::http {
namespace {

constexpr std::size_t kLongestAnswer = std::size_t{256} << 20;
constexpr long kConnectTimeout = 10'000;
constexpr int kCancelCheckInterval = 50;

struct Received {
  const Outbound& request;
  std::string body;
  std::size_t size = 0;
};

std::size_t append(char* bytes, std::size_t /*size*/, std::size_t count, void* to) {
  auto& [request, body, size] = *static_cast<Received*>(to);
  size += count;
  if (size > kLongestAnswer) return 0;
  request.take_piece ? request.take_piece({bytes, count}) : void(body.append(bytes, count));
  return count;
}

curl_slist* header_list(const Fields& headers) {
  curl_slist* list = curl_slist_append(nullptr, "Expect:");
  for (const auto& [name, value] : headers) {
    if (!value.empty())
      list = curl_slist_append(list, fmt::format("{}: {}", name, on_one_line(value)).c_str());
  }
  return list;
}

Fields headers_of(CURL* transfer) {
  Fields headers;
  for (curl_header* header = nullptr;
       (header = curl_easy_nextheader(transfer, CURLH_HEADER, -1, header)) != nullptr;)
    headers.emplace_back(header->name, header->value);
  return headers;
}

/// An archive's libcurl names Debian's file of certificates. Other systems have only the folder.
void drop_missing_certificate_file(CURL* transfer) {
  const char* file = nullptr;
  curl_easy_getinfo(transfer, CURLINFO_CAINFO, &file);
  if (std::error_code error; file != nullptr && !std::filesystem::exists(file, error))
    curl_easy_setopt(transfer, CURLOPT_CAINFO, nullptr);
}

CURLcode perform(CURL* transfer, const std::atomic<bool>& cancelled) {
  CURLM* loop = curl_multi_init();
  curl_multi_add_handle(loop, transfer);
  int running = 1;
  while (!cancelled && curl_multi_perform(loop, &running) == CURLM_OK && running > 0)
    curl_multi_poll(loop, nullptr, 0, kCancelCheckInterval, nullptr);
  int left = 0;
  const CURLMsg* ending = curl_multi_info_read(loop, &left);
  const CURLcode result = ending != nullptr ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
  curl_multi_remove_handle(loop, transfer);
  curl_multi_cleanup(loop);
  return result;
}

}  // namespace

// Each request has a connection of its own. On a reused one that breaks, libcurl would send it
// again.
Result<Response> fetch(const Outbound& request, const std::atomic<bool>& cancelled) {
  [[maybe_unused]] static const CURLcode kReady = curl_global_init(CURL_GLOBAL_DEFAULT);
  const std::unique_ptr<CURL, void (*)(CURL*)> transfer(curl_easy_init(), curl_easy_cleanup);
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(header_list(request.headers),
                                                                   curl_slist_free_all);
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(transfer.get(), option, value);
  };
  Received received{request};
  set(CURLOPT_URL, request.url.c_str());
  set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_TIMEOUT_MS, long(request.timeout));
  set(CURLOPT_CONNECTTIMEOUT_MS, kConnectTimeout);
  set(CURLOPT_TCP_KEEPALIVE, 1L);
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_WRITEFUNCTION, append);
  set(CURLOPT_WRITEDATA, &received);
  drop_missing_certificate_file(transfer.get());
  const auto origin = parse_origin(request.url.substr(0, request.url.find('?')));
  if (origin && origin->authority.is_loopback()) set(CURLOPT_PROXY, "");
  if (request.method == "POST") {
    set(CURLOPT_POSTFIELDSIZE, long(request.body.size()));
    set(CURLOPT_POSTFIELDS, request.body.data());
  }

  const CURLcode result = perform(transfer.get(), cancelled);
  if (result != CURLE_OK && (!request.keeps_part || received.size == 0)) {
    long sent = 0;
    curl_easy_getinfo(transfer.get(), CURLINFO_REQUEST_SIZE, &sent);
    return fail(std::string(sent == 0 ? kUnreachable : kDisconnected), curl_easy_strerror(result));
  }
  long status = 0;
  curl_easy_getinfo(transfer.get(), CURLINFO_RESPONSE_CODE, &status);
  return Response{int(status), headers_of(transfer.get()),
                  std::make_shared<const std::string>(std::move(received.body)),
                  result != CURLE_OK};
}

}  // namespace rookery::http
