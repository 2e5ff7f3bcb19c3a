#pragma once

#include <memory>

#include "base/pending.hpp"
#include "host/files.hpp"

namespace rookery {

/// An open file. One that this creates is readable by its owner only. On Windows it has the
/// permissions of its folder instead.
class File {
 public:
  /// `Write` empties an existing file, and `Create` refuses one.
  enum class Mode { Read, Write, Append, Create };

  [[nodiscard]] static Result<File> open(const Path& path, Mode mode);

  /// Waits for the lock, and holds it until `unlock`, until the file is closed or the process ends.
  void lock() const;
  /// False if someone else has the lock.
  [[nodiscard]] Result<bool> try_lock() const;
  void unlock() const;

  [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

 private:
  File(Path path, std::FILE* stream) : path_(std::move(path)), stream_(stream, std::fclose) {}

  Path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_;
};

/// Waits until no other process has the folder's lock, and holds it until the result is dropped.
[[nodiscard]] Result<Pending> lock_folder(const Path& folder);

[[nodiscard]] bool is_terminal(std::FILE* stream);
/// Returns as soon as any input has arrived, unlike `fread`. Empty at the end of the input.
[[nodiscard]] std::string read_available(std::FILE* stream);

/// Whether this user may read, or else write, a file or folder that exists.
[[nodiscard]] Result<> check_permission(const Path& path, File::Mode mode);
[[nodiscard]] bool may_others_read(const Path& path);
[[nodiscard]] Result<> flush_to_disk(const Path& path);

}  // namespace rookery
