#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "analysis/syzygy.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "host/event_loop.hpp"
#include "host/helper_thread.hpp"
#include "search/uci_engine.hpp"
#include "system/system.hpp"

namespace rookery::cli {
namespace {

/// Lines from a reading thread, so that a running search can hear "stop".
class Console : public UciHost {
 public:
  Milliseconds now() override { return steady_time(); }

  void write(std::string_view line) override { std::cout << line << std::endl; }

  std::optional<std::string> poll() override {
    const std::lock_guard lock(mutex_);
    return pop();
  }

  Result<const EndingTables*> open_tables(std::string_view path) override {
    if (tables_ && path != tables_path_)
      return bad_request("Start the engine again to read tables from other folders.");
    if (tables_) return &*tables_;
    if (!Syzygy::is_built_in()) return bad_request(std::string(Syzygy::kNotBuiltIn));
    const std::vector<std::string_view> names = split(path, *kFolderSeparator);
    const std::vector<Path> folders(names.begin(), names.end());
    const TableFiles found = TableFiles::in(folders);
    if (!found.damaged.empty())
      return bad_request(fmt::format("The table {} is damaged.", found.damaged[0]));
    if (found.files.empty())
      return bad_request(fmt::format("There are no Syzygy tables in {}.", path));
    write(fmt::format("info string Found {} Syzygy files, for up to {} pieces.", found.files.size(),
                      found.most_pieces));
    tables_path_ = path;
    return &tables_.emplace(folders);
  }

  [[nodiscard]] int most_threads() const override { return 256; }
  Pending start_helper(const std::function<void()>& help) override {
    return run_on_helper_thread(help);
  }

  std::string wait() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [&] { return !lines_.empty(); });
    return *pop();
  }

  void read_until_closed() {
    for (std::string line; std::getline(std::cin, line);) push(std::move(line));
    push(std::string(UciEngine::kEndOfInput));
  }

 private:
  void push(std::string line) {
    const std::lock_guard lock(mutex_);
    lines_.push_back(std::move(line));
    arrived_.notify_one();
  }

  std::optional<std::string> pop() {
    if (lines_.empty()) return std::nullopt;
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
  }

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::string> lines_;
  std::optional<Syzygy> tables_;
  std::string tables_path_;
};

Exit speak_uci(Invocation& invocation) {
  // The reader cannot be woken from its read, so it is left behind with its share of the console.
  const auto console = std::make_shared<Console>();
  UciEngine engine(*console, std::random_device()());
  if (invocation.has("command")) {
    engine.handle(join(invocation.texts("command"), " "));
    return 0;
  }
  std::cin.tie(nullptr);
  std::thread([console] { console->read_until_closed(); }).detach();
  for (bool running = true; running;) running = engine.handle(console->wait());
  return 0;
}

}  // namespace

void add_uci_command(Commands& commands) {
  commands.push_back({"uci",
                      "Run the engine over UCI",
                      {{"command", "One command to run instead, such as: bench", Option::Many}},
                      speak_uci});
}

}  // namespace rookery::cli
