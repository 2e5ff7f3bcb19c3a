#pragma once

#include <functional>
#include <memory>

#include "base/json.hpp"
#include "table/table.hpp"
#include "toolbox/arguments.hpp"

namespace rookery {

class Desk;

/// A tool's one answer.
struct Reply {
  Json data;
  /// For a model to read. Where it is empty, the data serves.
  std::string text{};
};

[[nodiscard]] Reply to_reply(const Failure& failure);

/// What tools work with.
struct Services {
  Ports& ports;
  Table& table;
  Desk& desk;
};

/// A call in progress. Callbacks share it, and the first answer is the one that counts.
class Call {
 public:
  Call(Services& lent, Arguments given, std::function<void(Reply)> on_reply)
      : services(lent), arguments(std::move(given)), on_reply_(std::move(on_reply)) {}

  void reply(Json data, std::string text = {});
  void refuse(const Failure& failure) { finish(to_reply(failure)); }
  /// Takes what `fail` makes.
  void refuse(const tl::unexpected<Failure>& failure) { refuse(failure.value()); }
  /// Adds a sentence to the reply's `warnings`.
  void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
  /// Keeps a search or a wait going until the call is answered or cancelled.
  void hold(Pending work);
  void cancel();
  [[nodiscard]] bool is_open() const { return bool(on_reply_); }

  /// Wraps the step that follows a slow one: a failure becomes the call's answer.
  template <class Step>
  static auto then(const std::shared_ptr<Call>& call, Step step) {
    return [call, step](const auto& result) {
      if (!result) return call->refuse(result.error());
      step(*result);
    };
  }

  Services& services;
  const Arguments arguments;

 private:
  void finish(Reply reply);

  std::function<void(Reply)> on_reply_;
  std::vector<Pending> work_;
  std::vector<std::string> warnings_;
};

using CallPtr = std::shared_ptr<Call>;

/// `Desk` tools are the page's own controls. They act for the person, and no agent is offered them.
enum class ToolSet : std::uint8_t { Board, Analysis, Desk };
constexpr std::array<std::string_view, 3> names_of(ToolSet /*tag*/) {
  return {"board", "analysis", "desk"};
}

struct Tool {
  std::string_view name;
  std::vector<ToolSet> sets;
  std::string description;
  std::vector<Parameter> parameters;
  void (*run)(const CallPtr& call);
  bool is_read_only = false;
  /// Whether it acts on the desk's open game. One is opened first if there is none.
  bool uses_game = false;
  /// The least assistance with which a player may call it during a game.
  Assistance needs = Assistance::None;

  /// "chess-" and the name in kebab case.
  [[nodiscard]] std::string page_name() const;
};

[[nodiscard]] const std::vector<Tool>& catalogue();

// The catalogue's parts, each beside its handlers.
void add_board_tools(std::vector<Tool>& tools);
void add_game_tools(std::vector<Tool>& tools);
void add_coaching_tools(std::vector<Tool>& tools);
void add_search_tools(std::vector<Tool>& tools);
void add_notation_tools(std::vector<Tool>& tools);
void add_desk_tools(std::vector<Tool>& tools);

}  // namespace rookery
