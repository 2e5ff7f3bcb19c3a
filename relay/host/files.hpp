#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace rookery {

using Path = std::filesystem::path;

/// "Cannot `verb` `path`" and why, from `errno`. A missing file is `not_found`.
[[nodiscard]] tl::unexpected<Failure> file_failure(std::string_view verb, const Path& path);

/// Both stop after `most_bytes`.
[[nodiscard]] Result<std::string> read_all(int descriptor, const Path& name,
                                           std::size_t most_bytes);
[[nodiscard]] Result<std::string> read_file(const Path& path,
                                            std::size_t most_bytes = std::string::npos);
[[nodiscard]] Result<> write_file(const Path& path, std::string_view content);
/// For its owner's eyes only. It holds the old content or the new, whenever the power fails.
[[nodiscard]] Result<> replace_private_file(const Path& path, std::string_view content);
[[nodiscard]] Result<> flush_to_disk(const Path& path);
/// A folder that this makes is its owner's alone.
[[nodiscard]] Result<> make_folder_for(const Path& file);

/// Where this program is.
[[nodiscard]] Path own_executable();

/// An open file descriptor.
class File {
 public:
  /// As open(2). A new file is its owner's alone, and no child process inherits it.
  [[nodiscard]] static Result<File> open(const Path& path, int flags);
  /// Locks a file of that name until the result is dropped or the process ends. Without `waits`,
  /// one that another process has locked is a `conflict`.
  [[nodiscard]] static Result<File> lock(const Path& path, bool waits);

  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  explicit File(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace rookery
