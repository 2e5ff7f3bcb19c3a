#pragma once

#include <list>

#include "http/server.hpp"
#include "serve/gateway.hpp"
#include "serve/router.hpp"

namespace rookery {

/// Sends each game, whole, to those who follow it: at once and after every change.
class GameFeeds {
 public:
  GameFeeds(Gateway& gateway, Clock& clock);

  void add_to(std::vector<HttpRoute>& routes);

 private:
  struct Follower {
    http::ExchangePtr exchange;
    Principal who;
    bool wants_frames;
    bool is_behind = true;
  };
  struct Feed {
    std::shared_ptr<LiveGame> live;
    std::list<Follower> followers;
    Pending watch;
    Pending interest;
    Pending publishing;
  };

  void follow(const http::ExchangePtr& exchange);
  void close(const std::string& id);
  void add(const std::shared_ptr<LiveGame>& live, Follower follower);
  void publish_soon(Feed& feed);
  static void publish(Feed& feed);

  Gateway& gateway_;
  Clock& clock_;
  std::map<std::string, Feed> feeds_;
  Pending closing_;
};

}  // namespace rookery
