#include "study/records/record.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_words.hpp"
#include "notation/move_writer.hpp"

namespace rookery {

std::string key_of(KeySpace space, std::initializer_list<std::string_view> parts) {
  return std::string{char(space), '\t'} + make_key(parts);
}

KeyRange range_of(KeySpace space, std::initializer_list<std::string_view> parts) {
  return KeyRange::under(key_of(space, parts));
}

std::string key_digest(char initial, std::string_view text) {
  std::uint64_t hash = 0;
  for (const char c : text) hash = Random(hash ^ static_cast<unsigned char>(c)).next();
  return fmt::format("{}{:016x}", initial, hash);
}

std::string position_key(const Position& position) {
  const std::string fen = to_exact_fen(position);
  return fen.substr(0, fen.rfind(' ', fen.rfind(' ') - 1));
}

Result<Line> continued(Line line, std::string_view moves) {
  for (const std::string& word : split_moves(moves)) {
    if (line.moves().size() == limits::kGamePlies)
      return bad_request(fmt::format("A line has at most {} plies.", limits::kGamePlies));
    const auto move = read_move(line.position(), word);
    if (!move) return fail(move.error());
    line.play(*move);
  }
  return line;
}

Result<Line> read_line(std::string_view fen, std::string_view moves) {
  if (fen.empty()) return continued(Line(), moves);
  const auto parsed = parse_fen(fen);
  return parsed ? continued(Line(parsed->position), moves) : fail(parsed.error());
}

std::string start_of_line(const Position& position, const std::vector<std::string>& sans,
                          std::size_t plies) {
  const Line line = continued(Line(position), join(sans, " ")).value_or(Line(position));
  return line_to_text(position,
                      std::span(line.moves()).first(std::min(plies, line.moves().size())));
}

std::string moves_text(const Position& start, std::span<const Move> moves) {
  return join(line_to_uci(start, moves), " ");
}

}  // namespace rookery
