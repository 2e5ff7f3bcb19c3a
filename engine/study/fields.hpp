#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/names.hpp"
#include "base/result.hpp"

namespace rookery {

/// Reads or writes a record, which names its fields once, in `list(Fields&)`. Reading leaves an
/// absent field alone, and takes what a spreadsheet makes of a number or a list.
class Fields {
 public:
  using Listing = std::function<void(Fields&)>;

  [[nodiscard]] static Json write(const Listing& listing);
  [[nodiscard]] static std::string write_text(const Listing& listing);
  [[nodiscard]] static Result<> read(const Json& json, const Listing& listing);
  [[nodiscard]] static Result<> read_text(std::string_view text, const Listing& listing);

  static constexpr int kLargestCount = 1'000'000'000;

  /// For a field that is left out where it has nothing to say.
  [[nodiscard]] bool is_reading() const { return source_ != nullptr; }

  /// Says what kind of record this is.
  void type(const char* name);
  void operator()(const char* name, std::string& value);
  void operator()(const char* name, std::vector<std::string>& value);
  void operator()(const char* name, bool& value);
  void operator()(const char* name, double& value, double least, double most);
  void operator()(const char* name, int& value, int least = 0, int most = kLargestCount);
  void operator()(const char* name, std::int64_t& value);

  template <NamedEnum Enum>
  void operator()(const char* name, Enum& value) {
    const auto names = names_of(value);
    value = Enum(choose(name, names.data(), names.size(), std::size_t(value)));
  }

 private:
  Fields(const Json* source, Json* target) : source_(source), target_(target) {}

  /// Null where there is nothing to read.
  [[nodiscard]] const Json* given(const char* name) const;
  std::size_t choose(const char* name, const std::string_view* names, std::size_t count,
                     std::size_t chosen);
  void complain(const char* name, std::string_view wanted);

  const Json* source_;
  Json* target_;
  std::string fault_;
};

template <class Record>
[[nodiscard]] Fields::Listing listing_of(Record& record) {
  return [&record](Fields& fields) { record.list(fields); };
}

template <class Record>
[[nodiscard]] std::string record_text(const Record& record) {
  Record copy = record;
  return Fields::write_text(listing_of(copy));
}

/// Nothing for the empty text, or a damaged one.
template <class Record>
[[nodiscard]] std::optional<Record> record_in(std::string_view text) {
  Record record;
  if (text.empty() || !Fields::read_text(text, listing_of(record))) return std::nullopt;
  return record;
}

}  // namespace rookery
