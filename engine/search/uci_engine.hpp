#pragma once

#include <deque>
#include <optional>
#include <string>

#include "search/searcher.hpp"
#include "search/uci_options.hpp"
#include "search/uci_text.hpp"

namespace rookery {

/// The engine's ends of the pipe.
class UciHost {
 public:
  virtual ~UciHost() = default;
  virtual Milliseconds now() = 0;
  virtual void write(std::string_view line) = 0;
  /// A line that has already arrived, if any. It must not block.
  virtual std::optional<std::string> poll() = 0;

  /// The tables in the folders of a SyzygyPath. They last as long as the host.
  virtual Result<const EndingTables*> open_tables(std::string_view /*path*/) {
    return bad_request("This build of the engine cannot read Syzygy tables.");
  }

  // As in SearchHost.
  [[nodiscard]] virtual int most_threads() const { return 1; }
  virtual Pending start_helper(const std::function<void()>& /*help*/) { return {}; }
  virtual SharedTable* shared_table() { return nullptr; }
};

/// The engine's side of the UCI dialogue. It needs no thread: a search runs inside `handle`, and
/// polls the host for the few commands that cannot wait.
class UciEngine : private SearchHost {
 public:
  /// The line that a host sends when its input ends. Unlike "quit" it lets a search with a limit
  /// finish, as a script that pipes its commands expects.
  static constexpr std::string_view kEndOfInput = "end-of-input";

  UciEngine(UciHost& host, std::uint64_t seed) : host_(host), random_(seed) {}

  /// False once the dialogue is over.
  bool handle(std::string line);

 private:
  void dispatch(std::string_view line);
  void introduce();
  Result<> set_option(std::string_view command);
  Result<> set_position(uci::Words words);
  Result<> go(uci::Words words);
  Result<> perft(uci::Words words);
  Result<> bench(uci::Words words);
  [[nodiscard]] std::string best_move_line(const SearchReport& report);
  void release_best_move();

  Milliseconds now() override { return host_.now(); }
  bool wants_stop() override;
  bool is_pondering() override { return is_pondering_; }
  void on_iteration(const SearchReport& report) override;
  Pending start_helper(const std::function<void()>& help) override {
    return host_.start_helper(help);
  }
  SharedTable* shared_table() override { return host_.shared_table(); }

  UciHost& host_;
  Random random_;
  Searcher searcher_;
  /// Empty after a bad position command: answering for an older position would mislead.
  std::optional<Line> line_ = Line();
  uci::Options options_;
  const EndingTables* tables_ = nullptr;
  std::deque<std::string> backlog_;
  /// "go infinite" and "go ponder" may not answer unasked, even when the search has ended.
  std::optional<std::string> held_best_move_;
  bool unlimited_ = false;
  bool is_pondering_ = false;
  bool stop_requested_ = false;
  bool quit_ = false;
};

}  // namespace rookery
