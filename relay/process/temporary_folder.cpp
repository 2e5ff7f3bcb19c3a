#include "process/temporary_folder.hpp"

#include "host/secrets.hpp"
#include "process/shell.hpp"
#include "system/system.hpp"

namespace rookery {

Result<TemporaryFolder> TemporaryFolder::make() {
  std::error_code error;
  const std::string usual = std::filesystem::temp_directory_path(error).string();
  TemporaryFolder folder;
  folder.path_ =
      Path(kIsWindows || shell_word(usual) == usual ? usual : "/tmp") / ("rookery-" + new_secret());
  folder.removal_ = Pending([path = folder.path_] {
    std::error_code ignored;
    remove_all(path, ignored);
  });
  return make_folder_for(folder / "file").map([&] { return std::move(folder); });
}

}  // namespace rookery
