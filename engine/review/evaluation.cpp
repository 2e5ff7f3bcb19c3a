#include "review/evaluation.hpp"

#include <cmath>

#include <fmt/format.h>

namespace rookery {

Evaluation Evaluation::a_ply_later() const {
  if (!is_mate(white_)) return *this;
  return {white_ > 0 ? white_ + 1 : white_ - 1, White};
}

std::string Evaluation::display() const {
  if (mate_in() == 0) return white_ > 0 ? "1-0" : "0-1";
  if (const auto moves = mate_in())
    return fmt::format("{}M{}", white_ < 0 ? "-" : "", std::abs(*moves));
  const std::string_view sign = white_ > 0 ? "+" : white_ < 0 ? "-" : "";
  return fmt::format("{}{}.{:02}", sign, std::abs(white_) / 100, std::abs(white_) % 100);
}

Outlook outlook_of(Score score) {
  constexpr double kClearLead = 0.3;
  constexpr double kWinningLead = 0.6;
  const double lead = std::abs(winning_chances(score));
  const int steps = int(lead >= kClearLead) + int(lead >= kWinningLead);
  return Outlook(int(Outlook::Level) + (score > 0 ? steps : -steps));
}

}  // namespace rookery
