#include <tbprobe.h>

#include "analysis/syzygy.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

std::uint64_t bits_of(SquareSet squares) {
  std::uint64_t bits = 0;
  for (const Square square : squares) bits |= std::uint64_t{1} << square.ordinal();
  return bits;
}

/// Both of Fathom's probes begin with these arguments.
template <class Probe, class... Rest>
unsigned ask(Probe probe, const Position& position, Rest... rest) {
  const auto of = [&](auto kind) { return bits_of(position.pieces(kind)); };
  const Square target = position.en_passant();
  return probe(of(White), of(Black), of(King), of(Queen), of(Rook), of(Bishop), of(Knight),
               of(Pawn),
               /*rule50=*/0, /*castling=*/0, target.on_board() ? target.ordinal() : 0,
               position.turn() == White, rest...);
}

}  // namespace

bool Syzygy::is_built_in() {
  return true;
}

Syzygy::Syzygy(const std::vector<Path>& folders) : files_(TableFiles::in(folders)) {
  // Fathom trusts its files, and writes its complaints to standard output.
  if (files_.damaged.empty()) tb_init(join({folders.begin(), folders.end()}, ":").c_str());
}

std::optional<int> Syzygy::dtz(const Position& position) const {
  const std::lock_guard lock(mutex_);
  const unsigned root = ask(tb_probe_root, position, nullptr);
  if (root == TB_RESULT_FAILED) return std::nullopt;
  return int(TB_GET_DTZ(root)) * (TB_GET_WDL(root) < TB_DRAW ? -1 : 1);
}

std::optional<int> Syzygy::wdl(const Position& position) const {
  if (position.occupied().count() > int(TB_LARGEST) || position.castling_rooks())
    return std::nullopt;
  const unsigned wdl = ask(tb_probe_wdl, position);
  return wdl == TB_RESULT_FAILED ? std::nullopt : std::optional(int(wdl) - TB_DRAW);
}

}  // namespace rookery
