// Preloaded into a relay: notes each wait for the disk in $HELD_DISK/syncs, and makes it last for
// as long as the file $HELD_DISK/hold exists. The first $FREE_SYNCS waits are not held.

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <sys/syscall.h>
#include <unistd.h>

namespace {

int wait_and_sync(int descriptor) {
  static std::atomic<int> free_syncs = std::stoi(std::getenv("FREE_SYNCS"));
  if (free_syncs-- > 0) return int(syscall(SYS_fsync, descriptor));
  const std::string folder = std::getenv("HELD_DISK");
  if (std::FILE* log = std::fopen((folder + "/syncs").c_str(), "a")) {
    std::fputs("sync\n", log);
    std::fclose(log);
  }
  while (access((folder + "/hold").c_str(), F_OK) == 0) usleep(1000);
  return int(syscall(SYS_fsync, descriptor));
}

}  // namespace

extern "C" int fsync(int descriptor) {
  return wait_and_sync(descriptor);
}

extern "C" int fdatasync(int descriptor) {
  return wait_and_sync(descriptor);
}
