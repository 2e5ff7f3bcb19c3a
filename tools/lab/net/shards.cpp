#include "shards.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include <fmt/format.h>

#include "host/files.hpp"

namespace rookery::lab {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kShardExtension = ".labels";

}  // namespace

fs::path shard_path(const fs::path& folder, std::uint64_t seed, std::uint64_t number) {
  return folder / fmt::format("{}-{:06}{}", seed, number, kShardExtension);
}

std::size_t records_in(const fs::path& shard) {
  std::error_code error;
  const std::uintmax_t bytes = fs::file_size(shard, error);
  return error ? 0 : bytes / sizeof(LabelRecord);
}

Result<> write_shard(const fs::path& shard, std::span<const LabelRecord> records) {
  return replace_private_file(
      shard, {reinterpret_cast<const char*>(records.data()), records.size_bytes()});
}

Result<std::vector<LabelRecord>> read_shards(const fs::path& folder) {
  std::set<fs::path> shards;
  std::size_t total = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() != kShardExtension) continue;
    shards.insert(entry.path());
    total += records_in(entry.path());
  }
  std::vector<LabelRecord> records;
  records.reserve(total);
  for (const fs::path& shard : shards) {
    const std::size_t before = records.size();
    records.resize(before + records_in(shard));
    const std::span added = std::span(records).subspan(before);
    std::ifstream file(shard, std::ios::binary);
    file.read(reinterpret_cast<char*>(added.data()), std::streamsize(added.size_bytes()));
    if (!file || file.peek() != std::ifstream::traits_type::eof() ||
        !std::ranges::all_of(added, &LabelRecord::is_well_formed))
      return bad_request(fmt::format("{} is not a shard of labels.", shard.string()));
  }
  return records;
}

}  // namespace rookery::lab
