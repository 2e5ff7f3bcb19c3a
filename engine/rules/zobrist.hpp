#pragma once

#include <array>
#include <cstdint>

#include "base/random.hpp"
#include "rules/square.hpp"

namespace rookery {

using Key = std::uint64_t;

namespace zobrist {
namespace detail {

struct Keys {
  std::array<std::array<Key, 64>, Piece::kSlots> pieces{};
  ByColor<std::array<Key, 8>> castling_rooks{};
  std::array<Key, 8> en_passant_files{};
  Key black_to_move = 0;
};

inline Keys make_keys() {
  Random random(0x88);
  Keys keys;
  for (const Color color : kColors) {
    for (const Role role : kRoles) {
      for (Key& key : keys.pieces[Piece(color, role).slot()]) key = random.next();
    }
    for (Key& key : keys.castling_rooks[color]) key = random.next();
  }
  for (Key& key : keys.en_passant_files) key = random.next();
  keys.black_to_move = random.next();
  return keys;
}

/// Made at the start, because random numbers do not compress in a download.
inline const Keys kKeys = make_keys();

}  // namespace detail

inline Key piece(Piece piece, Square square) {
  return detail::kKeys.pieces[piece.slot()][square.ordinal()];
}
inline Key castling(Square rook) {
  return detail::kKeys.castling_rooks[rook.rank() == 0 ? White : Black][rook.file()];
}
inline Key en_passant(Square target) {
  return detail::kKeys.en_passant_files[target.file()];
}
inline Key turn() {
  return detail::kKeys.black_to_move;
}

}  // namespace zobrist
}  // namespace rookery
