#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/pending.hpp"
#include "store/database.hpp"
#include "system/file.hpp"

namespace rookery {

/// SQLite's `synchronous` setting.
enum class Durability : std::uint8_t { Normal, Full };
constexpr std::array<std::string_view, 2> names_of(Durability /*tag*/) {
  return {"normal", "full"};
}

inline constexpr std::string_view kInMemory = ":memory:";

/// A database that its owner's thread reads at once, and that another thread writes. Changes that
/// come while the disk is busy are committed together, so that nothing else waits for the disk.
///
/// Only one connection writes a file at a time, across processes too. Older versions of SQLite can
/// damage a file if one connection commits while another moves the log into it.
class DatabaseFile {
 public:
  /// Runs on the writer's thread, inside a transaction. If it fails, what it did is undone.
  using Work = std::function<Result<>(Database&)>;
  using Done = std::function<void(const Result<>&)>;
  /// Has the owner's thread run a function. Any thread may call it.
  using Post = std::function<void(std::function<void()>)>;

  /// Makes the file and its folder if need be, and brings its schema up to date.
  [[nodiscard]] static Result<std::unique_ptr<DatabaseFile>> open(const Path& path,
                                                                  Durability durability, Post post);
  /// Only one relay hosts a file's games, for as long as it keeps this. If another has it, that is
  /// a `conflict`.
  [[nodiscard]] static Result<std::optional<File>> lock_for_hosting(const Path& path);

  explicit DatabaseFile(Post post) : post_(std::move(post)) {}
  DatabaseFile(const DatabaseFile&) = delete;
  DatabaseFile& operator=(const DatabaseFile&) = delete;
  ~DatabaseFile();

  /// It sees every change whose `done` has been called.
  [[nodiscard]] Database& reader() { return reader_ ? *reader_ : *writer_; }
  /// Changes take effect, and are answered, in the order in which they are asked for.
  void write(Work work, Done done = nullptr);
  /// The same for a caller who may leave: dropping the result cancels `done`, but not the change.
  Pending write_while_wanted(Work work, Done done);
  /// Hands over the reader once the owner's thread is free, unless the result is dropped.
  Pending read_soon(std::function<void(Database&)> read);
  [[nodiscard]] bool has_unanswered_writes() const { return !waiting_.empty(); }
  /// Commits what has been asked for, and answers none of it. To be called before those who wait
  /// for answers are destroyed.
  void finish();

  /// Why writing fails, from a failed commit until `check_writable` succeeds.
  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
  /// Tries a write. `done` is not called if an earlier try is still going on.
  void check_writable(std::function<void()> done = nullptr);
  /// Whether another process has committed since this was last asked.
  [[nodiscard]] bool was_changed_by_others();
  /// What its owner should be told of the file as it was found; usually empty.
  [[nodiscard]] const std::string& warning() const { return warning_; }

 private:
  struct Change {
    std::uint64_t number;
    Work work;
  };

  [[nodiscard]] Result<> connect(const Path& path, Durability durability);
  [[nodiscard]] Result<Pending> lock_for_writing();
  void write_until_closed();
  void commit_and_answer(const std::vector<Change>& changes);
  [[nodiscard]] std::vector<Result<>> commit(const std::vector<Change>& changes);
  void answer(std::uint64_t number, const Result<>& result);
  void look_for_other_writers();

  // The owner's thread alone uses these.
  Post post_;
  std::optional<Database> reader_;
  std::uint64_t last_number_ = 0;
  std::map<std::uint64_t, Done> waiting_;
  std::optional<Failure> failure_;
  bool is_checking_ = false;
  std::string warning_;
  /// Answers that are still posted when this object has gone find it expired.
  const std::shared_ptr<bool> is_alive_ = std::make_shared<bool>();

  std::mutex writer_mutex_;
  std::optional<File> lock_file_;
  std::optional<Database> writer_;
  std::int64_t data_version_ = 0;
  std::atomic<bool> others_wrote_ = false;

  std::mutex queue_mutex_;
  std::condition_variable queue_changed_;
  std::vector<Change> queue_;
  bool is_writing_ = false;
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace rookery
