#include "host/files.hpp"

#include <array>

#include <fmt/format.h>

#include "system/file.hpp"
#include "system/process.hpp"

namespace rookery {

tl::unexpected<Failure> file_failure(std::string_view verb, const Path& path,
                                     std::error_code error) {
  return fail(error == std::errc::no_such_file_or_directory ? "not_found" : "storage",
              fmt::format("Cannot {} {}: {}.", verb, path.string(), cause_of(error)));
}

tl::unexpected<Failure> file_failure(std::string_view verb, const Path& path, int error) {
  return file_failure(verb, path, std::error_code(error, std::generic_category()));
}

Result<std::string> read_all(std::FILE* stream, const Path& name, std::size_t most_bytes) {
  std::string content;
  std::array<char, 1 << 14> chunk{};
  while (content.size() < most_bytes && !std::feof(stream)) {
    const std::size_t wanted = std::min(chunk.size(), most_bytes - content.size());
    content.append(chunk.data(), std::fread(chunk.data(), 1, wanted, stream));
    if (std::ferror(stream)) return file_failure("read", name);
  }
  return content;
}

Result<std::string> read_file(const Path& path, std::size_t most_bytes) {
  return File::open(path, File::Mode::Read).and_then([&](const File& file) {
    return read_all(file.stream(), path, most_bytes);
  });
}

Result<> write_file(const Path& path, std::string_view content) {
  const auto file = File::open(path, File::Mode::Write);
  if (!file) return fail(file.error());
  if (!content.empty()) std::fwrite(content.data(), 1, content.size(), file->stream());
  if (std::ferror(file->stream()) || std::fflush(file->stream()) != 0)
    return file_failure("write", path);
  return {};
}

Result<> replace_private_file(const Path& path, std::string_view content) {
  const Path draft = fmt::format("{}.{}.tmp", path.string(), process_id());
  Result<> done = write_file(draft, content).and_then([&] { return flush_to_disk(draft); });
  std::error_code error;
  if (done) rename(draft, path, error);
  if (error) done = file_failure("replace", path, error);
  if (!done) remove(draft, error);
  return done;
}

Result<> make_folder_for(const Path& file) {
  const Path folder = file.parent_path();
  std::error_code error;
  if (!folder.empty() && std::filesystem::create_directories(folder, error))
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  if (error) return file_failure("make the folder", folder, error);
  return {};
}

}  // namespace rookery
