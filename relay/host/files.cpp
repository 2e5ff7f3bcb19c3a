#include "host/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

namespace rookery {

tl::unexpected<Failure> file_failure(std::string_view verb, const Path& path) {
  const int error = errno;
  return fail(error == ENOENT ? "not_found" : "storage",
              fmt::format("Cannot {} {}: {}.", verb, path.string(),
                          std::generic_category().message(error)));
}

Result<std::string> read_all(int descriptor, const Path& name, std::size_t most_bytes) {
  std::string content;
  std::array<char, 1 << 14> chunk{};
  for (;;) {
    const std::size_t wanted = std::min(chunk.size(), most_bytes - content.size());
    const ssize_t count = read(descriptor, chunk.data(), wanted);
    if (count < 0) return file_failure("read", name);
    if (count == 0) return content;
    content.append(chunk.data(), std::size_t(count));
  }
}

Result<std::string> read_file(const Path& path, std::size_t most_bytes) {
  return File::open(path, O_RDONLY).and_then([&](const File& file) {
    return read_all(file.descriptor(), path, most_bytes);
  });
}

Result<> write_file(const Path& path, std::string_view content) {
  const auto file = File::open(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (!file) return fail(file.error());
  while (!content.empty()) {
    const ssize_t count = write(file->descriptor(), content.data(), content.size());
    if (count < 0) return file_failure("write", path);
    content.remove_prefix(std::size_t(count));
  }
  return {};
}

Result<> replace_private_file(const Path& path, std::string_view content) {
  const Path draft = fmt::format("{}.{}.tmp", path.string(), getpid());
  Result<> done = write_file(draft, content).and_then([&] { return flush_to_disk(draft); });
  if (done && rename(draft.c_str(), path.c_str()) != 0) done = file_failure("replace", path);
  if (!done) unlink(draft.c_str());
  return done;
}

Result<> flush_to_disk(const Path& path) {
  const auto file = File::open(path, O_RDONLY);
  if (!file) return fail(file.error());
  if (fsync(file->descriptor()) != 0) return file_failure("write", path);
  return {};
}

Result<> make_folder_for(const Path& file) {
  const Path folder = file.parent_path();
  std::error_code error;
  if (!folder.empty() && std::filesystem::create_directories(folder, error))
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  errno = error.value();
  if (error) return file_failure("make the folder", folder);
  return {};
}

Path own_executable() {
  std::error_code error;
  const Path path = std::filesystem::read_symlink("/proc/self/exe", error);
  if (error) return "rookery";
  // Once the program has been rebuilt, the link's last word says that it is gone.
  return exists(path, error) ? path : path.parent_path() / "rookery";
}

Result<File> File::open(const Path& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return file_failure("open", path);
  return File(descriptor);
}

Result<File> File::lock(const Path& path, bool waits) {
  auto file = open(path, O_RDWR | O_CREAT);
  if (!file || flock(file->descriptor(), waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0) return file;
  if (errno == EWOULDBLOCK) return conflict(path.string() + " is locked.");
  return file_failure("lock", path);
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace rookery
