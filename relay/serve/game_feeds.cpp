#include "serve/game_feeds.hpp"

#include "play/shared/parts.hpp"

namespace rookery {

GameFeeds::GameFeeds(Gateway& gateway, Clock& clock)
    : gateway_(gateway),
      clock_(clock),
      closing_(gateway.core().play.table().removed().listen(
          [this](const std::string& id) { close(id); })) {}

void GameFeeds::add_to(std::vector<HttpRoute>& routes) {
  const auto cost = [this](const http::Request& request) {
    return game_read_cost(gateway_.core().host, gateway_.caller_of(request).principal,
                          {{"game_id", http::value_in(request.named_parts, "game_id")}});
  };
  routes.push_back({"GET",
                    "/api/games/:game_id/events",
                    Act::Watch,
                    std::bind_front(&GameFeeds::follow, this),
                    {},
                    cost});
}

void GameFeeds::follow(const http::ExchangePtr& exchange) {
  const http::Request& request = exchange->request;
  const Follower follower{exchange, gateway_.caller_of(request).principal,
                          http::value_in(request.query, "frames") == "true"};
  exchange->hold(start(gateway_.core().play.table().open(
                           std::string(http::value_in(request.named_parts, "game_id"))),
                       [this, follower](const Result<Live>& live) {
                         live ? add(*live, follower)
                              : follower.exchange->respond(http::refusal(live.error()));
                       }));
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
    feed.watch = live->changed().listen([this, &feed] {
      for (Follower& behind : feed.followers) behind.is_behind = true;
      publish_soon(feed);
    });
    feed.interest = gateway_.core().keeper.follow(live);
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
  if (!feed.publishing) feed.publishing = clock_.after(0, [&feed] { publish(feed); });
}

void GameFeeds::publish(Feed& feed) {
  feed.publishing = {};
  std::map<std::pair<Sight, bool>, http::Text> events;
  for (Follower& follower : feed.followers) {
    if (!std::exchange(follower.is_behind, false)) continue;
    const Sight sight = sight_of(feed.live->game(), follower.who);
    http::Text& event = events[{sight, follower.wants_frames}];
    if (!event) {
      const std::string game = follower.wants_frames ? json_text(snapshot_of(*feed.live, sight))
                                                     : json_text(view_of(*feed.live, sight));
      event = std::make_shared<const std::string>("event: game\ndata: " + game + "\n\n");
    }
    follower.exchange->send_event(event);
  }
}

}  // namespace rookery
