#include "posix/file.hpp"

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
  return File(fdopen(descriptor, mode == Mode::Read ? "r" : "w"));
}

Result<File> File::try_lock(const Path& path) {
  auto file = open(path, Mode::Append);
  if (!file || flock(fileno(file->stream()), LOCK_EX | LOCK_NB) == 0) return file;
  if (errno == EWOULDBLOCK) return conflict(path.string() + " is locked.");
  return file_failure("lock", path);
}

void File::lock() const {
  flock(fileno(stream()), LOCK_EX);
}

bool File::set_write_lock(bool is_held) const {
  struct flock range = {};
  range.l_type = is_held ? F_WRLCK : F_UNLCK;
  return fcntl(fileno(stream()), F_SETLK, &range) == 0;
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

Result<> flush_to_disk(const Path& path) {
  const auto file = File::open(path, File::Mode::Read);
  if (!file) return fail(file.error());
  if (fsync(fileno(file->stream())) != 0) return file_failure("write", path);
  return {};
}

Result<Path> make_temporary_folder(const Path& parent) {
  std::string folder = parent / "rookery-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) return file_failure("make the folder", folder);
  return folder;
}

}  // namespace rookery
