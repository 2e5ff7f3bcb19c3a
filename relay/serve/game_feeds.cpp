#include "serve/game_feeds.hpp"

#include "toolbox/game_json.hpp"

namespace rookery {

void GameFeeds::follow(const http::ExchangePtr& exchange) {
  const http::Request& request = exchange->request;
  const Caller caller = workshop_.caller_of(request);
  Registry& registry = workshop_.registry();
  const Follower follower{exchange,
                          {registry.key_of(caller.seat_token), registry.key_of(caller.identity)},
                          caller.has_key,
                          http::value_in(request.query, "frames") == "true"};
  workshop_.table().open(std::string(http::value_in(request.named_parts, "game_id")),
                         [this, follower](const Result<std::shared_ptr<LiveGame>>& live) {
                           if (!live)
                             return follower.exchange->respond(http::refusal(live.error()));
                           add(*live, follower);
                         });
}

void GameFeeds::close(const std::string& id) {
  if (const auto feed = feeds_.find(id); feed != feeds_.end()) publish(feed->second);
  // The last to leave takes the feed along.
  while (feeds_.count(id) > 0)
    http::ExchangePtr(feeds_[id].followers.front().exchange)->close_stream();
}

void GameFeeds::add(const std::shared_ptr<LiveGame>& live, Follower follower) {
  const std::string& id = live->game().record().id;
  const http::ExchangePtr exchange = follower.exchange;
  Feed& feed = feeds_[id];
  const auto entry = feed.followers.insert(feed.followers.end(), std::move(follower));
  publish_soon(feed);
  if (!feed.live) {
    feed.live = live;
    feed.watch = live->watch([this, &feed] {
      for (Follower& behind : feed.followers) behind.is_behind = true;
      publish_soon(feed);
    });
    feed.interest = workshop_.lobby().follow(live);
  }
  // Last, since an exchange that has ended drops this at once, and the feed may go with it.
  exchange->hold(Pending([this, id, &feed, entry] {
    feed.followers.erase(entry);
    if (feed.followers.empty()) feeds_.erase(id);
  }));
  exchange->open_stream();
}

// Not at once, so that the player who made the change is answered first.
void GameFeeds::publish_soon(Feed& feed) {
  if (!feed.next_issue) feed.next_issue = clock_.after(0, [&feed] { publish(feed); });
}

void GameFeeds::publish(Feed& feed) {
  feed.next_issue = {};
  std::map<std::pair<Audience, bool>, http::Text> editions;
  for (Follower& follower : feed.followers) {
    if (!std::exchange(follower.is_behind, false)) continue;
    const Audience audience =
        Audience::with_keys(feed.live->game(), follower.keys, follower.has_api_key);
    http::Text& event = editions[{audience, follower.wants_frames}];
    if (!event) {
      const Json game = follower.wants_frames ? snapshot_of(*feed.live, audience)
                                              : game_json(*feed.live, audience);
      event = std::make_shared<const std::string>("event: game\ndata: " + to_text(game) + "\n\n");
    }
    follower.exchange->send_event(event);
  }
}

}  // namespace rookery
