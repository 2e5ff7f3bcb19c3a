#include "vision/squares.hpp"

#include "vision/model.hpp"

namespace rookery::vision {
namespace {

/// A lead in score that is less than this, odds of about 12 to 1, leaves a square uncertain.
constexpr float kClearLead = 2.5F;

class Verdict {
 public:
  /// A piece is the same in a mirror, and the two looks err in different ways.
  explicit Verdict(GreyImage patch) : scores_(score(patch).pieces) {
    for (auto row = patch.pixels.begin(); row != patch.pixels.end(); row += kPatchSide)
      std::reverse(row, row + kPatchSide);
    const auto mirrored = score(patch).pieces;
    for (std::size_t at = 0; at < scores_.size(); ++at)
      scores_[at] = (scores_[at] + mirrored[at]) / 2;
    letter = best_but('\0');
  }

  [[nodiscard]] char best_but(char excluded) const {
    char best = excluded == ' ' ? 'P' : ' ';
    for (const char other : kPieces)
      if (other != excluded && score_of(other) > score_of(best)) best = other;
    return best;
  }
  /// How far the letter that stands is ahead of `other`.
  [[nodiscard]] float lead_over(char other) const { return score_of(letter) - score_of(other); }
  [[nodiscard]] float lead() const { return lead_over(best_but(letter)); }

  char letter;

 private:
  [[nodiscard]] float score_of(char piece) const { return scores_[kPieces.find(piece)]; }

  std::array<float, kPieces.size()> scores_;
};

void doubt(Verdict& verdict) {
  if (verdict.lead() < kClearLead) verdict.letter = verdict.best_but(verdict.letter);
}

std::vector<Verdict*> all_of(char letter, std::vector<Verdict>& verdicts) {
  std::vector<Verdict*> found;
  for (Verdict& verdict : verdicts)
    if (verdict.letter == letter) found.push_back(&verdict);
  return found;
}

/// Where both kings seem to be of the other colour, one is not: books print them much alike.
void recolour_one(char king, char other_king, std::vector<Verdict>& verdicts) {
  const std::vector<Verdict*> others = all_of(other_king, verdicts);
  if (others.size() == 2 && all_of(king, verdicts).empty())
    others[others[0]->lead_over(king) < others[1]->lead_over(king) ? 0 : 1]->letter = king;
}

void prefer_one(char king, std::vector<Verdict>& verdicts) {
  const std::vector<Verdict*> kings = all_of(king, verdicts);
  if (kings.size() == 2) doubt(*kings[kings[0]->lead() < kings[1]->lead() ? 0 : 1]);
  if (!kings.empty()) return;
  Verdict& likeliest =
      *std::min_element(verdicts.begin(), verdicts.end(),
                        [king](auto& a, auto& b) { return a.lead_over(king) < b.lead_over(king); });
  if (likeliest.lead_over(king) < 2 * kClearLead) likeliest.letter = king;
}

}  // namespace

Squares read_squares(const GreyImage& image, const Frame& board) {
  std::vector<Verdict> verdicts;
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const Frame square = board.around(float(column) + 0.5F, float(row) + 0.5F, kSquareReach);
      Verdict& verdict = verdicts.emplace_back(image.cut(square, kPatchSide));
      if ((row == 0 || row == 7) && (verdict.letter == 'P' || verdict.letter == 'p'))
        doubt(verdict);
    }
  }
  recolour_one('K', 'k', verdicts);
  recolour_one('k', 'K', verdicts);
  for (const char king : {'K', 'k'}) prefer_one(king, verdicts);
  Squares squares;
  for (const Verdict& verdict : verdicts) {
    squares.is_uncertain[squares.letters.size()] = verdict.lead() < kClearLead;
    squares.letters += verdict.letter;
  }
  return squares;
}

}  // namespace rookery::vision
