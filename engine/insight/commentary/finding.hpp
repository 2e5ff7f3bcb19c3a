#pragma once

#include "insight/commentary/commentary.hpp"

namespace rookery::commentary {

/// What one position says to a claim.
struct Finding {
  Truth verdict = Truth::Unchecked;
  /// What the board shows, whatever the verdict, so that it serves for the claim's denial too.
  std::string fact;

  [[nodiscard]] static Finding of(bool holds, std::string fact) {
    return {holds ? Truth::True : Truth::False, std::move(fact)};
  }
  [[nodiscard]] bool holds() const { return verdict == Truth::True; }
  [[nodiscard]] bool fails() const { return verdict == Truth::False; }
  [[nodiscard]] Finding denied() const {
    return verdict == Truth::Unchecked ? *this : of(fails(), fact);
  }
  /// For a claim that may be about another position.
  [[nodiscard]] Finding doubted() const { return fails() ? Finding() : *this; }
};

}  // namespace rookery::commentary
