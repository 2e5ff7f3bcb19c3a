#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/operation.hpp"

namespace rookery {

/// What an agent is offered.
struct Tool {
  /// What `Fetches` also changes something here.
  enum Effect : std::uint8_t { Changes, Reads, Destroys, Fetches };
  /// Its part in the board that a chat shows.
  enum Panel : std::uint8_t { NoPanel, OpensPanel, ServesPanel };

  std::string_view name;
  /// The sets that it is offered in, with spaces between them.
  std::string_view sets;
  std::string description;
  Operation run;
  Effect effect = Changes;
  Needs needs;
  Panel panel = NoPanel;

  /// "chess-" and the name in kebab case.
  [[nodiscard]] std::string page_name() const;
  [[nodiscard]] bool is_in(std::string_view set) const;
  /// Whether it means nothing to a caller who has no tab.
  [[nodiscard]] bool needs_tab() const { return name.starts_with("chess-"); }
  [[nodiscard]] bool is_on_page() const { return !is_in("play") && !is_in("social"); }
  /// Whether an argument may be as large as a file.
  [[nodiscard]] bool takes_document() const;
  [[nodiscard]] Json input_schema() const;
};

/// What the page does for the person. No agent is offered one, and they may change in any release.
struct Control {
  std::string_view name;
  Operation run;
  /// Whether a page may also use it on a relay.
  bool is_remote = false;
};

/// Part of a relay's REST API. Its arguments come from the path, and from the query or the body.
struct Route {
  std::string_view method;
  /// A part that starts with a colon is an argument.
  std::string_view pattern;
  /// Whoever may never do this is refused before their request is read.
  Act act;
  Operation run;
  int status = 200;
  /// For a read that takes long: how much of its caller's allowance it uses.
  int (*read_cost)(Host&, const Principal&, const Json& arguments) = nullptr;
};

/// All that the features of a host have registered.
struct Catalogue {
  struct EventType {
    std::string_view name;
    Operation::Sample content;
  };

  std::vector<Tool> tools;
  std::vector<Control> controls;
  std::vector<Route> routes;
  std::vector<EventType> events;

  void add_tool(Tool tool) { tools.push_back(std::move(tool)); }
  void add_control(Control control) { controls.push_back(std::move(control)); }
  void add_route(Route route) { routes.push_back(std::move(route)); }
  template <class Content>
  void add_event(Event<Content> event) {
    events.push_back({event.name, Operation::sample_of<Content>});
  }

  /// By its name, or by its name on the page.
  [[nodiscard]] Result<const Tool*> find_tool(std::string_view name) const;
  [[nodiscard]] Result<const Control*> find_control(std::string_view name) const;

  Task<Reply> call_tool(Host& host, Caller caller, std::string_view name, Json arguments) const;
  Task<Reply> call_control(Host& host, Caller caller, std::string_view name, Json arguments) const;

  /// Each tool's names, sets, description, schema and hints.
  [[nodiscard]] Json describe() const;
};

}  // namespace rookery
