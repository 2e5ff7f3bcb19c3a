#pragma once

#include <set>
#include <string>
#include <vector>

#include "process/child_process.hpp"
#include "search/uci_text.hpp"

namespace rookery {

/// An outside UCI engine. Every call blocks, but never without a deadline.
class UciClient {
 public:
  struct Settings {
    /// The program and its arguments.
    std::vector<std::string> command;
    /// Each is NAME=VALUE.
    std::vector<std::string> options;
    /// How long to wait for an answer beyond the time that a search was given.
    Milliseconds patience = 20'000;
  };

  struct Answer {
    Move move;
    SearchReport report;
  };

  [[nodiscard]] static Result<UciClient> start(const Settings& settings);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Result<> new_game(bool chess960);
  /// An answer that is no legal move fails as `illegal_move`, and a position that the engine
  /// refuses as `bad_request`.
  [[nodiscard]] Result<Answer> search(const SearchRequest& request,
                                      const std::atomic<bool>& cancelled = false);
  /// Sets MultiPV and the variant, then searches. A cancelled search is stopped, and the engine can
  /// be used again unless this fails.
  [[nodiscard]] Result<SearchReport> analyze(const SearchRequest& request,
                                             const std::atomic<bool>& cancelled);
  void set_if_offered(std::string_view name, std::string_view value) {
    (void)set_option(name, value);
  }

 private:
  explicit UciClient(ChildProcess process) : process_(std::move(process)) {}

  [[nodiscard]] ChildProcess::Deadline deadline_after(Milliseconds expected) const;
  Result<> read_search(uci::ReportReader& reader, Milliseconds expected,
                       const std::atomic<bool>& cancelled);
  Result<> ask(std::string_view question, std::string_view answer);
  Result<> set_option(std::string_view name, std::string_view value);

  ChildProcess process_;
  std::string name_;
  /// In lower case.
  std::set<std::string> options_;
  Milliseconds patience_ = 0;
  bool chess960_ = false;
};

}  // namespace rookery
