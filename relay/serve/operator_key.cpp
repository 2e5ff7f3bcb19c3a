#include "serve/operator_key.hpp"

#include "base/text.hpp"
#include "host/log.hpp"
#include "host/secrets.hpp"
#include "store/database_file.hpp"

namespace rookery {
namespace {

Path key_file_of(const Path& database) {
  return database.string() + ".operator-key";
}

}  // namespace

std::optional<std::string> read_operator_key(const Path& database) {
  const std::string key(trim(read_file(key_file_of(database)).value_or("")));
  return key.empty() ? std::nullopt : std::optional(key);
}

std::string read_or_make_operator_key(const Path& database) {
  if (database == kInMemory) return new_secret();
  if (const auto kept = read_operator_key(database)) return *kept;
  std::string key = new_secret();
  if (const Result<> kept = replace_private_file(key_file_of(database), key + "\n"); !kept)
    log::write(log::Level::Warn, "the operator's key cannot be kept",
               {{"error", kept.error().message}});
  return key;
}

}  // namespace rookery
