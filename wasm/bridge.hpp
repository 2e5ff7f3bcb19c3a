#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/random.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery {

/// The toolbox with its ports turned into JSON messages, so that the whole boundary with
/// JavaScript is one function in each direction. src/protocol.ts types the messages.
class Bridge : private Clock, private Store, private Archive, private Notebook {
 public:
  using Send = std::function<void(const std::string&)>;

  struct Settings {
    std::uint64_t seed;
    Milliseconds move_delay;
    std::size_t review_width;
    /// A second engine that the host can start.
    std::optional<EngineIdentity> external;
  };

  Bridge(Send send, const Settings& settings);

  /// Answered by a `reply` message with the same id.
  void call(int id, const std::string& tool, const std::string& arguments, bool is_person,
            std::string attachment);
  void cancel(int id);
  /// The host's answer to one of our requests: its value, or a failure as tools report them.
  void answer(int id, const std::string& json);

 private:
  using Answered = std::function<void(Result<Json>)>;

  /// One of the host's engines.
  class Engine : public Analyst {
   public:
    Engine(Bridge& bridge, AnalystKind kind, EngineIdentity identity, std::size_t review_width)
        : bridge_(bridge),
          kind_(kind),
          identity_(std::move(identity)),
          review_width_(review_width) {}

    Pending search(SearchRequest request, Urgency urgency, Done done) override;
    [[nodiscard]] EngineIdentity identity() const override { return identity_; }
    [[nodiscard]] std::size_t review_width() const override { return review_width_; }

   private:
    Bridge& bridge_;
    AnalystKind kind_;
    EngineIdentity identity_;
    std::size_t review_width_;
  };

  Milliseconds now() override;
  Pending after(Milliseconds delay, std::function<void()> callback) override;
  void save(const Game& game, std::function<void(Result<>)> done) override;
  void load(const std::string& id, std::function<void(Result<GameRecord>)> done) override;
  Pending put(Shelf shelf, const std::string& key, std::string text,
              std::function<void(Result<>)> done) override;
  Pending get(Shelf shelf, const std::string& key,
              std::function<void(Result<std::vector<std::string>>)> done) override;
  Pending read(const std::vector<Range>& ranges, std::function<void(Result<Pages>)> done) override;
  Pending write(const std::vector<Change>& changes,
                std::function<void(Result<bool>)> done) override;
  Pending fetch_supplies(std::function<void(Result<Supplies>)> done);
  Pending read_picture(std::string picture, std::optional<Color> bottom, Answered done);

  int ask(Json request, Answered answered);
  Pending withdrawable(int id);

  Send send_;
  Random random_;
  int last_request_ = 0;
  std::map<int, Answered> requests_;
  std::vector<std::string> supplies_;
  Engine builtin_;
  Engine external_;
  Toolbox toolbox_;
  std::map<int, Pending> calls_;
};

}  // namespace rookery
