#include "async/frame.hpp"

#include <deque>

#include "async/task.hpp"

namespace rookery {
namespace async {
namespace {

struct Scheduler {
  std::deque<Frame*> ready;
  Frame* running = nullptr;
  /// The root of the running frame, if that has been dropped from inside.
  Handle dropped;
  bool is_busy = false;
};

thread_local Scheduler scheduler;

}  // namespace

Frame::~Frame() {
  if (is_queued_) std::erase(scheduler.ready, this);
}

void Frame::unhandled_exception() {
  set_failure(failure_of_current_exception());
}

Frame& Frame::running() {
  return *scheduler.running;
}

void Frame::fail_running(Failure failure) {
  running().set_failure(std::move(failure));
  running().end();
}

void Frame::set_failure(Failure failure) {
  failure_ = std::make_unique<Failure>(std::move(failure));
}

void Frame::wake() {
  is_queued_ = true;
  scheduler.ready.push_back(this);
  if (std::exchange(scheduler.is_busy, true)) return;
  while (!scheduler.ready.empty()) {
    Frame* next = scheduler.running = scheduler.ready.front();
    scheduler.ready.pop_front();
    next->is_queued_ = false;
    next->handle_.resume();
    scheduler.running = nullptr;
    if (scheduler.dropped) std::exchange(scheduler.dropped, nullptr).destroy();
  }
  scheduler.is_busy = false;
}

// A caller goes on before anything else does, so a task that never waits acts as a plain call.
void Frame::end() {
  Frame* ended = this;
  while (failure_ && !ended->keeps_failure_ && ended->caller_ != nullptr) ended = ended->caller_;
  if (ended != this) ended->failure_ = std::move(failure_);
  if (ended->caller_ == nullptr) return;
  ended->caller_->is_queued_ = true;
  scheduler.ready.push_front(ended->caller_);
}

OwnedFrame::~OwnedFrame() {
  if (frame_ == nullptr) return;
  if (scheduler.running != nullptr && scheduler.running->root_ == frame_) {
    scheduler.dropped = frame_->handle_;
  } else {
    frame_->handle_.destroy();
  }
}

void OwnedFrame::fork() const {
  frame_->root_ = Frame::running().root_;
  frame_->wake();
}

void OwnedFrame::await_suspend(Handle /*caller*/) const {
  frame_->caller_ = &Frame::running();
  frame_->root_ = frame_->caller_->root_;
  frame_->is_queued_ = true;
  scheduler.ready.push_front(frame_);
}

std::unique_ptr<Failure> OwnedFrame::take_failure() {
  std::unique_ptr<Failure> failure = std::move(frame_->failure_);
  if (failure) std::exchange(frame_, nullptr)->handle_.destroy();
  return failure;
}

}  // namespace async

Pending start(Task<> task) {
  async::Frame& root = task.frame();
  Pending running([owned = std::make_shared<Task<>>(std::move(task))] {});
  root.wake();
  return running;
}

}  // namespace rookery
