#include "system/file.hpp"

#include <array>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace rookery {

Result<File> File::open(const Path& path, Mode mode) {
  constexpr int kWrite = O_WRONLY | O_CREAT;
  constexpr std::array kFlags = {O_RDONLY, kWrite | O_TRUNC, kWrite | O_APPEND, kWrite | O_EXCL};
  const int descriptor = ::open(path.c_str(), kFlags[int(mode)] | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return file_failure("open", path);
  return File(path, fdopen(descriptor, mode == Mode::Read ? "r" : "w"));
}

void File::lock() const {
  flock(fileno(stream()), LOCK_EX);
}

Result<bool> File::try_lock() const {
  if (flock(fileno(stream()), LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK) return false;
  return file_failure("lock", path_);
}

void File::unlock() const {
  flock(fileno(stream()), LOCK_UN);
}

Result<Pending> lock_folder(const Path& folder) {
  return File::open(folder, File::Mode::Read).map([](File opened) {
    opened.lock();
    return Pending([held = std::make_shared<File>(std::move(opened))] {});
  });
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

std::string read_available(std::FILE* stream) {
  std::string bytes(std::size_t{1} << 16, '\0');
  bytes.resize(std::max<ssize_t>(read(fileno(stream), bytes.data(), bytes.size()), 0));
  return bytes;
}

Result<> check_permission(const Path& path, File::Mode mode) {
  const bool reads = mode == File::Mode::Read;
  if (access(path.c_str(), reads ? R_OK : W_OK) == 0) return {};
  return file_failure(reads ? "read" : "write", path);
}

bool may_others_read(const Path& path) {
  using std::filesystem::perms;
  return (status(path).permissions() & (perms::group_all | perms::others_all)) != perms::none;
}

Result<> flush_to_disk(const Path& path) {
  const auto file = File::open(path, File::Mode::Read);
  if (!file) return fail(file.error());
#ifdef F_FULLFSYNC  // On macOS, fsync leaves the data in the drive's cache.
  if (fcntl(fileno(file->stream()), F_FULLFSYNC) == 0) return {};
#endif
  if (fsync(fileno(file->stream())) != 0) return file_failure("write", path);
  return {};
}

}  // namespace rookery
