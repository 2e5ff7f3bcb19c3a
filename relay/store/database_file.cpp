#include "store/database_file.hpp"

#include <fmt/format.h>

#include "host/event_loop.hpp"
#include "host/log.hpp"
#include "storage/store.hpp"
#include "store/schema.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kLongestWaitForWriter = 5000;
/// More than a long game's record, so that a disk with a few bytes free does not count as mended.
constexpr std::int64_t kRoomToRecover = 256 << 10;

Result<File> open_lock_beside(const Path& database, const char* suffix) {
  std::error_code ignored;
  return File::open(weakly_canonical(database, ignored).string() + suffix, File::Mode::Append);
}

bool is_storage_failure(const Result<>& result) {
  return !result && result.error().code == Store::kFailed;
}

Result<> try_work(const DatabaseFile::Work& work, Database& database) try {
  return work(database);
} catch (const std::exception& error) {
  return fail("internal", error.what());
}

/// SQLite takes an empty file for a new database, and deletes the log beside it.
std::string set_aside_log_of_empty_file(const Path& path) {
  std::error_code error;
  if (file_size(path, error) != 0 || error) return "";
  std::string warning = fmt::format(
      "{} is empty, so a new database is made there. If it held games, restore a backup.",
      path.string());
  const Path log = path.string() + "-wal";
  const Path kept = fmt::format("{}.{}", log.string(), wall_time() / 1000);
  rename(log, kept, error);
  return error ? warning
               : fmt::format("{} Its last changes are kept in {}.", warning, kept.string());
}

}  // namespace

Result<std::unique_ptr<DatabaseFile>> DatabaseFile::open(const Path& path, Durability durability,
                                                         Post post) {
  if (const auto made = make_folder_for(path); !made) return fail(made.error());
  auto file = std::make_unique<DatabaseFile>(std::move(post));
  if (const auto ready = file->connect(path, durability); !ready)
    return fail(ready.error().code,
                fmt::format("Cannot use {}. {}", path.string(), ready.error().message));
  return file;
}

Result<std::optional<File>> DatabaseFile::lock_for_hosting(const Path& path) {
  if (path == kInMemory) return std::nullopt;
  auto lock = open_lock_beside(path, ".lock");
  const Result<bool> is_ours = lock.and_then(&File::try_lock);
  if (!is_ours) return fail(is_ours.error());
  if (*is_ours) return std::move(*lock);
  return conflict(fmt::format("Another relay is already using {}.", path.string()));
}

Result<> DatabaseFile::connect(const Path& path, Durability durability) {
  if (path != kInMemory) {
    auto file = open_lock_beside(path, ".write-lock");
    if (!file) return fail(file.error());
    lock_file_ = std::move(*file);
  }
  const auto lock = lock_for_writing();
  if (!lock) return fail(lock.error());
  if (lock_file_) warning_ = set_aside_log_of_empty_file(path);
  auto database = Database::open(path, Database::Access::Write);
  if (!database) return fail(database.error());
  writer_ = std::move(*database);
  // Without fullfsync, macOS leaves a commit in the drive's cache.
  const std::string settings = fmt::format(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = {}; PRAGMA fullfsync = ON; PRAGMA "
      "journal_size_limit = 8388608",
      name_of(durability));
  Result<> ready = schema_version(*writer_)
                       .and_then([&](int /*version*/) { return writer_->run_script(settings); })
                       .and_then([&] { return migrate(*writer_); });
  if (!ready || !lock_file_) return ready;
  return writer_->open_reader().map([&](Database reader) {
    reader_ = std::move(reader);
    thread_ = std::thread([this] { write_until_closed(); });
  });
}

// The writer closes last, and so is the one that moves the log into the file.
DatabaseFile::~DatabaseFile() {
  finish();
  {
    const std::lock_guard lock(queue_mutex_);
    is_closing_ = true;
  }
  queue_changed_.notify_all();
  if (thread_.joinable()) thread_.join();
  reader_.reset();
  const auto lock = lock_for_writing();
  writer_.reset();
}

Result<Pending> DatabaseFile::lock_for_writing() {
  if (!lock_file_) return Pending();
  for (const Milliseconds start = steady_time(); !lock_file_->try_lock().value_or(false);) {
    if (steady_time() - start > kLongestWaitForWriter)
      return fail(std::string(Store::kFailed),
                  "Storage failed, so nothing changed: another process keeps writing to it.");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return Pending([this] { lock_file_->unlock(); });
}

void DatabaseFile::write(Work work, Done done) {
  Change change{++last_number_, std::move(work)};
  waiting_[change.number] = std::move(done);
  if (!thread_.joinable()) return commit_and_answer({change});
  {
    const std::lock_guard lock(queue_mutex_);
    queue_.push_back(std::move(change));
  }
  queue_changed_.notify_all();
}

Pending DatabaseFile::write_while_wanted(Work work, Done done) {
  const auto wanted = std::make_shared<Done>(std::move(done));
  write(std::move(work), [weak = std::weak_ptr(wanted)](const Result<>& result) {
    if (const auto still_wanted = weak.lock()) std::exchange(*still_wanted, nullptr)(result);
  });
  return Pending([wanted] {});
}

Pending DatabaseFile::read_soon(std::function<void(Database&)> read) {
  const auto wanted = std::make_shared<std::function<void(Database&)>>(std::move(read));
  post_([this, weak = std::weak_ptr(wanted)] {
    if (const auto still_wanted = weak.lock()) std::exchange(*still_wanted, nullptr)(reader());
  });
  return Pending([wanted] {});
}

void DatabaseFile::finish() {
  // Whoever is dropped here may ask for one last change.
  while (!waiting_.empty()) {
    const auto unanswered = std::exchange(waiting_, {});
  }
  std::unique_lock lock(queue_mutex_);
  queue_changed_.wait(lock, [this] { return queue_.empty() && !is_writing_; });
}

void DatabaseFile::write_until_closed() {
  std::unique_lock lock(queue_mutex_);
  for (;;) {
    queue_changed_.wait(lock, [this] { return is_closing_ || !queue_.empty(); });
    if (queue_.empty()) return;
    is_writing_ = true;
    std::vector<Change> changes = std::exchange(queue_, {});
    lock.unlock();
    commit_and_answer(std::exchange(changes, {}));
    lock.lock();
    is_writing_ = false;
    queue_changed_.notify_all();
  }
}

void DatabaseFile::commit_and_answer(const std::vector<Change>& changes) {
  const std::vector<Result<>> results = commit(changes);
  for (std::size_t index = 0; index < changes.size(); ++index) {
    post_([this, alive = std::weak_ptr(is_alive_), number = changes[index].number,
           result = results[index]] {
      if (!alive.expired()) answer(number, result);
    });
  }
}

// A change that is refused is undone by itself. A fault of the disk undoes them all.
std::vector<Result<>> DatabaseFile::commit(const std::vector<Change>& changes) {
  const std::lock_guard guard(writer_mutex_);
  Database& database = *writer_;
  const auto lock = lock_for_writing();
  Result<> whole = lock ? database.execute("BEGIN IMMEDIATE") : fail(lock.error());
  std::vector<Result<>> results;
  for (auto change = changes.begin(); whole && change != changes.end(); ++change) {
    whole = database.execute("SAVEPOINT change").and_then([&] {
      const Result<>& result = results.emplace_back(try_work(change->work, database));
      if (is_storage_failure(result)) return result;
      return (result ? result : database.execute("ROLLBACK TO change")).and_then([&] {
        return database.execute("RELEASE change");
      });
    });
  }
  if (whole) whole = database.execute("COMMIT");
  if (!whole) {
    (void)database.execute("ROLLBACK");
    results.assign(changes.size(), whole);
  }
  look_for_other_writers();
  return results;
}

void DatabaseFile::answer(std::uint64_t number, const Result<>& result) {
  if (is_storage_failure(result) && !std::exchange(failure_, result.error()))
    log::write(log::Level::Error, "storage failed", {{"error", result.error().message}});
  const auto waiter = waiting_.extract(number);
  if (waiter && waiter.mapped()) waiter.mapped()(result);
}

void DatabaseFile::check_writable(std::function<void()> done) {
  if (std::exchange(is_checking_, true)) return;
  const std::int64_t bytes = failure_ ? kRoomToRecover : 8;
  const auto fill = [](std::int64_t size) {
    return [size](Database& database) {
      return database.execute("REPLACE INTO relay VALUES ('write_test', randomblob(?))", {size});
    };
  };
  write(fill(bytes), [this, bytes, fill, done = std::move(done)](const Result<>& written) {
    is_checking_ = false;
    if (written && bytes == kRoomToRecover) {
      failure_.reset();
      log::write(log::Level::Warn, "storage works again");
      write(fill(1));
    }
    if (done) done();
  });
}

// A connection's data version changes with every commit but its own.
void DatabaseFile::look_for_other_writers() {
  const std::int64_t version = writer_->integer("PRAGMA data_version").value_or(data_version_);
  if (std::exchange(data_version_, version) != version) others_wrote_ = true;
}

bool DatabaseFile::was_changed_by_others() {
  // A writer that is busy looks for itself.
  if (const std::unique_lock idle(writer_mutex_, std::try_to_lock); idle) look_for_other_writers();
  return others_wrote_.exchange(false);
}

}  // namespace rookery
