#include "toolbox/study_room.hpp"

namespace rookery {
namespace {

/// No exercise has this id.
constexpr const char* kLibrary = "";

}  // namespace

Pending StudyRoom::open_library(std::function<void()> done) {
  if (has_library_) {
    done();
    return {};
  }
  if (!fetching_) {
    fetching_ = ports.fetch_supplies([this](const Result<Supplies>& supplies) {
      fetching_ = {};
      has_library_ = supplies.has_value();
      if (supplies) library = Library(*supplies);
      wake(kLibrary);
    });
  }
  return wait_for(kLibrary, [once = std::move(done)]() mutable {
    if (once) std::exchange(once, nullptr)();
  });
}

Pending StudyRoom::on_answer(const std::string& exercise_id, std::function<void()> callback) {
  return wait_for(exercise_id, std::move(callback));
}

void StudyRoom::announce_answer(const std::string& exercise_id) {
  wake(exercise_id);
}

Pending StudyRoom::wait_for(const std::string& topic, std::function<void()> callback) {
  std::erase_if(waiters_, [](const Waiter& waiter) { return waiter.callback.expired(); });
  auto owned = std::make_shared<std::function<void()>>(std::move(callback));
  waiters_.push_back({topic, owned});
  return Pending([owned] {});
}

void StudyRoom::wake(const std::string& topic) {
  for (const Waiter& waiter : std::vector(waiters_)) {
    const auto callback = waiter.callback.lock();
    if (callback && waiter.topic == topic) (*callback)();
  }
}

}  // namespace rookery
