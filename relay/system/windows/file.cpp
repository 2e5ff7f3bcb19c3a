#include "system/file.hpp"

#include <array>

#include <fcntl.h>

#include "system/windows/handle.hpp"

namespace rookery {
namespace {

auto last_failure(std::string_view verb, const Path& path) {
  return file_failure(verb, path, std::error_code(int(GetLastError()), std::system_category()));
}

bool lock_first_byte(std::FILE* stream, DWORD flags) {
  OVERLAPPED start{};
  return LockFileEx(handle_of(stream), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &start) != FALSE;
}

}  // namespace

// Not through fopen, whose files can be neither renamed nor removed while they are open.
Result<File> File::open(const Path& path, Mode mode) {
  constexpr std::array<DWORD, 4> kAccess = {GENERIC_READ, GENERIC_WRITE,
                                            GENERIC_READ | FILE_APPEND_DATA, GENERIC_WRITE};
  constexpr std::array<DWORD, 4> kCreation = {OPEN_EXISTING, CREATE_ALWAYS, OPEN_ALWAYS,
                                              CREATE_NEW};
  if (std::error_code error; is_directory(path, error)) return file_failure("open", path, EISDIR);
  HANDLE handle = CreateFileW(path.c_str(), kAccess[int(mode)],
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              kCreation[int(mode)], FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return last_failure("open", path);
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_NOINHERIT);
  return File(path, _fdopen(descriptor, mode == Mode::Read ? "rb" : "wb"));
}

void File::lock() const {
  lock_first_byte(stream(), 0);
}

Result<bool> File::try_lock() const {
  if (lock_first_byte(stream(), LOCKFILE_FAIL_IMMEDIATELY)) return true;
  if (GetLastError() == ERROR_LOCK_VIOLATION) return false;
  return last_failure("lock", path_);
}

void File::unlock() const {
  UnlockFile(handle_of(stream()), 0, 0, 1, 0);
}

// A folder cannot be locked here, so one mutex stands for all of them.
Result<Pending> lock_folder(const Path& folder) {
  const std::shared_ptr<void> mutex = Handle(CreateMutexW(nullptr, FALSE, L"Rookery folders"));
  if (!mutex || WaitForSingleObject(mutex.get(), INFINITE) == WAIT_FAILED)
    return last_failure("lock", folder);
  return Pending([mutex] { ReleaseMutex(mutex.get()); });
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

std::string read_available(std::FILE* stream) {
  std::string bytes(std::size_t{1} << 16, '\0');
  bytes.resize(std::max(_read(_fileno(stream), bytes.data(), unsigned(bytes.size())), 0));
  return bytes;
}

Result<> check_permission(const Path& path, File::Mode mode) {
  const bool reads = mode == File::Mode::Read;
  if (_waccess(path.c_str(), reads ? R_OK : W_OK) == 0) return {};
  return file_failure(reads ? "read" : "write", path);
}

bool may_others_read(const Path& /*path*/) {
  return false;  // Its folder decides that.
}

Result<> flush_to_disk(const Path& path) {
  if (std::error_code error; is_directory(path, error))
    return {};  // The file system logs its names.
  const Handle file(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, OPEN_EXISTING, 0, nullptr));
  if (file.get() == INVALID_HANDLE_VALUE || !FlushFileBuffers(file.get()))
    return last_failure("write", path);
  return {};
}

}  // namespace rookery
