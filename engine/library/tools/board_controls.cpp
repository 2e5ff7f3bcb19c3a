// The control that keeps the analysis board and the library in step.

#include "analysis/board/board_tab.hpp"
#include "library/tools/parts.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_merge.hpp"
#include "notation/pgn_writer.hpp"
#include "play/table/table.hpp"

namespace rookery {
namespace {

struct BoardToKeep {
  /// A comment that is still being typed, and so is not on the board.
  std::optional<std::string> comment;
  MoveTree::Node node = MoveTree::kRoot;
  /// Even if nothing has been added to it.
  bool keep = false;

  void list(Fields& fields) {
    fields("comment", comment, rule::text(AnalysisBoard::kLongestComment).even_empty());
    fields("node", node);
    fields("keep", keep);
  }
};

struct KeptBoard {
  /// Only if the library has it.
  IfAny<std::string> game_id;
  /// The user's.
  IfAny<Color> side;
  IfAny<std::string> study;

  ROOKERY_FIELDS(game_id, side, study)
};

bool has_comment(const MoveTree& tree) {
  for (std::vector<MoveTree::Node> open = {MoveTree::kRoot}; !open.empty();) {
    const MoveTree::Node node = open.back();
    open.pop_back();
    if (!tree.notes(node).comments.empty()) return true;
    for (auto child = tree.first_child(node); child != MoveTree::kRoot;
         child = tree.next_sibling(child))
      open.push_back(child);
  }
  return false;
}

/// The board as it was when the call came, on its way into the library.
struct BoardCopy {
  PgnGame game;
  std::shared_ptr<AnalysisBoard::Kept> kept;
  /// The same at the call before, if there was one.
  std::shared_ptr<const PgnGame> base;
  bool is_edited;
  bool is_wanted;
  /// The id that it gets if it was begun on the board, and so can be no copy of another game.
  std::string own_id;
  Milliseconds now;

  // What came of it.
  SharedEntry entry;
  /// If the library had notes that the board has not.
  std::optional<PgnGame> merged;

  Task<> store(Collection::Change& change, const OpeningBook& book) {
    const PgnGame& loaded = kept->as_loaded;
    const bool is_sketch = loaded.tree.first_child(MoveTree::kRoot) == MoveTree::kRoot;
    GameEntry blank = GameEntry::of(loaded, write_pgn(loaded), book);
    if (is_sketch && blank.details.link.empty()) blank = {.id = own_id};
    entry = kept->id.empty() ? change.copy_of(blank) : change.find(kept->id);
    merged.reset();
    std::string pgn = write_pgn(game);
    if (entry && !entry->is_deleted()) {
      if (entry->digest != pgn_digest(pgn) && entry->digest != kept->digest)
        pgn = write_pgn(merged.emplace(with_stored(co_await change.game_of(entry), blank)));
      if (entry->digest == pgn_digest(pgn)) co_return;
    } else {
      // Moving pieces about on an empty board is no work to keep.
      const bool is_work =
          is_edited && pgn_digest(pgn) != kept->digest &&
          (!is_sketch || game.was_played() || game.tag("StudyName") || has_comment(game.tree));
      if (entry) blank.id = std::exchange(entry, nullptr)->id;
      if (!is_work && !is_wanted) co_return;
    }
    GameEntry revised = (entry ? *entry : blank).revised(merged ? *merged : game, pgn, book);
    if (revised.details.played_at == 0 && !entry) revised.details.played_at = now;
    const std::string id = revised.id;
    co_await change.put(std::move(revised), std::move(pgn));
    entry = change.find(id);
  }

  [[nodiscard]] PgnGame with_stored(PgnGame stored, const GameEntry& loaded) const {
    if (is_edited) {
      PgnGame own = game;
      base && !kept->id.empty() ? add_changes(own, *base, std::move(stored))
                                : add_notes(own, stored);
      return own;
    }
    // What was deleted from this very text must not come back with it.
    const bool is_known_text = !kept->id.empty() || loaded.digest == entry->imported;
    return is_known_text ? stored : combined(*entry, std::move(stored), game);
  }
};

Task<SharedCollection> store_copy(Library& library, Call& call, BoardCopy& copy) {
  const SharedCollection games = co_await library.open(call);
  const OpeningBook& book = *co_await library.book();
  co_await games->change([&](Collection::Change& change) { return copy.store(change, book); });
  co_return games;
}

/// Saves what has been added to the game on the board, and brings back what was added earlier.
Task<KeptBoard> keep_board(Library& library, Call& call, const BoardToKeep& given) {
  AnalysisBoard& board = call.tab->state<BoardTab>().board;
  AnalysisBoard::Kept& kept = *board.kept();
  BoardCopy copy{board.game(),         board.kept(),
                 kept.last_seen,       board.is_edited() || given.comment,
                 given.keep,           id_from(call.host.random()),
                 call.host.clock.now()};
  if (given.comment && copy.game.tree.has(given.node))
    replace_words(copy.game.tree.edit_notes(given.node), without_controls(*given.comment));
  const auto seen = kept.last_seen = std::make_shared<const PgnGame>(copy.game);
  const Result<SharedCollection> games = co_await attempt(store_copy(library, call, copy));
  if (!games) {
    // What was not stored must not pass for something that another tab has removed.
    kept.last_seen = nullptr;
    co_return fail(games.error());
  }
  if (!copy.entry) co_return {};

  const bool is_shown = board.kept() == copy.kept;
  const bool is_new_copy = std::exchange(kept.id, copy.entry->id) != copy.entry->id;
  // A comment that is being typed would replace what others have written at its move.
  const bool takes_notes = copy.merged && is_shown && kept.last_seen == seen && !given.comment;
  if (!copy.merged || takes_notes) kept.digest = copy.entry->digest;
  if (takes_notes) {
    board.is_edited() || copy.is_edited ? board.add_changes_of(*copy.merged, *seen)
                                        : board.show_copy(*copy.merged);
    kept.last_seen = std::make_shared<const PgnGame>(std::move(*copy.merged));
  }
  if (takes_notes || (is_shown && is_new_copy)) (void)show_analysis_board(call);
  co_return {kept.id, (*games)->side_in(*copy.entry), copy.entry->details.study};
}

}  // namespace

void add_board_controls(Catalogue& catalogue) {
  catalogue.add_control({"library.keepBoard", keep_board});
}

}  // namespace rookery
