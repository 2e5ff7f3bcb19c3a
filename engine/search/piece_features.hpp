#pragma once

#include <algorithm>

#include "search/pawn_features.hpp"

namespace rookery {

/// Counts what depends on the pieces: their activity first, and from the attacks gathered on the
/// way, threats, king safety and the prospects of passed pawns.
template <class Tally>
class PieceFeatures {
 public:
  PieceFeatures(const Position& position, Tally& tally) : position_(position), tally_(tally) {}

  void count(SquareSet passers) {
    count_activity<White>();
    count_activity<Black>();
    count_threats<White>();
    count_threats<Black>();
    count_king_attack<White>();
    count_king_attack<Black>();
    count_passers<White>(passers);
    count_passers<Black>(passers);
    add<White>(terms::kTempo[0], position_.turn() == White ? 1 : -1);
  }

 private:
  struct Attacks {
    std::array<SquareSet, 6> by_role{};
    SquareSet without_king;
    SquareSet all;
    int king_attackers = 0;
  };

  template <Color kUs>
  void add(int term, int count = 1) {
    tally_.template add<kUs>(term, count);
  }

  template <Color kUs>
  void count_activity() {
    Attacks& ours = attacks_[kUs];
    ours.by_role[Pawn] = attacks::pawns(kUs, position_.pieces(kUs, Pawn));
    ours.by_role[King] = attacks::king(position_.king(kUs));
    ours.without_king = ours.by_role[Pawn];
    count_role<kUs, Knight>(terms::kKnightMobility);
    count_role<kUs, Bishop>(terms::kBishopMobility);
    count_role<kUs, Rook>(terms::kRookMobility);
    count_role<kUs, Queen>(terms::kQueenMobility);
    ours.all = ours.without_king | ours.by_role[King];
    add<kUs>(terms::kBishopPair[0], position_.pieces(kUs, Bishop).several() ? 1 : 0);
  }

  template <Color kUs, Role kRole>
  void count_role(const terms::Term& mobility) {
    const SquareSet own_pawns = position_.pieces(kUs, Pawn);
    const SquareSet enemy_guards = attacks::pawns(~kUs, position_.pieces(~kUs, Pawn));
    const SquareSet useful = ~(enemy_guards | position_.pieces(kUs, King) |
                               (own_pawns & position_.occupied().advanced(~kUs)));
    const SquareSet king_zone = attacks::king(position_.king(~kUs));
    // Sliders look through their own queen, and rooks through each other: such batteries add force.
    const SquareSet solid = position_.occupied() - position_.pieces(kUs, Queen) -
                            (kRole == Rook ? position_.pieces(kUs, Rook) : SquareSet{});
    Attacks& ours = attacks_[kUs];
    for (const Square square : position_.pieces(kUs, kRole)) {
      const SquareSet reach = attacks::of({kUs, kRole}, square, solid);
      ours.by_role[kRole] |= reach;
      ours.king_attackers += reach & king_zone ? 1 : 0;
      add<kUs>(terms::kMaterial[kRole]);
      add<kUs>(placement_term<kUs>(position_, kRole, square));
      add<kUs>(mobility[(reach & useful).count()]);
      add<kUs>(terms::kKingZoneHit[kRole], (reach & king_zone).count());
      if constexpr (kRole == Bishop) {
        const SquareSet dark = SquareSet::dark();
        add<kUs>(terms::kBishopPawns[0], (own_pawns & (dark.has(square) ? dark : ~dark)).count());
      } else if constexpr (kRole == Rook) {
        const SquareSet pawns = position_.pieces(Pawn) & SquareSet::of_file(square.file());
        add<kUs>(terms::kRookFile[pawns ? 1 : 0], pawns & own_pawns ? 0 : 1);
      }
    }
    if constexpr (kRole == Knight || kRole == Bishop) {
      const SquareSet outposts = ours.by_role[Pawn] - enemy_guards - enemy_guards.ahead(~kUs);
      add<kUs>(terms::kOutpost[kRole - Knight], (position_.pieces(kUs, kRole) & outposts).count());
    }
    ours.without_king |= ours.by_role[kRole];
  }

  template <Color kUs>
  void count_threats() {
    const Attacks& ours = attacks_[kUs];
    const Attacks& theirs = attacks_[~kUs];
    const SquareSet officers = position_.officers(~kUs);
    const SquareSet pawns = position_.pieces(~kUs, Pawn);
    const SquareSet by_minor = ours.by_role[Knight] | ours.by_role[Bishop];
    const SquareSet weak = (officers | pawns) - theirs.by_role[Pawn];
    for (const Role role : {Knight, Bishop, Rook, Queen}) {
      const SquareSet victims = position_.pieces(~kUs, role);
      add<kUs>(terms::kPawnThreat[role], (victims & ours.by_role[Pawn]).count());
      add<kUs>(terms::kMinorThreat[role], (victims & by_minor).count());
    }
    add<kUs>(terms::kMinorThreat[Pawn], (pawns & weak & by_minor).count());
    add<kUs>(terms::kRookThreat[Pawn], (pawns & weak & ours.by_role[Rook]).count());
    add<kUs>(terms::kRookThreat[Queen],
             (position_.pieces(~kUs, Queen) & ours.by_role[Rook]).count());
    const SquareSet hanging = ours.all - theirs.all;
    add<kUs>(terms::kHanging[0], (pawns & hanging).count());
    add<kUs>(terms::kHanging[1], (officers & hanging).count());
    const SquareSet pushes = position_.pieces(kUs, Pawn).advanced(kUs) - position_.occupied() -
                             theirs.by_role[Pawn] - (theirs.all - ours.all);
    add<kUs>(terms::kPushThreat[0], (attacks::pawns(kUs, pushes) & officers).count());
  }

  template <Color kUs>
  void count_king_attack() {
    const Attacks& ours = attacks_[kUs];
    const Attacks& theirs = attacks_[~kUs];
    const Square king = position_.king(~kUs);
    const SquareSet safe = ~(theirs.all | position_.pieces(kUs));
    const SquareSet diagonal = attacks::bishop(king, position_.occupied()) & safe;
    const SquareSet straight = attacks::rook(king, position_.occupied()) & safe;
    const auto add_check = [&](Role role, SquareSet from) {
      add<kUs>(terms::kSafeCheck[role], from & ours.by_role[role] ? 1 : 0);
    };
    add_check(Knight, attacks::knight(king) & safe);
    add_check(Bishop, diagonal);
    add_check(Rook, straight);
    add_check(Queen, diagonal | straight);
    const int with_queen = position_.pieces(kUs, Queen) ? 6 : 0;
    add<kUs>(terms::kKingAttackers[with_queen + std::min(ours.king_attackers, 5)]);
    const SquareSet weak = (theirs.by_role[King] & ours.all) - theirs.without_king;
    add<kUs>(terms::kWeakKingSquares[std::min(weak.count(), 5)]);
  }

  template <Color kUs>
  void count_passers(SquareSet passers) {
    for (const Square pawn : passers& position_.pieces(kUs)) {
      const int rank = pawn.seen_by(kUs).rank();
      const Square stop = pawn.step(forward(kUs));
      if (position_.at(stop)) {
        add<kUs>(terms::kBlockedPasser[rank]);
      } else if (!attacks_[~kUs].all.has(stop)) {
        add<kUs>(terms::kFreePasser[rank]);
      }
      if (position_.officers(~kUs)) continue;
      const Square queening = Square::at(pawn.file(), home_rank(~kUs));
      const int chase =
          distance(position_.king(~kUs), queening) - (position_.turn() == kUs ? 0 : 1);
      add<kUs>(terms::kRunawayPasser[0], chase > std::min(7 - rank, 5) ? 1 : 0);
    }
  }

  const Position& position_;
  Tally& tally_;
  ByColor<Attacks> attacks_;
};

}  // namespace rookery
