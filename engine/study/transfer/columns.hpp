#pragma once

#include "study/records/material.hpp"
#include "study/transfer/splitters.hpp"

namespace rookery {

/// What the columns of a CSV or TSV file mean.
struct Columns {
  char delimiter;
  /// The record's field for each column; empty for one that we have no use for.
  Texts fields;
  MaterialKind kind;
  /// What stands above it is a title or the header.
  std::size_t first_line;

  /// From the start of a file: by its header, or else by what its cells hold. Nothing if it is no
  /// table, and a refusal if it is one that lacks a column.
  [[nodiscard]] static Result<std::optional<Columns>> find(std::string_view head);

  /// Files that were joined have a header in the middle.
  [[nodiscard]] bool is_header(const Row& row) const;
};

/// The field that a heading or a key means, however it is spelt; empty if none.
[[nodiscard]] std::string field_for_heading(std::string_view heading);

/// What a record with these fields is.
[[nodiscard]] std::optional<MaterialKind> kind_with(const Texts& fields);

/// Such as `no column "name". Openings need…`, where the fields show what the record was meant to
/// be.
[[nodiscard]] std::string what_is_missing(const Texts& fields);

}  // namespace rookery
