#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/detail.hpp"
#include "tools/host.hpp"
#include "tools/tab.hpp"

namespace rookery {

struct ShownBoard;

/// Who is calling, and how they like their answers.
struct Caller {
  Principal principal;
  /// One that the host keeps, or else a blank one, so that callers share nothing.
  std::shared_ptr<Tab> tab = std::make_shared<Tab>();
  /// What links start with; empty where there is no site to link to.
  std::string site;
  /// Whether data that comes with a text will go unread, and need not be made.
  bool reads_text = false;
  Detail detail = Detail::Full;
  /// Whether they pay for each token, and so get no extra fields unless a call asks for `detail`
  /// full.
  bool is_concise = false;
  /// Whether they are an agent to whom a person can put questions.
  bool takes_questions = false;
  /// What their page shows, where that is not its open game as it stands.
  std::shared_ptr<const ShownBoard> shown;
  /// Whether they are offered reviews.
  bool can_review = true;
  /// Whether they are offered the social set, and whether their chat shows its board.
  bool is_social = false;
  bool shows_panel = false;
  Milliseconds usual_wait = 45'000;
  Milliseconds longest_wait = 300'000;
  /// Whether searches and reviews are awaited however long they take.
  bool waits_for_work = false;
  /// Bytes that came beside the arguments.
  std::string attachment;
};

/// A picture that the host draws, if its caller takes pictures.
struct Picture {
  /// Gives a PNG that is so many pixels wide. Any thread may call it.
  std::function<std::string(int size)> draw;
  /// The game whose player is waiting for it; empty for a spectator.
  std::string player_of;
  /// Unless it is the usual one.
  std::optional<int> size;
};

/// Makes a route's answer a document, whose content is the text.
struct Download {
  std::string_view media_type;
  /// If it is to be saved.
  std::string file_name;
};

/// A call in progress. A handler returns its data, and leaves here what goes with that.
struct Call : Caller {
  Host& host;
  /// The names of the arguments that were given.
  std::vector<std::string> given;
  /// For a model to read. Where it stays empty, the data serves.
  std::string text;
  Picture picture;
  Download download;
  std::vector<std::string> warnings;

  void warn(std::string warning) { warnings.push_back(std::move(warning)); }
  void warn_all(const std::vector<std::string>& more) {
    warnings.insert(warnings.end(), more.begin(), more.end());
  }

  /// Ends when the caller should be kept waiting no longer: after `seconds`, or as is usual.
  Task<> patience(std::optional<double> seconds = {}) const;
  /// Ends when a person has a new question for those who follow `topic`, if the caller takes any.
  Task<> new_question(std::string topic) const;
  /// The open one, which from now on is no longer new.
  [[nodiscard]] std::optional<AskedQuestion> hear_question(const std::string& topic) const;
};

/// Knows the games in which a caller's help is limited.
class AssistanceLimits {
 public:
  virtual ~AssistanceLimits() = default;

  /// Unless it is said, the call's arguments tell whether it is about the tab's open game.
  virtual Task<> require(const Call& call, Assistance needed,
                         std::optional<bool> is_about_open_game) = 0;
};

}  // namespace rookery
