#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <tl/expected.hpp>

namespace rookery {

/// Why a request was refused: a stable code for programs and a sentence for people.
struct Failure {
  std::string code;
  std::string message;
  std::vector<std::string> legal_moves;
  std::vector<std::string> candidates;
};

template <class Value = void, class Error = Failure>
using Result = tl::expected<Value, Error>;

template <class Error>
[[nodiscard]] auto fail(Error error) {
  return tl::make_unexpected(std::move(error));
}

[[nodiscard]] inline auto fail(std::string code, std::string message) {
  return fail(Failure{std::move(code), std::move(message)});
}

[[nodiscard]] inline auto bad_request(std::string message) {
  return fail("bad_request", std::move(message));
}

/// The request makes sense, but not in the game's present state.
[[nodiscard]] inline auto conflict(std::string message) {
  return fail("conflict", std::move(message));
}

/// For an exception that is being handled. Only a bug or a lack of memory throws.
[[nodiscard]] Failure failure_of_current_exception();

/// Turns what `work` throws into a failure. The WASM build has no exceptions, and stops instead.
[[nodiscard]] Result<> guarded(const std::function<Result<>()>& work);

}  // namespace rookery
