#include "study/merging.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "base/json.hpp"
#include "base/text.hpp"
#include "study/material.hpp"

namespace rookery {
namespace {

template <class Record>
Record record_or_blank(std::string_view text) {
  return record_in<Record>(text).value_or(Record());
}

Json settings_of(LearnerProfile profile) {
  return Fields::write(listing_of(profile));
}

struct Choice {
  Milliseconds time;
  std::string value;
};

/// A setting that nobody has touched has the time 0, and so gives way to any that was chosen.
std::vector<Choice> choices_of(const Learner& learner) {
  const Json usual = settings_of({});
  const Json settings = settings_of(learner.profile);
  std::vector<Choice> choices;
  for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
    const Milliseconds time = learner.chosen_at[choices.size()];
    const bool is_undated = time == 0 && *setting != usual[setting.key()];
    choices.push_back(
        {is_undated ? std::max<Milliseconds>(learner.changed_at, 1) : time, to_text(*setting)});
  }
  return choices;
}

void merge_profile(Learner& learner, const Learner& other) {
  const std::vector<Choice> ours = choices_of(learner);
  const std::vector<Choice> theirs = choices_of(other);
  const Json their_settings = settings_of(other.profile);
  Json taken = Json::object();
  std::size_t index = 0;
  for (auto setting = their_settings.begin(); setting != their_settings.end(); ++setting, ++index) {
    if (std::tie(theirs[index].time, theirs[index].value) >
        std::tie(ours[index].time, ours[index].value))
      taken[setting.key()] = *setting;
    learner.chosen_at[index] = std::max(ours[index].time, theirs[index].time);
  }
  (void)Fields::read(taken, listing_of(learner.profile));
}

/// As before the first attempt that can be replayed.
Learner before_replay(Learner learner) {
  if (learner.replayable_puzzles > 0) learner.earned = learner.earned_before;
  learner.rated_puzzles -= std::exchange(learner.replayable_puzzles, 0);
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
  learner.replayable_puzzles = std::max(one.replayable_puzzles, other.replayable_puzzles);
  learner.earned_before = base.earned;
  learner.rated_puzzles =
      std::min(base.rated_puzzles + learner.replayable_puzzles, Fields::kLargestCount);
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
  return std::max(record_text(one), record_text(other));
}

/// An attempt without a grade says only whether it earned credit.
Grade grade_of(const Attempt& attempt, const Card& card) {
  if (attempt.grade == 0 ? !attempt.is_independent : attempt.grade == int(Grade::Again))
    return Grade::Again;
  if (attempt.grade == int(Grade::Hard)) return Grade::Hard;
  // What was a first sight in one place need not be the first of all.
  return card.kind == ExerciseKind::Puzzle && card.reviews == 0 ? Grade::Easy : Grade::Good;
}

Card replay_reviews(const Card& stored, const std::vector<const Attempt*>& attempts) {
  Card card{stored.learner, stored.item, stored.kind, stored.concepts};
  card.changed_at = stored.changed_at;
  bool is_guessed = false;
  for (const Attempt* attempt : attempts) {
    card.review(grade_of(*attempt, card), attempt->day);
    is_guessed = is_guessed || attempt->grade == 0;
  }
  const bool lacks_attempts = attempts.empty() || int(attempts.size()) < stored.reviews;
  const bool has_every_review = card.reviews == stored.reviews && card.reviewed == stored.reviewed;
  return lacks_attempts || (is_guessed && has_every_review) ? stored : card;
}

void replay_history(Notes& notes, const std::string& name) {
  auto attempts = notes.all<Attempt>(key_of(Drawer::Attempts, {name}));
  std::map<std::string_view, std::vector<const Attempt*>> by_item;
  for (const Attempt& attempt : attempts) by_item[attempt.item].push_back(&attempt);
  for (const Card& card : notes.all<Card>(key_of(Drawer::Cards, {name})))
    notes.put(key_of(card), record_text(replay_reviews(card, by_item[card.item])));
  if (const auto learner = notes.get<Learner>(key_of(Drawer::Learners, {name})))
    notes.put(key_of(*learner), record_text(replay_rating(*learner, attempts)));
}

}  // namespace

void date_choices(Learner& learner, const Learner& stored, Milliseconds now) {
  const std::vector<Choice> before = choices_of(stored);
  const std::vector<Choice> after = choices_of(learner);
  for (std::size_t index = 0; index < before.size(); ++index) {
    const bool is_changed = after[index].value != before[index].value;
    learner.chosen_at[index] = is_changed ? now : before[index].time;
  }
}

std::string merged_note(const std::string& key, const std::string& one, const std::string& other) {
  switch (Drawer(key[0])) {
    case Drawer::Learners:
      return record_text(
          merged_learner(record_or_blank<Learner>(one), record_or_blank<Learner>(other)));
    case Drawer::Repertoire:
    case Drawer::StudyMoves:
      return merged_move(record_or_blank<BookMove>(one), record_or_blank<BookMove>(other));
    case Drawer::Cards: {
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

void note_merge(Notes& notes, const std::string& key) {
  const auto drawer = Drawer(key[0]);
  if (drawer != Drawer::Learners && drawer != Drawer::Cards && drawer != Drawer::Attempts) return;
  const std::string_view name = split(key, '\t')[1];
  notes.put(key_of(Drawer::Unmerged, {name}), std::string(name));
}

void finish_merging(Notes& notes) {
  for (const Note& mark : notes.under(key_of(Drawer::Unmerged))) {
    replay_history(notes, mark.text);
    notes.put(mark.key, "");
  }
}

Learner replay_rating(const Learner& learner, std::vector<Attempt>& attempts) {
  Learner replayed = before_replay(learner);
  std::set<std::string_view> counted;
  for (Attempt& attempt : attempts) {
    // An attempt without a grade is in the rating that the replay starts from.
    const bool is_first =
        (attempt.is_rated || attempt.grade == 0) && counted.insert(attempt.item).second;
    if (is_first && attempt.is_rated) {
      replayed.profile.band = attempt.band;
      replayed.rate(attempt.puzzle_rating, attempt.grade >= int(Grade::Good));
    }
    if (attempt.grade != 0 && replayed.rated_puzzles > 0)
      attempt.rating = int(std::lround(replayed.earned.rating));
  }
  replayed.profile = learner.profile;
  const auto rated = std::count_if(attempts.begin(), attempts.end(),
                                   [](const Attempt& attempt) { return attempt.is_rated; });
  // An import that was cut short may have brought a rating without its attempts.
  return rated < learner.replayable_puzzles ? learner : replayed;
}

}  // namespace rookery
