#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/random.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery {

/// The toolbox with its ports turned into JSON messages, so that the whole boundary with
/// JavaScript is one function in each direction. src/protocol.ts types the messages.
class Bridge : private Clock, private Store, private Analyst {
 public:
  using Send = std::function<void(const std::string&)>;

  Bridge(Send send, std::uint64_t seed, Milliseconds move_delay);

  /// Answered by a `reply` message with the same id.
  void call(int id, const std::string& tool, const std::string& arguments);
  void cancel(int id);
  /// The host's answer to one of our requests: its value, or a failure as tools report them.
  void answer(int id, const std::string& json);

 private:
  using Answered = std::function<void(Result<Json>)>;

  Milliseconds now() override;
  Pending after(Milliseconds delay, std::function<void()> callback) override;
  void save(const Game& game, std::function<void(Result<>)> done) override;
  void load(const std::string& id, std::function<void(Result<GameRecord>)> done) override;
  Pending search(SearchRequest request, Urgency urgency, Analyst::Done done) override;

  int ask(Json request, Answered answered);
  Pending withdrawable(int id);

  Send send_;
  Random random_;
  int last_request_ = 0;
  std::map<int, Answered> requests_;
  Toolbox toolbox_;
  std::map<int, Pending> calls_;
};

}  // namespace rookery
