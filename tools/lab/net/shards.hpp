#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "label_record.hpp"

/// A shard is a file of label records and nothing else. A set of labels is a folder of shards.
namespace rookery::lab {

[[nodiscard]] std::filesystem::path shard_path(const std::filesystem::path& folder,
                                               std::uint64_t seed, std::uint64_t number);

/// 0 where there is no such file.
[[nodiscard]] std::size_t records_in(const std::filesystem::path& shard);

/// The shard appears whole or not at all.
[[nodiscard]] Result<> write_shard(const std::filesystem::path& shard,
                                   std::span<const LabelRecord> records);

/// The records of all shards, in the order of their names.
[[nodiscard]] Result<std::vector<LabelRecord>> read_shards(const std::filesystem::path& folder);

}  // namespace rookery::lab
