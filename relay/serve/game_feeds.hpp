#pragma once

#include <list>

#include "http/server.hpp"
#include "serve/workshop.hpp"

namespace rookery {

/// Sends each game, whole, to those who follow it: at once and after every change.
class GameFeeds {
 public:
  GameFeeds(Workshop& workshop, Clock& clock) : workshop_(workshop), clock_(clock) {}

  void follow(const http::ExchangePtr& exchange);
  /// For a game that is gone.
  void close(const std::string& id);

 private:
  struct Follower {
    http::ExchangePtr exchange;
    std::vector<std::string> keys;
    bool has_api_key;
    bool wants_frames;
    bool is_behind = true;
  };
  struct Feed {
    std::shared_ptr<LiveGame> live;
    std::list<Follower> followers;
    Pending watch;
    Pending interest;
    Pending next_issue;
  };

  void add(const std::shared_ptr<LiveGame>& live, Follower follower);
  void publish_soon(Feed& feed);
  static void publish(Feed& feed);

  Workshop& workshop_;
  Clock& clock_;
  std::map<std::string, Feed> feeds_;
};

}  // namespace rookery
