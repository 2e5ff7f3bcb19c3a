#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "fields/json_fields.hpp"
#include "tools/call.hpp"

namespace rookery {

/// A failure as callers get it.
struct Refusal {
  bool is_error = true;
  std::string error;
  std::string message;
  IfAny<std::vector<std::string>> candidates;
  IfAny<std::vector<std::string>> legal_moves;

  [[nodiscard]] static Refusal of(const Failure& failure) {
    return {true, failure.code, failure.message, failure.candidates, failure.legal_moves};
  }

  ROOKERY_FIELDS(is_error, error, message, candidates, legal_moves)
};

/// A call's one answer.
struct Reply {
  Json data;
  std::string text;
  Picture picture;
  Download download;

  [[nodiscard]] static Reply of(const Failure& failure);
  [[nodiscard]] bool is_error() const { return data.contains("isError"); }
};

/// An event as a page gets it.
[[nodiscard]] Json event_json(std::string_view type, Slot content);

/// An answer that is JSON already, because it is so large that a pool had to make it so.
template <class Answer>
struct Prepared {
  Json data;

  explicit Prepared(const Answer& answer) : data(to_json(slot_of(answer))) {}
};

/// What is asked of a caller before a handler runs, beyond valid arguments.
struct Needs {
  /// The least with which a player may call it during a game.
  Assistance assistance = Assistance::None;
  /// Whether it acts on the tab's open game, whatever its arguments say.
  bool open_game = false;
};
inline constexpr Needs kNeedsFacts{Assistance::Facts};
inline constexpr Needs kNeedsEngine{Assistance::Engine};
inline constexpr Needs kNeedsOpenGame{.open_game = true};

/// A typed handler with JSON at both ends. Tools, the page's controls and a relay's routes are all
/// made of these.
class Operation {
 public:
  /// Calls back with a value of some type, to be described.
  using Sample = void (*)(const std::function<void(Slot)>&);

  template <class Service, class Arguments, class Answer>
  Operation(Task<Answer> (*handler)(Service&, Call&, const Arguments&))
      : arguments(sample_of<Arguments>),
        answer(sample_for(static_cast<Answer*>(nullptr))),
        run_([handler](Call& call, Json& given, Needs needs) {
          return run(handler, call, given, needs);
        }) {}

  /// Never fails: a refusal is a reply too.
  Task<Reply> operator()(Host& host, Caller caller, Json given, Needs needs = {}) const;

  template <class Value>
  static void sample_of(const std::function<void(Slot)>& use) {
    Value value{};
    use(slot_of(value));
  }

  Sample arguments;
  Sample answer;

 private:
  template <class Service, class Arguments, class Answer>
  static Task<Json> run(Task<Answer> (*handler)(Service&, Call&, const Arguments&), Call& call,
                        Json& given, Needs needs) {
    Arguments arguments{};
    co_await admit(call, given, slot_of(arguments), needs);
    Answer answer = co_await handler(*call.host.services.find<Service>(), call, arguments);
    if constexpr (requires { answer.data.is_object(); }) {
      co_return std::move(answer.data);
    } else {
      co_return data_of(call, slot_of(answer));
    }
  }

  template <class Answer>
  static Sample sample_for(Answer* /*tag*/) {
    return sample_of<Answer>;
  }
  template <class Answer>
  static Sample sample_for(Prepared<Answer>* /*tag*/) {
    return sample_of<Answer>;
  }

  Task<Reply> reply_to(Call call, Json given, Needs needs) const;
  static Task<> admit(Call& call, Json& given, Slot arguments, Needs needs);
  static Json data_of(const Call& call, Slot answer);

  std::function<Task<Json>(Call&, Json&, Needs)> run_;
};

}  // namespace rookery
