#include "client/seat_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "host/encoding.hpp"
#include "system/file.hpp"

namespace rookery {
namespace {

// Not ordered_json, whose linear search is too slow for many games.
using Seats = nlohmann::json;

bool has_depth(const Seats& value, int levels) {
  if (levels == 0) return value.is_string();
  return value.is_object() && std::all_of(value.begin(), value.end(), [&](const Seats& inner) {
           return has_depth(inner, levels - 1);
         });
}

Result<Seats> read_seats(const Path& path) {
  const auto bytes = read_file(path);
  if (!bytes && bytes.error().code != "not_found") return fail(bytes.error());
  const std::string text = to_utf8(bytes.value_or(""));
  if (trim(text).empty()) return Seats::object();
  Seats seats = Seats::parse(text, nullptr, /*allow_exceptions=*/false);
  if (has_depth(seats, 3)) return seats;
  return fail("unreadable",
              fmt::format("{} is not JSON of the form {{relay: {{game: {{side: token}}}}}}. "
                          "Mend it, or move it away.",
                          path.string()));
}

}  // namespace

Result<ByColor<std::string>> SeatFile::tokens(const std::string& game_id) const {
  // Windows cannot replace a file while it is being read.
  const auto lock = File::open(path_.string() + ".lock", File::Mode::Read);
  if (lock) lock->lock();
  return read_seats(path_).map([&](Seats seats) {
    ByColor<std::string> tokens;
    for (const std::string& relay : {relay_url_ + "/", relay_url_}) {
      for (const Color side : kColors) {
        const Seats& token = seats[relay][game_id][std::string(name_of(side))];
        if (token.is_string()) tokens[side] = token;
      }
    }
    return tokens;
  });
}

Result<> SeatFile::save(const std::string& game_id, Color side, const std::string& token) const {
  const auto lock = make_folder_for(path_).and_then(
      [&] { return File::open(path_.string() + ".lock", File::Mode::Append); });
  if (!lock) return fail(lock.error());
  lock->lock();
  auto seats = read_seats(path_);
  if (!seats) return fail(seats.error());
  (*seats)[relay_url_][game_id][std::string(name_of(side))] = token;
  return replace_private_file(path_, seats->dump(2) + "\n");
}

}  // namespace rookery
