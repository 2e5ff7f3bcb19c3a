#include "human/move_facts.hpp"

#include "insight/attack_facts.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::human {
namespace {

class MoveFacts {
 public:
  MoveFacts(const Situation& situation, Move move, const Position& after, RowWriter& rows)
      : now_(situation),
        before_(situation.position),
        after_(after),
        rows_(rows),
        us_(situation.us),
        move_(move),
        from_(move.from()),
        to_(move.landing()),
        role_(situation.role_at(from_)),
        ours_(after, us_),
        theirs_(after, ~us_),
        old_reach_(reach(before_, from_)),
        new_reach_(reach(after, to_)),
        exchange_(exchange_of(before_, move)),
        is_safe_(whether(exchange_.value >= kEvenExchange)) {}

  void write() {
    write_path();
    write_exchange();
    write_replies();
    write_attacks();
    write_guards();
    write_kings();
    write_pawns();
    write_past();
  }

 private:
  /// Backwards, sideways or forwards, for the side that moves.
  static Choice<3> direction_of(Move move, Color side) {
    return up_to<2>(1 + move.to().seen_by(side).rank() - move.from().seen_by(side).rank());
  }
  [[nodiscard]] Choice<6> role_after(Square square) const {
    return which(after_.at(square).role());
  }
  [[nodiscard]] Choice<6> mobility(SquareSet reached, const Control& theirs) const {
    constexpr std::array kSquares = {1, 2, 4, 6, 9};
    return among(kSquares, (reached - before_.pieces(us_) - theirs.by_role[Pawn]).count());
  }

  void write_path() {
    rows_.add(role_ * now_.where(to_));
    rows_.add(role_ * now_.where(from_));
    rows_.add(role_ * direction_of(move_, us_) * up_to<3>(distance(from_, to_) - 1));
    rows_.add_if(move_.kind() == Move::Castling, whether(move_.wing() == Kingside));
    rows_.add_if(move_.kind() == Move::EnPassant);
    rows_.add_if(move_.kind() == Move::Promotion, which(move_.promotion()));
    rows_.add_if(after_.castling_rooks(us_) != before_.castling_rooks(us_),
                 whether(role_.value == King));
    const bool is_officer = before_.officers(us_).has(from_);
    rows_.add_if(is_officer, up_to<3>(role_.value - 1) * mobility(old_reach_, now_.theirs));
    rows_.add_if(is_officer, up_to<3>(role_.value - 1) * mobility(new_reach_, theirs_));
    rows_.add(up_to<8>(4 + (ours_.once.count() - now_.ours.once.count()) / 2));
  }

  void write_exchange() {
    const bool takes = before_.is_capture(move_);
    rows_.add_if(takes, role_ * (takes ? now_.role_at(move_.victim_square()) : role_));
    rows_.add_if(takes || !is_safe_.value, whether(takes) * exchange_);
    rows_.add_if(now_.chances.gain.value > 0,
                 whether(move_ == now_.chances.capture) * whether(now_.chances.targets.has(to_)));
    rows_.add(role_ * theirs_.cheapest_at(to_) * ours_.count_at(to_));
    rows_.add_if(theirs_.once.has(to_), up_to<2>(attackers_of(after_, to_).count() - 1) *
                                            up_to<3>(defenders_of(after_, to_).count()));
    rows_.add(role_ * now_.theirs.cheapest_at(from_) * whether(now_.ours.once.has(from_)));
    rows_.add_if(now_.threats.targets.has(from_), role_ * is_safe_);
    // The piece that is about to be lost can sell itself, and one that threatens can be taken.
    rows_.add_if(now_.threats.capture && takes && to_ == now_.threats.capture.from());
  }

  /// A capture from afar, or backwards, is easily overlooked.
  void write_replies() {
    const Chances replies(after_, theirs_, ours_);
    const Move capture = replies.capture;
    rows_.add_if(capture || now_.threats.capture, replies.gain * now_.threats.gain);
    rows_.add_if(bool(capture), replies.gain * whether(capture.to() == to_) *
                                    whether(now_.threats.targets.has(capture.to())) *
                                    whether(now_.theirs.once.has(capture.to())));
    const Square captor = capture ? capture.from() : to_;
    rows_.add_if(bool(capture), role_after(captor) * direction_of(capture, ~us_) *
                                    up_to<2>(distance(captor, capture.to()) / 2));
    rows_.add_if(capture && now_.recent[0] && captor == now_.recent[0].to());
    rows_.add_if(replies.targets.several());
    rows_.add_if(replies.has_mate || now_.threats.has_mate,
                 whether(replies.has_mate) * whether(now_.threats.has_mate));
    rows_.add_if(replies.has_fork || now_.threats.has_fork,
                 whether(replies.has_fork) * whether(now_.threats.has_fork));
    rows_.add_if(replies.safe_checks + now_.threats.safe_checks > 0,
                 up_to<2>(replies.safe_checks) * up_to<2>(now_.threats.safe_checks));
  }

  void write_attacks() {
    const SquareSet enemies = after_.pieces(~us_);
    rows_.add_each((new_reach_ - old_reach_) & enemies, [&](Square target) {
      return role_ * role_after(target) * whether(theirs_.once.has(target));
    });
    rows_.add_each((ours_.once - now_.ours.once - new_reach_) & enemies, [&](Square uncovered) {
      return role_after(uncovered) * whether(theirs_.once.has(uncovered));
    });
    const SquareSet behind =
        attacks::of(after_.at(to_), to_, after_.occupied() - new_reach_) - new_reach_;
    rows_.add_each(behind & enemies, [&](Square hidden) {
      const Square shield = (attacks::between(to_, hidden) & after_.occupied()).first();
      return role_after(hidden) * whether(enemies.has(shield)) *
             whether(after_.at(shield).role() == Pawn);
    });
    rows_.add_if(bool(new_reach_ & after_.pinned(~us_)), is_safe_);

    const bool checks = after_.in_check();
    const Chances next = checks ? Chances() : Chances(after_.after({}), ours_, theirs_);
    const SquareSet fresh = next.targets - now_.chances.targets;
    rows_.add_if(bool(next.capture), next.gain * up_to<2>(fresh.count()) * is_safe_);
    rows_.add_if(next.has_mate, is_safe_);
    rows_.add_if(next.has_fork, whether(now_.chances.has_fork));
    rows_.add_if(next.safe_checks > now_.chances.safe_checks);
    rows_.add_if(checks, role_ * is_safe_ * whether(after_.checkers().has(to_)));
    const bool limits = checks || !after_.officers(~us_);
    rows_.add_if(limits, whether(checks) * up_to<5>(limits ? count_legal_moves(after_) : 0));
  }

  void write_guards() {
    const SquareSet friends = after_.pieces(us_) - after_.pieces(King) - SquareSet::of(to_);
    rows_.add_each((new_reach_ - old_reach_) & friends & theirs_.once, [&](Square guarded) {
      return role_after(guarded) * whether(now_.threats.targets.has(guarded));
    });
    rows_.add_each((now_.ours.once - ours_.once) & friends,
                   [&](Square left) { return role_after(left) * whether(theirs_.once.has(left)); });
    rows_.add_each((theirs_.once - now_.theirs.once) & friends,
                   [&](Square exposed) { return role_after(exposed); });
    rows_.add_each((now_.theirs.once - theirs_.once) & friends,
                   [&](Square shielded) { return role_after(shielded); });
    rows_.add_if(bool(new_reach_ & friends & after_.pieces(Role(role_.value))), role_);
    rows_.add_if(before_.pinned(us_).count() != after_.pinned(us_).count(),
                 whether(bool(after_.pinned(us_))));
  }

  void write_kings() {
    const Square theirs = after_.king(~us_);
    const Square ours = before_.king(us_);
    rows_.add(role_ * up_to<5>(distance(to_, theirs) - 1));
    rows_.add(role_ * up_to<2>(1 + distance(to_, theirs) - distance(from_, theirs)));
    rows_.add_if(from_ != ours,
                 up_to<3>(distance(to_, ours) - 1) * up_to<3>(distance(from_, ours) - 1));
    const SquareSet zone = attacks::king(theirs);
    rows_.add_if(bool((new_reach_ | old_reach_) & zone),
                 up_to<3>((new_reach_ & zone).count()) * up_to<2>((old_reach_ & zone).count()) *
                     whether(bool(new_reach_ & zone & ours_.twice)));
  }

  void write_pawns() {
    const SquareSet own = before_.pieces(us_, Pawn) - SquareSet::of(from_);
    const SquareSet others = after_.pieces(~us_, Pawn);
    const SquareSet file = SquareSet::of_file(to_.file());
    const SquareSet ahead = SquareSet::of(to_).ahead(us_);
    rows_.add(role_ * whether(bool(own & file)) * whether(bool(others & file)) *
              whether(from_.file() == to_.file()));
    rows_.add_if(!(others & ahead.beside()), role_ * whether(ours_.by_role[Pawn].has(to_)));
    rows_.add_if(role_.value == Pawn && !(others & (ahead | ahead.beside())),
                 up_to<7>(to_.seen_by(us_).rank()));
    const SquareSet runways = now_.their_passed_pawns.ahead(~us_);
    rows_.add_if(((new_reach_ - old_reach_) | SquareSet::of(to_)) & runways ? true : false,
                 role_ * whether(runways.has(to_)));
    rows_.add_if(now_.their_passed_pawns.has(to_));
    rows_.add_if(bool(file & now_.passed_pawns), role_);
    for (const SquareSet pawns : {others, own}) {
      const auto nearest = [&](Square square) {
        int least = 7;
        for (const Square pawn : pawns) least = std::min(least, distance(square, pawn));
        return least;
      };
      const bool walks = role_.value == King && pawns;
      rows_.add_if(walks, up_to<2>(walks ? 1 + nearest(to_) - nearest(from_) : 0));
    }
  }

  /// People answer the last move, go on with their own plan, and overlook a thing twice.
  void write_past() {
    const auto& [last, own_last, earlier, own_earlier] = now_.recent;
    rows_.add_if(bool(last), up_to<4>(distance(to_, last.to())) * whether(last.is_capture));
    rows_.add_if(bool(last), up_to<3>(distance(from_, last.to()) - 1));
    rows_.add_if(last && new_reach_.has(last.to()), which(last.role) * is_safe_);
    rows_.add_if(last && to_ == last.from());
    const SquareSet last_reach = last ? reach(before_, last.to()) : SquareSet{};
    rows_.add_if(last_reach.has(from_), role_);
    rows_.add_if(last_reach.has(to_), is_safe_);
    rows_.add_if(bool(last_reach & before_.pieces(us_) & (new_reach_ - old_reach_)));
    rows_.add_if(earlier && (to_ == earlier.to() || new_reach_.has(earlier.to())),
                 whether(to_ == earlier.to()));

    rows_.add_if(bool(own_last),
                 up_to<3>(distance(from_, own_last.to())) * up_to<3>(distance(to_, own_last.to())));
    rows_.add_if(bool(own_last), role_ * which(own_last.role));
    rows_.add_if(own_last && to_ == own_last.from(), role_ * whether(from_ == own_last.to()));
    const bool stays = own_last && after_.at(own_last.to()).is(us_) && own_last.to() != to_;
    const SquareSet prepared = stays ? reach(before_, own_last.to()) : SquareSet{};
    rows_.add_if(prepared.has(to_), role_);
    rows_.add_if(bool(prepared & (new_reach_ - old_reach_) & after_.pieces(~us_)));
    rows_.add_if(own_earlier && (from_ == own_earlier.to() || to_ == own_earlier.from()),
                 whether(from_ == own_earlier.to()) * whether(to_ == own_earlier.from()));

    const std::optional<Position>& then = now_.last_turn;
    const bool was_possible = then && then->at(from_) == before_.at(from_) &&
                              then->at(to_) == before_.at(to_) && is_legal(*then, move_);
    rows_.add_if(then.has_value(), whether(was_possible) * whether(before_.is_capture(move_)) *
                                       whether(after_.in_check()) *
                                       whether(then && then->in_check()));
    rows_.add_if(was_possible, was_possible ? exchange_of(*then, move_) : Exchange{0});
    const auto& keys = now_.line.earlier_keys();
    const auto repeats = int(std::count(keys.begin(), keys.end(), after_.key()));
    rows_.add_if(repeats > 0, whether(repeats > 1));
  }

  const Situation& now_;
  const Position& before_;
  const Position& after_;
  RowWriter& rows_;
  Color us_;
  Move move_;
  Square from_;
  Square to_;
  Choice<6> role_;
  // After the move.
  Control ours_;
  Control theirs_;
  SquareSet old_reach_;
  SquareSet new_reach_;
  Exchange exchange_;
  Choice<2> is_safe_;
};

}  // namespace

void describe_move(const Situation& situation, Move move, const Position& after, RowWriter& rows) {
  MoveFacts(situation, move, after, rows).write();
}

}  // namespace rookery::human
