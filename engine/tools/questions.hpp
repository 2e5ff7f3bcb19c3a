#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>

#include "async/signal.hpp"
#include "fields/fields.hpp"

namespace rookery {

/// A person's question as an agent is told it.
struct AskedQuestion {
  /// On a relay, what the answer is addressed to.
  IfAny<std::string> conversation;
  std::string text;
  /// What the person was looking at, in words.
  std::string board;
  /// How to answer.
  std::string_view message;

  /// For a model that reads only text.
  [[nodiscard]] std::string as_text() const;

  ROOKERY_FIELDS(conversation, text, board, message)
};

/// The questions that wait for an agent. Nothing can wake one, so a question ends the wait that the
/// agent is in. An agent follows topics, such as its seat in a game.
class OpenQuestions {
 public:
  /// It is open for as long as the result is kept. With no `topics` it is for any agent.
  Pending post(AskedQuestion question, Texts topics);

  /// Ends when one is open that no agent has heard.
  Task<> until_new(std::string topic, Clock& clock);
  [[nodiscard]] std::optional<AskedQuestion> hear(const std::string& topic, Milliseconds now);
  /// Whether an agent waits on the topic, or did so lately and is probably just thinking.
  [[nodiscard]] bool is_followed(const std::string& topic, Milliseconds now) const;

 private:
  struct Entry {
    AskedQuestion question;
    Texts topics;
    bool is_heard = false;
  };
  struct Followers {
    int waiting = 0;
    Milliseconds last_seen_at = 0;
  };

  [[nodiscard]] Entry* find(const std::string& topic, bool only_new);
  Followers& note_follower(const std::string& topic, Milliseconds now);

  /// The latest first.
  std::list<Entry> open_;
  std::map<std::string, Followers> followers_;
  std::size_t size_after_sweep_ = 0;
  Signal<> posted_;
};

}  // namespace rookery
