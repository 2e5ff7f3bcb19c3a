#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "fields/fields.hpp"
#include "tools/type_map.hpp"

namespace rookery {

/// A kind of news for a page. It arrives as `{type: NAME, NAME: content}`.
template <class Content>
struct Event {
  std::string_view name;
};

/// A browser tab, or another caller who is remembered between calls. Each feature keeps its own
/// state here, and tells the page what to show.
class Tab {
 public:
  using Listener = std::function<void(std::string_view name, Slot content)>;

  /// In the page a tab holds every seat. On a relay it holds those that its `seat_key` opens.
  explicit Tab(Listener listener = {}, std::optional<std::string> seat_key = "")
      : listener_(std::move(listener)), seat_key_(std::move(seat_key)) {}

  [[nodiscard]] const std::optional<std::string>& seat_key() const { return seat_key_; }

  template <class Content>
  void publish(Event<Content> event, const std::type_identity_t<Content>& content) const {
    if (listener_) listener_(event.name, slot_of(content));
  }

  template <class State>
  [[nodiscard]] State& state() {
    return states_.find_or_make<State>();
  }

 private:
  Listener listener_;
  std::optional<std::string> seat_key_;
  TypeMap states_;
};

}  // namespace rookery
