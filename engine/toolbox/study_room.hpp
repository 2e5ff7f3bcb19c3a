#pragma once

#include <memory>

#include "study/library.hpp"
#include "study/notebook.hpp"

namespace rookery {

/// Turns words into sound.
class Voice {
 public:
  virtual ~Voice() = default;
  /// Answers with a WAV file in base64, and never before it has returned.
  virtual Pending speak(const std::string& words, const LearnerProfile& profile,
                        std::function<void(Result<std::string>)> done) = 0;
};

/// What a host lends the study tools.
struct StudyPorts {
  Notebook& notebook;
  Supplies supplies{};
  /// For a host that does not have them at once. It never calls back before it has returned.
  std::function<Pending(std::function<void(Result<Supplies>)>)> fetch_supplies;
  /// Without one, the page speaks.
  Voice* voice = nullptr;
  int most_puzzles = 1'000'000'000;
};

/// What the study tools share between calls and callers.
class StudyRoom {
 public:
  explicit StudyRoom(StudyPorts lent) : ports(std::move(lent)), library(ports.supplies) {}

  /// Calls back once the library is there, or has failed to come.
  Pending open_library(std::function<void()> done);

  /// Calls back whenever an answer to that exercise is announced.
  Pending on_answer(const std::string& exercise_id, std::function<void()> callback);
  void announce_answer(const std::string& exercise_id);

  const StudyPorts ports;
  Library library;
  const std::shared_ptr<SharedLibrary> pools_library =
      std::make_shared<SharedLibrary>(ports.supplies);

 private:
  struct Waiter {
    std::string topic;
    std::weak_ptr<std::function<void()>> callback;
  };

  Pending wait_for(const std::string& topic, std::function<void()> callback);
  void wake(const std::string& topic);

  std::vector<Waiter> waiters_;
  bool has_library_ = !ports.fetch_supplies;
  Pending fetching_;
};

}  // namespace rookery
