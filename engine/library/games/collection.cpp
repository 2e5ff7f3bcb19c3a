#include "library/games/collection.hpp"

#include <fmt/format.h>

#include "analysis/arguments.hpp"
#include "base/text.hpp"
#include "fields/json_fields.hpp"
#include "notation/pgn_reader.hpp"
#include "storage/transaction.hpp"

namespace rookery {
namespace {

// Each follows "library" and the owner in a key.
constexpr std::string_view kHeadTable = "head";
constexpr std::string_view kEntryTable = "entries";   // revision
constexpr std::string_view kPgnTable = "pgn";         // id
constexpr std::string_view kReviewTable = "reviews";  // id

constexpr std::size_t kEntriesAtOnce = 1000;
/// Up to this many are read sooner than a pool could be asked.
constexpr std::size_t kFewEntries = 50;

std::int64_t revision_of(const StoreEntry& stored) {
  return parse_integer<std::int64_t>(last_part(stored.key)).value_or(0);
}

/// A damaged one costs only itself.
std::vector<SharedEntry> entries_in(const std::vector<StoreEntry>& page) {
  std::vector<SharedEntry> entries;
  for (const StoreEntry& stored : page) {
    auto entry = GameEntry::read(stored.value);
    if (!entry) continue;
    entry->revision = revision_of(stored);
    entries.push_back(std::make_shared<const GameEntry>(std::move(*entry)));
  }
  return entries;
}

}  // namespace

tl::unexpected<Failure> not_in_library(std::string_view id) {
  return fail("not_found", fmt::format("The library has no game \"{}\".", excerpt(id)));
}

Task<> Collection::catch_up() {
  const Pending locked = co_await mutex_.lock();
  co_await read_changes();
}

Task<> Collection::change(std::function<Task<>(Change&)> make) {
  const Pending locked = co_await mutex_.lock();
  co_await retry_if_stale([&]() -> Task<> {
    co_await read_changes();
    Change draft(*this);
    co_await make(draft);
    co_await commit(draft);
  });
}

Result<SharedEntry> Collection::find(const std::string& id) const {
  if (SharedEntry game = index_.find(id); game && !game->is_deleted()) return game;
  return not_in_library(id);
}

std::vector<SharedEntry> Collection::latest(std::size_t count) const {
  std::vector<SharedEntry> own;
  for (auto game = games().begin(); game != games().end() && own.size() < count; ++game) {
    if ((*game)->can_be_reviewed() && side_in(**game)) own.push_back(*game);
  }
  return own;
}

Task<Texts> Collection::pgns_of(const std::vector<SharedEntry>& games) const {
  return texts_in(kPgnTable, games);
}

Task<Texts> Collection::review_texts_of(const std::vector<SharedEntry>& games) const {
  return texts_in(kReviewTable, games);
}

Task<PgnGame> Collection::game_of(SharedEntry game) const {
  co_return co_await read_kept_pgn(host_, co_await host_.store.get(key(kPgnTable, game->id)));
}

Task<KeptReview> Collection::review_of(SharedEntry game) const {
  const std::string text = co_await host_.store.get(key(kReviewTable, game->id));
  auto review = from_json_text<KeptReview>(text);
  if (review && review->view.moves.size() == game->moves.size()) co_return std::move(*review);
  co_return fail("not_found", fmt::format("The game {} has no review.", game->id));
}

std::string Collection::key(std::string_view table, std::string_view item) const {
  return item.empty() ? make_key({"library", owner_, table})
                      : make_key({"library", owner_, table, item});
}

Task<Texts> Collection::texts_in(std::string_view table,
                                 const std::vector<SharedEntry>& games) const {
  std::vector<KeyRange> keys;
  keys.reserve(games.size());
  for (const SharedEntry& game : games) keys.push_back(KeyRange::only(key(table, game->id)));
  Store::Pages pages = co_await host_.store.read(std::move(keys));
  Texts texts;
  for (auto& page : pages) texts.push_back(page.empty() ? "" : std::move(page[0].value));
  co_return texts;
}

Task<> Collection::read_changes() {
  for (bool is_done = false; !is_done;) {
    KeyRange newer = KeyRange::under(key(kEntryTable, ""), kEntriesAtOnce);
    newer.from = key(kEntryTable, sortable(entries_read_ + 1));
    Store::Pages pages = co_await host_.store.read({newer, KeyRange::only(key(kHeadTable, ""))});
    const std::string text = pages[1].empty() ? "" : pages[1][0].value;
    if (text == head_text_) co_return;
    auto head = from_json_text<Head>(text);
    if (!head) co_await fail("unreadable", "The library's record of its user is damaged.");
    if (head->format > Head().format)
      co_await fail("unreadable",
                    "A newer version of Rookery wrote this library. Update to open it.");
    is_done = pages[0].size() < kEntriesAtOnce;
    const std::int64_t reached = is_done ? head->revision : revision_of(pages[0].back());
    Pool* pool = pages[0].size() > kFewEntries ? host_.pool : nullptr;
    const std::vector<SharedEntry> entries =
        co_await offload(pool, [page = std::move(pages[0])] { return entries_in(page); });
    for (const SharedEntry& entry : entries) index_.put(entry);
    entries_read_ = reached;
    if (is_done) adopt(std::move(*head), text);
  }
}

Task<> Collection::commit(Change& draft) {
  Head head{.revision = draft.revision_, .user = draft.user};
  std::string text = json_text(head);
  if (text == json_text(head_)) co_return;
  Batch batch{{{key(kHeadTable, ""), text, head_text_}}};
  for (const auto& [id, entry] : draft.entries_) {
    if (const SharedEntry old = index_.find(id))
      batch.writes.push_back({key(kEntryTable, sortable(old->revision)), ""});
    batch.writes.push_back({key(kEntryTable, sortable(entry->revision)), entry->text()});
  }
  for (auto& [id, pgn] : draft.pgns_) batch.writes.push_back({key(kPgnTable, id), std::move(pgn)});
  for (auto& [id, review] : draft.reviews_)
    batch.writes.push_back({key(kReviewTable, id), std::move(review)});
  co_await host_.store.write(std::move(batch));
  for (const auto& stored : draft.entries_) index_.put(stored.second);
  entries_read_ = head.revision;
  adopt(std::move(head), std::move(text));
}

void Collection::adopt(Head head, std::string text) {
  head_ = std::move(head);
  head_text_ = std::move(text);
  sides_ = UserSides(head_.user);
  changed.emit();
}

SharedEntry Collection::Change::find(const std::string& id) const {
  const SharedEntry drafted = index_.find(id);
  return drafted ? drafted : games_.index_.find(id);
}

SharedEntry Collection::Change::copy_of(const GameEntry& game) const {
  const SharedEntry stored = games_.index_.copy_of(game);
  return stored ? find(stored->id) : index_.copy_of(game);
}

Task<PgnGame> Collection::Change::game_of(SharedEntry game) const {
  if (const auto pgn = pgns_.find(game->id); pgn != pgns_.end())
    co_return read_own_pgn(pgn->second);
  co_return co_await games_.game_of(std::move(game));
}

Result<> Collection::Change::put(GameEntry entry) {
  const SharedEntry old = find(entry.id);
  const bool was_counted = old && !old->is_deleted();
  if (!was_counted && !entry.is_deleted() && size_ >= games_.most_games_) {
    return fail("capacity",
                fmt::format("The library is full: it holds {} games here.", games_.most_games_));
  }
  size_ = size_ + std::size_t(!entry.is_deleted()) - std::size_t(was_counted);
  entry.revision = ++revision_;
  entry.number = old ? old->number : entry.revision;
  if (old && old->review && !entry.review) reviews_[entry.id] = "";
  if (entry.is_erased()) pgns_[entry.id] = "";
  const auto shared = std::make_shared<const GameEntry>(std::move(entry));
  index_.put(entries_[shared->id] = shared);
  return {};
}

Result<> Collection::Change::put(GameEntry entry, std::string pgn) {
  const std::string id = entry.id;
  return put(std::move(entry)).map([&] { pgns_[id] = std::move(pgn); });
}

Result<> Collection::Change::put_review(GameEntry entry, const PgnGame& game,
                                        const KeptReview& review) {
  reviews_[entry.id] = json_text(review);
  entry.review = std::make_shared<const ReviewDigest>(ReviewDigest::of(game, review));
  return put(std::move(entry));
}

}  // namespace rookery
