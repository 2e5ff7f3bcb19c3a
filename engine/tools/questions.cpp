#include "tools/questions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/json.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kLongestThought = 120'000;

}  // namespace

std::string AskedQuestion::as_text() const {
  return fmt::format("QUESTION from the person (their words): {}\n{}\nconversation: {}\n{}",
                     in_quotes(text), board, conversation.value_or(""), message);
}

Pending OpenQuestions::post(AskedQuestion question, Texts topics) {
  const auto entry = open_.insert(open_.begin(), {std::move(question), std::move(topics)});
  Pending open([this, entry] { open_.erase(entry); });
  posted_.emit();
  return open;
}

Task<> OpenQuestions::until_new(std::string topic, Clock& clock) {
  Followers& followers = note_follower(topic, clock.now());
  ++followers.waiting;
  const Pending leaves([&] { followers = {followers.waiting - 1, clock.now()}; });
  co_await posted_.until([&] { return find(topic, /*only_new=*/true) != nullptr; });
}

std::optional<AskedQuestion> OpenQuestions::hear(const std::string& topic, Milliseconds now) {
  note_follower(topic, now);
  Entry* entry = find(topic, /*only_new=*/true);
  if (entry == nullptr) entry = find(topic, /*only_new=*/false);
  if (entry == nullptr) return std::nullopt;
  entry->is_heard = true;
  return entry->question;
}

bool OpenQuestions::is_followed(const std::string& topic, Milliseconds now) const {
  const auto found = followers_.find(topic);
  return found != followers_.end() &&
         (found->second.waiting > 0 || now - found->second.last_seen_at < kLongestThought);
}

OpenQuestions::Entry* OpenQuestions::find(const std::string& topic, bool only_new) {
  for (Entry& entry : open_) {
    const Texts& topics = entry.topics;
    const bool fits = topics.empty() || std::count(topics.begin(), topics.end(), topic) > 0;
    if (fits && !(only_new && entry.is_heard)) return &entry;
  }
  return nullptr;
}

OpenQuestions::Followers& OpenQuestions::note_follower(const std::string& topic, Milliseconds now) {
  if (followers_.size() > 2 * size_after_sweep_) {
    std::erase_if(followers_, [&](const auto& entry) { return !is_followed(entry.first, now); });
    size_after_sweep_ = followers_.size();
  }
  Followers& followers = followers_[topic];
  followers.last_seen_at = now;
  return followers;
}

}  // namespace rookery
