#pragma once

#include <functional>
#include <memory>

#include "base/json.hpp"
#include "picture/scene.hpp"
#include "play/table/table.hpp"
#include "toolbox/arguments.hpp"

namespace rookery {

class Desk;
struct Laboratory;
class StudyRoom;
class Toolbox;

/// A tool's one answer.
struct Reply {
  Json data;
  /// For a model to read. Where it is empty, the data serves.
  std::string text;
  /// The host draws it, if its caller takes pictures.
  std::optional<Scene> picture;
  /// The game whose player is waiting for that picture; empty for a spectator.
  std::string player_of;

  [[nodiscard]] bool is_error() const { return data.contains("isError"); }
};

[[nodiscard]] Reply to_reply(const Failure& failure);

/// Who is calling a relay, and how they like their answers.
struct Caller {
  /// One that came beside the arguments, as in a header.
  std::string seat_token;
  /// A secret by which the caller is known from call to call: a session's id, or a player's.
  std::string identity;
  /// Whether the identity is a player's own id. It makes game ids and tokens needless.
  bool has_player_id = false;
  /// Whether the caller has the relay's key, or the relay has none.
  bool has_key = true;
  /// Whether the caller is offered the social set.
  bool is_social = false;
  /// Whether their chat shows the board that comes with that set.
  bool shows_panel = false;
  /// Where the board tools act. Without one they use the toolbox's own.
  std::shared_ptr<Desk> desk;
  /// What links start with.
  std::string site;
  /// Whether the reply's data will go unread, and need not be made.
  bool reads_text = false;
  Detail detail = Detail::Full;
  Milliseconds usual_wait = 45'000;
  Milliseconds longest_wait = 300'000;
  /// Whether searches and reviews are awaited however long they take.
  bool waits_for_work = false;
  /// The person at a page, to whom the limits on their agent do not apply.
  bool is_person = false;
  /// Bytes that came beside the arguments.
  std::string attachment;
};

/// What tools work with.
struct Services {
  Ports& ports;
  Table& table;
  Desk& desk;
  Laboratory& lab;
  StudyRoom& study;
  /// For a tool that builds on others.
  Toolbox& toolbox;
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
  /// Marks the reply's picture as one that a player of this game waits for.
  void answer_as_player_of(std::string game_id) { player_of_ = std::move(game_id); }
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
    return [call, step = std::move(step)](const auto& result) {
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
  std::string player_of_;
};

using CallPtr = std::shared_ptr<Call>;

/// No agent is offered the last two: `Desk` tools are the page's own controls, and `Rest` tools
/// serve those routes of a relay that have no play tool.
enum class ToolSet : std::uint8_t {
  Board,
  Play,
  Social,
  Analysis,
  AnalysisBoard,
  Study,
  Desk,
  Rest
};
constexpr std::array<std::string_view, 8> names_of(ToolSet /*tag*/) {
  return {"board", "play", "social", "analysis", "analysis-board", "study", "desk", "rest"};
}

struct Tool {
  /// Its part in the board that a chat shows.
  enum Panel : std::uint8_t { NoPanel, OpensPanel, ServesPanel };

  std::string_view name;
  std::vector<ToolSet> sets;
  std::string description;
  std::vector<Parameter> parameters;
  void (*run)(const CallPtr& call);
  bool is_read_only = false;
  bool is_destructive = false;
  /// Whether it acts on the desk's open game. One is opened first if there is none.
  bool uses_game = false;
  /// Whether that game has to be chess.
  bool is_chess_only = false;
  /// Whether it waits for the opening list and the starter material, which a page has to fetch.
  bool uses_library = false;
  /// The least assistance with which a player may call it during a game.
  Assistance needs = Assistance::None;
  Panel panel = NoPanel;

  /// "chess-" and the name in kebab case.
  [[nodiscard]] std::string page_name() const;
  [[nodiscard]] bool is_in(ToolSet set) const;
  /// Whether it means nothing without a desk.
  [[nodiscard]] bool needs_desk() const {
    return sets.size() == 1 && (sets[0] == ToolSet::Board || sets[0] == ToolSet::AnalysisBoard);
  }
  [[nodiscard]] bool is_on_page() const { return !is_in(ToolSet::Play) && !is_in(ToolSet::Social); }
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

/// Adds tools that no agent is offered, and that so need no description.
struct ControlAdder {
  std::vector<Tool>& tools;
  ToolSet set;

  void operator()(std::string_view name, std::vector<Parameter> parameters,
                  void (*run)(const CallPtr&)) const {
    tools.push_back({.name = name, .sets = {set}, .parameters = std::move(parameters), .run = run});
  }
};

// The catalogue's parts, each beside its handlers.
void add_board_tools(std::vector<Tool>& tools);
void add_game_tools(std::vector<Tool>& tools);
void add_coaching_tools(std::vector<Tool>& tools);
void add_search_tools(std::vector<Tool>& tools);
void add_verdict_tool(std::vector<Tool>& tools);
void add_review_tools(std::vector<Tool>& tools);
void add_picture_tools(std::vector<Tool>& tools);
void add_resource_tools(std::vector<Tool>& tools);
void add_analysis_board_tools(std::vector<Tool>& tools);
void add_game_file_tools(std::vector<Tool>& tools);
void add_notation_tools(std::vector<Tool>& tools);
void add_opening_tools(std::vector<Tool>& tools);
void add_import_tools(std::vector<Tool>& tools);
void add_exercise_tools(std::vector<Tool>& tools);
void add_tutor_tools(std::vector<Tool>& tools);
void add_learner_tools(std::vector<Tool>& tools);
void add_desk_tools(std::vector<Tool>& tools);
void add_lobby_tools(std::vector<Tool>& tools);
void add_play_tools(std::vector<Tool>& tools);
void add_social_tools(std::vector<Tool>& tools);
void add_panel_tools(std::vector<Tool>& tools);
void add_rest_tools(std::vector<Tool>& tools);

}  // namespace rookery
