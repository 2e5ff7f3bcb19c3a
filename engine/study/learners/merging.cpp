#include "study/learners/merging.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "study/learners/ownership.hpp"
#include "study/records/material.hpp"

namespace rookery {
namespace {

template <class Record>
Record record_or_blank(std::string_view text) {
  return record_in<Record>(text).value_or(Record());
}

/// When a setting of a profile was chosen, and its value as JSON.
using DatedSetting = std::pair<Milliseconds, std::string>;

/// A setting that nobody has touched has the time 0, and so gives way to any that was chosen.
std::vector<DatedSetting> settings_of(const Learner& learner) {
  const LearnerProfile untouched;
  const std::vector<Field> usual = Fields::of(slot_of(untouched));
  std::vector<DatedSetting> settings;
  for (const Field& field : Fields::of(slot_of(learner.profile))) {
    const Milliseconds time = learner.chosen_at[settings.size()];
    const std::string value = json_text(field.slot);
    const bool is_undated = time == 0 && value != json_text(usual[settings.size()].slot);
    settings.emplace_back(is_undated ? std::max<Milliseconds>(learner.changed_at, 1) : time, value);
  }
  return settings;
}

void merge_profile(Learner& learner, const Learner& other) {
  const std::vector<DatedSetting> ours = settings_of(learner);
  const std::vector<DatedSetting> theirs = settings_of(other);
  const std::vector<Field> fields = Fields::of(slot_of(learner.profile));
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const auto& [time, value] = std::max(ours[index], theirs[index]);
    learner.chosen_at[index] = time;
    (void)read_json_text(value, fields[index].slot);
  }
}

/// The learner as they were before the first attempt that can be replayed.
Learner before_replay(Learner learner) {
  if (learner.replayable) learner.earned = learner.replayable->before;
  learner.rated_puzzles -= learner.replayable_puzzles();
  learner.replayable.reset();
  return learner;
}

bool has_longer_record(const Learner& one, const Learner& other) {
  if (one.rated_puzzles != other.rated_puzzles) return one.rated_puzzles > other.rated_puzzles;
  return one.earned.rating > other.earned.rating;
}

/// The rating is provisional until the attempts have been replayed.
Learner merged_learner(const Learner& one, const Learner& other) {
  const bool is_longer = has_longer_record(one, other);
  Learner learner = is_longer ? one : other;
  merge_profile(learner, is_longer ? other : one);
  learner.name = one.name.empty() ? other.name : std::min(one.name, other.name);
  learner.changed_at = std::max(one.changed_at, other.changed_at);
  Learner base = before_replay(one);
  if (has_longer_record(before_replay(other), base)) base = before_replay(other);
  const int replayable = std::max(one.replayable_puzzles(), other.replayable_puzzles());
  if (replayable > 0) learner.replayable = Learner::Replayable{replayable, base.earned};
  learner.rated_puzzles = std::min(base.rated_puzzles + replayable, kLargestCount);
  return learner;
}

/// Both comments, each on a line, unless one has the other in it.
std::string merged_comment(const std::string& one, const std::string& other) {
  const std::string both = one + '\n' + other;
  const std::vector<std::string_view> lines = split(both, '\n');
  std::set<std::string_view> kept;
  for (const std::string_view line : lines) {
    const auto holds_it = [&](std::string_view longer) {
      return longer.size() > line.size() && longer.find(line) != std::string_view::npos;
    };
    if (std::none_of(lines.begin(), lines.end(), holds_it)) kept.insert(line);
  }
  return join({kept.begin(), kept.end()}, "\n");
}

std::string merged_move(BookMove one, BookMove other) {
  const std::string comment = merged_comment(one.comment, other.comment);
  one.comment = other.comment = comment;
  if (one.chapters != other.chapters) {
    std::set<std::string> both(one.chapters.begin(), one.chapters.end());
    both.insert(other.chapters.begin(), other.chapters.end());
    one.chapters = other.chapters = Texts(both.begin(), both.end());
  }
  return std::max(record_text(one), record_text(other));
}

/// An attempt without a grade says only whether it earned credit.
Grade grade_of(const Attempt& attempt, const Card& card) {
  if (attempt.grade == 0 ? !attempt.is_independent : attempt.grade == int(Grade::Again))
    return Grade::Again;
  if (attempt.grade == int(Grade::Hard)) return Grade::Hard;
  // A puzzle that was new on one device may have been met earlier on another.
  return card.kind == ExerciseKind::Puzzle && card.reviews == 0 ? Grade::Easy : Grade::Good;
}

Card replay_reviews(const Card& stored, const std::vector<const Attempt*>& attempts) {
  Card card{stored.learner, stored.item, stored.kind, stored.concepts};
  card.changed_at = stored.changed_at;
  card.is_unsolved = stored.is_unsolved;
  bool is_guessed = false;
  for (const Attempt* attempt : attempts) {
    card.review(grade_of(*attempt, card), attempt->day);
    is_guessed = is_guessed || attempt->grade == 0;
  }
  const bool lacks_attempts = attempts.empty() || int(attempts.size()) < stored.reviews;
  const bool has_every_review = card.reviews == stored.reviews && card.reviewed == stored.reviewed;
  return lacks_attempts || (is_guessed && has_every_review) ? stored : card;
}

/// `pages` are the attempts, the cards and the learner for each of the `marks` in turn.
Batch replay_histories(const std::vector<StoreEntry>& marks, const Store::Pages& pages) {
  Batch batch;
  auto page = pages.begin();
  for (const StoreEntry& mark : marks) {
    auto attempts = records_in<Attempt>(*page++);
    std::map<std::string, std::vector<const Attempt*>> by_item;
    for (const Attempt& attempt : attempts) by_item[attempt.item].push_back(&attempt);
    for (const auto& [key, text] : *page++) {
      const Card card = record_or_blank<Card>(text);
      std::string replayed = record_text(replay_reviews(card, by_item[card.item]));
      if (replayed != text) batch.writes.push_back({key, std::move(replayed), text});
    }
    for (const auto& [key, text] : *page++)
      batch.writes.push_back(
          {key, record_text(replay_rating(record_or_blank<Learner>(text), attempts)), text});
    batch.writes.push_back({mark.key, ""});
  }
  return batch;
}

}  // namespace

void date_settings(Learner& learner, const Learner& stored, Milliseconds now) {
  const std::vector<DatedSetting> before = settings_of(stored);
  const std::vector<DatedSetting> after = settings_of(learner);
  for (std::size_t index = 0; index < before.size(); ++index) {
    const auto& [time, value] = before[index];
    learner.chosen_at[index] = after[index].second != value ? now : time;
  }
}

std::string merged_text(const std::string& key, const std::string& one, const std::string& other) {
  switch (KeySpace(key[0])) {
    case KeySpace::Learners:
      return record_text(
          merged_learner(record_or_blank<Learner>(one), record_or_blank<Learner>(other)));
    case KeySpace::Repertoire:
    case KeySpace::StudyMoves:
      return merged_move(record_or_blank<BookMove>(one), record_or_blank<BookMove>(other));
    case KeySpace::Cards: {
      const auto rank = [](const std::string& text) {
        const Card card = record_or_blank<Card>(text);
        return std::pair(card.reviews > 0, card.changed_at);
      };
      if (rank(one) != rank(other)) return rank(one) > rank(other) ? one : other;
      break;
    }
    default: break;
  }
  if (one.size() != other.size()) return one.size() > other.size() ? one : other;
  return std::max(one, other);
}

void mark_unmerged(Transaction& transaction, const std::string& key) {
  const auto space = KeySpace(key[0]);
  if (space != KeySpace::Learners && space != KeySpace::Cards && space != KeySpace::Attempts)
    return;
  const std::string_view name = split(key, '\t')[1];
  transaction.put(key_of(KeySpace::Unmerged, {name}), std::string(name));
}

Task<> finish_merging(const Call& call) {
  Store& store = call.host.store;
  std::vector<StoreEntry> marks = co_await store.scan(range_of(KeySpace::Unmerged));
  if (marks.empty()) co_return;
  const std::set<std::string> hidden = co_await hidden_learners(call);
  std::erase_if(marks, [&](const StoreEntry& mark) { return hidden.count(mark.value) > 0; });
  std::vector<KeyRange> ranges;
  for (const StoreEntry& mark : marks) {
    for (const KeySpace space : {KeySpace::Attempts, KeySpace::Cards, KeySpace::Learners})
      ranges.push_back(range_of(space, {mark.value}));
  }
  Store::Pages pages = co_await Transaction(store).read(std::move(ranges));
  co_await store.write(co_await offload(call.host.pool, [marks, all = std::move(pages)]() mutable {
    return replay_histories(marks, std::exchange(all, {}));
  }));
}

Learner replay_rating(const Learner& learner, std::vector<Attempt>& attempts) {
  Learner replayed = before_replay(learner);
  std::set<std::string_view> counted;
  Milliseconds last_rated = 0;
  for (Attempt& attempt : attempts) {
    // An attempt without a grade is in the rating that the replay starts from.
    const bool is_first =
        (attempt.rated || attempt.grade == 0) && counted.insert(attempt.item).second;
    if (is_first && attempt.rated) {
      replayed.profile.band = attempt.rated->band;
      replayed.restart = attempt.rated->restart;
      last_rated = attempt.time;
      replayed.rate(attempt.rated->puzzle_rating, attempt.grade >= int(Grade::Good));
    }
    if (attempt.grade != 0 && replayed.rated_puzzles > 0)
      attempt.rating = int(std::lround(replayed.earned.rating));
  }
  replayed.profile = learner.profile;
  // The playing rating is the last of the settings.
  replayed.restart = learner.chosen_at.back() > last_rated ? learner.profile.playing_rating : 0;
  const auto rated = std::count_if(attempts.begin(), attempts.end(), [](const Attempt& attempt) {
    return attempt.rated.has_value();
  });
  // An import that was cut short may have brought a rating without its attempts.
  return rated < learner.replayable_puzzles() ? learner : replayed;
}

}  // namespace rookery
