// Fits engine/human/calculation_weights.hpp, on games that the policy net was not trained on.

#include <Eigen/Dense>
#include <fmt/format.h>

#include "human/prediction.hpp"
#include "human/rating.hpp"
#include "lab.hpp"
#include "on_threads.hpp"
#include "rated_games.hpp"
#include "search/searcher.hpp"

namespace rookery::lab {
namespace {

constexpr int kMerits = std::tuple_size_v<human::Merits>;
constexpr int kNewtonSteps = 12;

/// A column for each move: its merits, and then the same times the player's skill.
struct Calculated {
  Eigen::MatrixXd merits;
  Eigen::Index played = 0;
};

Calculated calculate(const human::PolicyNet& net, Searcher& searcher, const Decision& decision) {
  const Line line = decision.line(decision.ply);
  const int rating = std::clamp(decision.rating(), human::kLowestRating, human::kHighestRating);
  const auto impressions = human::first_impressions(net, line, rating);
  TimelessHost host;
  const SearchReport report = searcher.search(human::calculation_for(line, impressions), host);
  Calculated calculated{Eigen::MatrixXd(2 * kMerits, impressions.size())};
  for (Eigen::Index move = 0; const human::Merits& merits : human::merits_of(impressions, report)) {
    const Eigen::Matrix<double, kMerits, 1> column(merits.data());
    if (impressions[std::size_t(move)].move == decision.played()) calculated.played = move;
    calculated.merits.col(move++) << column, column * double(human::skill_of(rating));
  }
  return calculated;
}

/// One step of Newton's method towards the weights under which the played moves are likeliest.
void improve(Eigen::VectorXd& weights, std::span<const Calculated> examples) {
  // As if a few positions spoke for the present weights, which steadies those of rare merits.
  Eigen::MatrixXd curvature = Eigen::MatrixXd::Identity(weights.size(), weights.size());
  Eigen::VectorXd slope = Eigen::VectorXd::Zero(weights.size());
  double loss = 0;
  for (const auto& [merits, played] : examples) {
    const Eigen::VectorXd scores = merits.transpose() * weights;
    Eigen::VectorXd shares = (scores.array() - scores.maxCoeff()).exp();
    shares /= shares.sum();
    const Eigen::MatrixXd centred = merits.colwise() - merits * shares;
    slope += centred.col(played);
    curvature += centred * shares.asDiagonal() * centred.transpose();
    loss -= std::log(shares[played]);
  }
  fmt::print(stderr, "Cross-entropy {:.4f}\n", loss / double(examples.size()));
  weights += curvature.ldlt().solve(slope);
}

}  // namespace

Result<> fit_calculation(const CalculationOptions& options) {
  const auto bytes = read_file(options.net);
  if (!bytes) return fail(bytes.error());
  const auto net = human::PolicyNet::read(
      {reinterpret_cast<const unsigned char*>(bytes->data()), bytes->size()});
  if (!net) return bad_request(options.net + " is no policy net.");
  const auto games = read_rated_games(options.games);
  if (!games) return fail(games.error());
  std::vector<Decision> decisions = decisions_for(RatedGame::Tuning, *games);
  if (decisions.empty()) return bad_request("There are too few games from after 2019.");
  Random random(options.seed);
  shuffle(decisions, random);

  std::vector<Calculated> examples(std::min(decisions.size(), options.positions));
  const auto work = [&](std::size_t thread) {
    Searcher searcher;
    for (std::size_t index = thread; index < examples.size(); index += options.threads)
      examples[index] = calculate(*net, searcher, decisions[index]);
  };
  on_threads(options.threads, work);

  Eigen::VectorXd weights = Eigen::VectorXd::Unit(Eigen::Index{2} * kMerits, 0);
  for (int step = 0; step < kNewtonSteps; ++step) improve(weights, examples);
  for (int merit = 0; merit < kMerits; ++merit)
    fmt::print("{{{:.3f}, {:.3f}}},\n", weights[merit], weights[kMerits + merit]);
  return {};
}

}  // namespace rookery::lab
