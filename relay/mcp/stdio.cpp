#include "mcp/stdio.hpp"

#include <iostream>
#include <semaphore>

#include <fmt/format.h>

#include "host/worker_pool.hpp"
#include "mcp/conversation.hpp"
#include "mcp/panel.hpp"
#include "mcp/relayed_requests.hpp"
#include "serve/router.hpp"
#include "system/file.hpp"
#include "system/process.hpp"

namespace rookery::mcp {
namespace {

constexpr std::size_t kMostCallsAtOnce = 32;
/// For a script that has piped its requests in, and closed the pipe.
constexpr Milliseconds kLastAnswers = 1500;
constexpr Milliseconds kLongestKeepAlive = 60'000;

/// Of an overlong line, `use` gets just over the limit.
void for_each_input_line(const std::function<void(std::string)>& use) {
  std::string line;
  for (std::string bytes; !(bytes = read_available(stdin)).empty();) {
    for (const char c : bytes) {
      if (c == '\n') {
        use(std::exchange(line, {}));
      } else if (line.size() <= kLongestDocumentBody) {
        line += c;
      }
    }
  }
  if (!line.empty()) use(std::move(line));
}

class StdioServer {
 public:
  StdioServer(Offer offer, const std::string& path, std::optional<ImportFolder> folder,
              OnDemandRelay& relay)
      : offer_(std::move(offer)),
        folder_(std::move(folder)),
        relay_(relay),
        requests_(relay, path) {}

  void run() {
    std::thread reader([this] {
      for_each_input_line([this](std::string line) {
        loop_.post([this, line = std::move(line)] {
          has_room_.release();
          take(line);
        });
        has_room_.acquire();
      });
      loop_.post([this] { wind_down(loop_.now() + kLastAnswers); });
    });
    keep_relay_up();
    loop_.run();
    reader.join();
  }

 private:
  static void write(const Json& message) { std::cout << to_text(message) << std::endl; }

  void take(std::string_view line) {
    line = trim(line.substr(line.starts_with("\ufeff") ? 3 : 0));
    if (line.empty()) return;
    auto body =
        line.size() > kLongestDocumentBody
            ? bad_request(fmt::format("A message has at most {} MiB.", kLongestDocumentBody >> 20))
            : parse_request_json(line);
    if (!body) return write(error_response(nullptr, {Fault::ParseError, body.error().message}));
    const Era era = era_of(*body);
    if (shows_panels(*body)) shows_panel_ = true;
    Offer offer = offer_;
    offer.shows_panel = era == Era::Legacy ? shows_panel_ : shows_panels(*body);
    const auto scope = std::make_shared<Scope>();
    const auto round = rounds_.insert(rounds_.end(), scope);
    const auto finish = [this, round](const Json& response) {
      if (!response.is_null()) write(response);
      (*round)->end();
      rounds_.erase(round);
    };
    scope->hold(conversation_.receive(std::move(*body), {offer, era, "stdio",
                                                         [this, offer](auto&... given) {
                                                           ask_relay(offer.shows_panel, given...);
                                                         },
                                                         [] {}, write, finish}));
  }

  void ask_relay(bool shows_panel, const ScopePtr& scope, const Message& request,
                 const Answered& done) {
    const auto answer = std::make_shared<Answer>();
    scope->hold(workers_.run_cancellably(
        [this, request, shows_panel, answer](const std::atomic<bool>& cancelled) {
          const Result<Message> whole = folder_ ? folder_->with_file_read(request) : request;
          *answer = whole ? requests_.ask(*whole, shows_panel, cancelled)
                          : text_result(whole.error().message, true);
        },
        [answer, done](const Result<>& ran) {
          done(ran ? std::move(*answer) : fail(Fault{Fault::Internal, ran.error().message}));
        }));
  }

  /// So that the page is there for as long as this client is.
  void keep_relay_up() {
    const auto again = [this](const Result<>& /*ran*/) {
      const Milliseconds pause = relay_.idle_limit() / 3;
      keep_alive_ = loop_.after(pause > 0 ? std::min(kLongestKeepAlive, pause) : kLongestKeepAlive,
                                [this] { keep_relay_up(); });
    };
    // If it fails, the next call says why.
    keep_alive_ = workers_.run_cancellably(
        [this](const std::atomic<bool>& cancelled) { (void)relay_.require(false, cancelled); },
        again);
  }

  void wind_down(Milliseconds deadline) {
    if (!rounds_.empty() && loop_.now() < deadline) {
      keep_alive_ = loop_.after(10, [this, deadline] { wind_down(deadline); });
      return;
    }
    for (const ScopePtr& round : rounds_) round->end();
    loop_.stop();
  }

  const Offer offer_;
  const std::optional<ImportFolder> folder_;
  /// As a legacy client has said in `initialize`.
  bool shows_panel_ = false;
  OnDemandRelay& relay_;
  const RelayedRequests requests_;
  EventLoop loop_;
  WorkerPool workers_{loop_, {kMostCallsAtOnce, 1024}};
  Conversation conversation_{loop_};
  std::list<ScopePtr> rounds_;
  std::binary_semaphore has_room_{0};
  Pending keep_alive_;
};

}  // namespace

Result<> serve_stdio(const StdioSettings& settings, OnDemandRelay& relay) {
  const std::string_view images = settings.has_pictures ? "true" : "false";
  return Offer::read(settings.tools, settings.detail, images).map([&](Offer offer) {
    ignore_broken_pipe_signal();
    const std::string path = "/mcp" + http::to_query({{"tools", settings.tools},
                                                      {"detail", settings.detail},
                                                      {"images", std::string(images)}});
    offer.has_import_folder = settings.import_folder.has_value();
    StdioServer(std::move(offer), path, settings.import_folder, relay).run();
  });
}

}  // namespace rookery::mcp
