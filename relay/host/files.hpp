#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace rookery {

using Path = std::filesystem::path;

/// The system's words for an error code, the standard's or Boost's, without a full stop.
[[nodiscard]] std::string cause_of(const auto& error) {
  const std::string message = error.message();
  return message.substr(0, message.find_last_not_of(". \r\n") + 1);
}

/// "Cannot `verb` `path`" and why. A missing file is `not_found`.
[[nodiscard]] tl::unexpected<Failure> file_failure(std::string_view verb, const Path& path,
                                                   std::error_code error);
[[nodiscard]] tl::unexpected<Failure> file_failure(std::string_view verb, const Path& path,
                                                   int error = errno);

/// Both stop after `most_bytes`.
[[nodiscard]] Result<std::string> read_all(std::FILE* stream, const Path& name,
                                           std::size_t most_bytes);
[[nodiscard]] Result<std::string> read_file(const Path& path,
                                            std::size_t most_bytes = std::string::npos);
[[nodiscard]] Result<> write_file(const Path& path, std::string_view content);
/// Atomic even across a power failure. Only its owner may read the new file.
[[nodiscard]] Result<> replace_private_file(const Path& path, std::string_view content);
/// Only its owner may enter a folder that this creates.
[[nodiscard]] Result<> make_folder_for(const Path& file);

}  // namespace rookery
