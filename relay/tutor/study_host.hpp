#pragma once

#include "host/environment.hpp"
#include "store/sqlite_notebook.hpp"
#include "tutor/espeak.hpp"

namespace rookery {

/// The notebook, supplies and voice that a process lends the study tools.
class StudyHost {
 public:
  [[nodiscard]] static std::string speech_program(const Environment& environment) {
    return environment.path("CHESS_SPEECH_EXECUTABLE").value_or("espeak-ng");
  }

  StudyHost(EventLoop& loop, DatabaseFile& database, std::string speech_program)
      : notebook_(database, loop), voice_(loop, std::move(speech_program)) {}

  [[nodiscard]] StudyPorts ports() {
    return {.notebook = notebook_, .supplies = starter_supplies(), .voice = &voice_};
  }

 private:
  SqliteNotebook notebook_;
  Espeak voice_;
};

}  // namespace rookery
