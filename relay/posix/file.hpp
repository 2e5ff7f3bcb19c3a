#pragma once

#include <memory>

#include "host/files.hpp"

namespace rookery {

/// An open file. One that this creates is readable by its owner only.
class File {
 public:
  /// `Write` empties an existing file, and `Create` refuses one.
  enum class Mode { Read, Write, Append, Create };

  [[nodiscard]] static Result<File> open(const Path& path, Mode mode);
  /// Opens or creates a file and locks it. One that is locked already is a `conflict`.
  [[nodiscard]] static Result<File> try_lock(const Path& path);

  /// Waits for the lock, and holds it until the file is closed or the process ends.
  void lock() const;
  /// Takes or releases a second lock, independent of the first. False if another process has it.
  bool set_write_lock(bool is_held) const;

  [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

 private:
  explicit File(std::FILE* stream) : stream_(stream, std::fclose) {}

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_;
};

[[nodiscard]] bool is_terminal(std::FILE* stream);
/// Returns as soon as any input has arrived, unlike `fread`. Empty at the end of the input.
[[nodiscard]] std::string read_available(std::FILE* stream);

/// Whether this user may read, or else write, a file or folder that exists.
[[nodiscard]] Result<> check_permission(const Path& path, File::Mode mode);
[[nodiscard]] Result<> flush_to_disk(const Path& path);
/// A new folder with a unique name, readable by its owner only.
[[nodiscard]] Result<Path> make_temporary_folder(const Path& parent);

}  // namespace rookery
