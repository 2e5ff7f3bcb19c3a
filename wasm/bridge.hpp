#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/random.hpp"
#include "models/http_port.hpp"
#include "page_models.hpp"
#include "play/play.hpp"
#include "play/shown_board.hpp"

namespace rookery {

/// The core with its ports turned into JSON messages, so that the whole boundary with JavaScript is
/// one function in each direction. src/protocol.ts types the messages.
class Bridge : private Clock, private Store {
 public:
  using Send = std::function<void(const std::string&)>;

  static constexpr std::string_view kBuiltin = "builtin";

  struct Settings {
    double seed;
    Milliseconds move_delay;
    std::size_t review_width;
    /// A second engine that the host can start.
    std::optional<EngineIdentity> external;
    /// Whether another core plays the tab's games, and this one only follows them.
    bool follows;

    ROOKERY_FIELDS(seed, move_delay, review_width, external, follows)
  };

  /// What only the host itself may add to a call.
  struct CallOptions {
    bool is_person = false;
    bool is_concise = false;
    std::optional<ShownBoard> board;

    ROOKERY_FIELDS(is_person, is_concise, board)
  };

  /// One of the host's engines.
  class Engine : public Analyst {
   public:
    Engine(Bridge& bridge, std::string_view kind, EngineIdentity identity)
        : bridge_(bridge), kind_(kind), identity_(std::move(identity)) {}

    Pending search(SearchRequest request, Urgency urgency, Done done) override;
    [[nodiscard]] EngineIdentity identity() const override { return identity_; }
    [[nodiscard]] std::size_t review_width() const override {
      return bridge_.settings.review_width;
    }

   private:
    Bridge& bridge_;
    std::string_view kind_;
    EngineIdentity identity_;
  };

  Bridge(Send send, const Settings& given);

  /// Answered by a `reply` message with the same id. A control's name has a dot in it.
  void call(int id, const std::string& name, const std::string& arguments,
            const std::string& options, std::string attachment);
  void cancel(int id);
  /// The host's answer to one of our requests: its value, or a failure as tools report them.
  void answer(int id, const std::string& json);
  /// The same for a file that is no text. It arrives as a JSON string that holds the bytes.
  void answer_bytes(int id, std::string bytes);
  void answer_piece(int id, const std::string& piece);
  /// Those of this module's tools and controls, with spaces between them.
  [[nodiscard]] std::string names() const;

  /// A request may be answered in pieces first, which go to `hear`.
  Pending ask(Json request, std::function<void(Result<Json>)> answered, HearPiece hear = {});

 private:
  struct Request {
    std::function<void(Result<Json>)> answered;
    HearPiece hear;
  };

  Milliseconds now() override;
  Pending after(Milliseconds delay, std::function<void()> callback) override;
  Pending read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) override;
  Pending write(Batch batch, std::function<void(Result<>)> done) override;
  Task<std::string_view> read_asset(std::string_view name);
  Task<> serve(int id, std::string name, Result<Json> arguments, Caller caller);

  Send send_;
  Random random_;
  int last_request_ = 0;
  std::map<int, Request> requests_;
  std::map<std::string_view, std::string> assets_;
  bool has_upgraded_ = false;

 public:
  const Settings settings;
  Catalogue catalogue;
  Host host;
  Engine builtin{*this, kBuiltin, own_identity()};
  PageModels models{*this};
  Play play;
  const std::shared_ptr<Tab> tab;

 private:
  std::shared_ptr<void> features_;
  std::map<int, Pending> calls_;
};

/// Each module defines this: it adds to the bridge what the module has beyond play, which lasts as
/// long as the result.
std::shared_ptr<void> link_features(Bridge& bridge);

}  // namespace rookery
