#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rookery {

/// Cuts a JSON file of any size into its records as it arrives. They are the objects of a list,
/// those of an object's `records`, or objects that stand alone. It checks no syntax, so a damaged
/// record whose brackets balance costs only itself.
class RecordSplitter {
 public:
  struct Piece {
    /// Where it starts in the file, from 1.
    std::size_t line;
    std::string json;
    /// An object with an empty `records`, as far as it has been read. It comes before its records.
    bool is_envelope;
  };

  [[nodiscard]] std::vector<Piece> feed(std::string_view text);
  [[nodiscard]] bool is_between_values() const { return depth_ == 0; }
  /// The length of the record that is not complete yet.
  [[nodiscard]] std::size_t unfinished() const { return piece_.json.size(); }

 private:
  void take(char c, std::vector<Piece>& pieces);

  Piece piece_{};
  std::size_t line_ = 1;
  int depth_ = 0;
  /// The depth just outside of a record.
  int list_depth_ = 0;
  bool is_in_record_ = false;
  bool is_in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace rookery
