#pragma once

#include "toolbox/desk.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/study_room.hpp"
#include "toolbox/tool.hpp"

namespace rookery {

/// The core's front door: a host gives it ports and calls its tools by name.
class Toolbox {
 public:
  /// `on_event` hears what a page shows: see Desk.
  Toolbox(Ports ports, const LabPorts& lab_ports, StudyPorts study_ports, Pacing pacing,
          std::function<void(Json)> on_event, const Catalogue& tools = page_catalogue());

  /// Answers once, now or later, and never throws. Dropping the result cancels the call, though a
  /// move already on its way to the store is still made.
  Pending call(std::string_view name, const Json& arguments, std::function<void(Reply)> on_reply,
               Caller caller = {});

  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] Laboratory& lab() { return lab_; }

 private:
  void prepare(const Tool& tool, const CallPtr& call);
  void open_first_game(const Tool& tool, const CallPtr& call);
  [[nodiscard]] Result<> check_seats(const Tool& tool, const Call& call) const;

  const Catalogue& tools_;
  StudyRoom study_;
  Ports ports_;
  Table table_;
  Desk desk_;
  Laboratory lab_;
};

}  // namespace rookery
