#pragma once

#include <functional>
#include <memory>

#include "base/json.hpp"
#include "picture/scene.hpp"
#include "table/table.hpp"
#include "toolbox/arguments.hpp"

namespace rookery {

class Desk;

/// A tool's one answer.
struct Reply {
  Json data;
  /// For a model to read. Where it is empty, the data serves.
  std::string text{};
  /// The host draws it, if its caller takes pictures.
  std::optional<Scene> picture{};

  [[nodiscard]] bool is_error() const { return data.contains("isError"); }
};

[[nodiscard]] Reply to_reply(const Failure& failure);

/// Who is calling a relay, and how they like their answers.
struct Caller {
  /// One that came beside the arguments, as in a header.
  std::string seat_token{};
  /// A secret by which the caller is known from call to call: a session's id, or a player's.
  std::string identity{};
  /// Where the board tools act. Without one they use the toolbox's own.
  std::shared_ptr<Desk> desk{};
  /// What links start with.
  std::string site{};
  /// Whether the reply's data will go unread, and need not be made.
  bool reads_text = false;
  Detail detail = Detail::Full;
  Milliseconds usual_wait = 45'000;
  Milliseconds longest_wait = 300'000;
};

/// What tools work with.
struct Services {
  Ports& ports;
  Table& table;
  Desk& desk;
};

/// A call in progress. Callbacks share it, and the first answer is the one that counts.
class Call {
 public:
  Call(Services lent, Caller from, Arguments given, std::function<void(Reply)> on_reply)
      : services(lent),
        caller(std::move(from)),
        arguments(std::move(given)),
        on_reply_(std::move(on_reply)) {}

  void reply(Json data, std::string text = {}, std::optional<Scene> picture = {});
  void refuse(const Failure& failure) { finish(to_reply(failure)); }
  /// Takes what `fail` makes.
  void refuse(const tl::unexpected<Failure>& failure) { refuse(failure.value()); }
  /// Adds a sentence to the reply's `warnings`.
  void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
  /// Keeps a search or a wait going until the call is answered or cancelled.
  void hold(Pending work);
  /// Does `work` on the host's pool, if it has one, and then `done` here.
  void offload(std::function<void()> work, std::function<void()> done);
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

  const Services services;
  const Caller caller;
  const Arguments arguments;

 private:
  void finish(Reply reply);

  std::function<void(Reply)> on_reply_;
  std::vector<Pending> work_;
  std::vector<std::string> warnings_;
};

using CallPtr = std::shared_ptr<Call>;

/// No agent is offered the last two: `Desk` tools are the page's own controls, and `Rest` tools
/// serve those routes of a relay that have no play tool.
enum class ToolSet : std::uint8_t { Board, Play, Analysis, Desk, Rest };
constexpr std::array<std::string_view, 5> names_of(ToolSet /*tag*/) {
  return {"board", "play", "analysis", "desk", "rest"};
}

struct Tool {
  std::string_view name;
  std::vector<ToolSet> sets;
  std::string description;
  std::vector<Parameter> parameters;
  void (*run)(const CallPtr& call);
  bool is_read_only = false;
  bool is_destructive = false;
  /// Whether it acts on the desk's open game. One is opened first if there is none.
  bool uses_game = false;
  /// The least assistance with which a player may call it during a game.
  Assistance needs = Assistance::None;

  /// "chess-" and the name in kebab case.
  [[nodiscard]] std::string page_name() const;
  [[nodiscard]] bool is_in(ToolSet set) const;
  [[nodiscard]] bool is_offered() const { return sets[0] < ToolSet::Desk; }
  /// Whether an argument may be as large as a file.
  [[nodiscard]] bool takes_document() const;
};

using Catalogue = std::vector<Tool>;

[[nodiscard]] const Catalogue& page_catalogue();
/// The page's tools, and those that need a registry. Apart, so that a page downloads none of them.
[[nodiscard]] const Catalogue& relay_catalogue();
/// By its name or its name on the page; null if there is none.
[[nodiscard]] const Tool* find_tool(const Catalogue& tools, std::string_view name);
[[nodiscard]] Failure unknown_tool(const Catalogue& tools, std::string_view name);
/// Each tool's names, sets, description, schema and hints.
[[nodiscard]] Json describe(const Catalogue& tools);

// The catalogue's parts, each beside its handlers.
void add_board_tools(std::vector<Tool>& tools);
void add_game_tools(std::vector<Tool>& tools);
void add_coaching_tools(std::vector<Tool>& tools);
void add_search_tools(std::vector<Tool>& tools);
void add_notation_tools(std::vector<Tool>& tools);
void add_desk_tools(std::vector<Tool>& tools);
void add_lobby_tools(std::vector<Tool>& tools);
void add_play_tools(std::vector<Tool>& tools);
void add_rest_tools(std::vector<Tool>& tools);

}  // namespace rookery
