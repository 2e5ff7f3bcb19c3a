// Trains engine/human/policy_net.hpp. Working out a position's inputs takes about as long as
// learning from them, so they are made afresh for each step and never stored.

#include <barrier>

#include <fmt/format.h>

#include "checkpoint.hpp"
#include "lab.hpp"
#include "on_threads.hpp"
#include "policy_model.hpp"
#include "share_of.hpp"

namespace rookery::lab {
namespace {

constexpr std::size_t kPolicyBatch = 512;
/// So many examples' layers fit the processor's cache.
constexpr std::size_t kExamplesPerPass = 8;
constexpr int kRounds = 20;
constexpr double kPolicyWarmUpSteps = 200;
constexpr std::size_t kTuningExamples = 30'000;
constexpr std::size_t kPliesOfOpening = 10;
/// Enough for the inputs, and quicker to replay than a whole game.
constexpr std::size_t kRememberedPlies = 12;
/// One position in so many comes without its past, as a FEN does.
constexpr std::uint64_t kExamplesPerBareFen = 25;

/// Old games are only in the first epoch, so that the net ends with the habits of the later ones.
std::vector<Decision> training_order(const std::vector<RatedGame>& games,
                                     const PolicyOptions& options, Random& random) {
  std::vector<Decision> order = decisions_for(RatedGame::Training, games);
  std::erase_if(order, [&](const Decision& decision) {
    return decision.game->is_old && random.fraction() >= options.old_share;
  });
  shuffle(order, random);
  std::vector<Decision> later;
  std::ranges::copy_if(order, std::back_inserter(later),
                       [](const Decision& decision) { return !decision.game->is_old; });
  for (int epoch = 1; epoch < options.epochs; ++epoch) {
    shuffle(later, random);
    order.insert(order.end(), later.begin(), later.end());
  }
  return order;
}

/// `bare_fens` picks the positions that come without their past, and may be null.
void run_on(PolicyModel& model, std::span<const Decision> decisions, Random* bare_fens,
            PolicyTally& tally, std::span<float> gradient) {
  Evaluator evaluator(network::small_net());
  std::vector<PolicyExample> examples;
  for (const Decision& decision : decisions) {
    const bool is_bare = bare_fens != nullptr && bare_fens->below(kExamplesPerBareFen) == 0;
    examples.push_back(
        {human::inputs_of(decision.line(is_bare ? 0 : kRememberedPlies), evaluator), decision});
  }
  for (std::size_t first = 0; first < examples.size(); first += kExamplesPerPass) {
    const std::size_t count = std::min(kExamplesPerPass, examples.size() - first);
    model.run(std::span(examples).subspan(first, count), tally, gradient);
  }
}

void train_round(PolicyModel& model, std::span<const Decision> decisions, int round,
                 const PolicyOptions& options) {
  const std::size_t steps =
      std::max<std::size_t>(decisions.size() / kPolicyBatch / kRounds, 1) * kRounds;
  std::vector gradients(options.threads, std::vector<float>(PolicyWeights::size()));
  std::barrier together(std::ptrdiff_t(options.threads));
  const auto work = [&](std::size_t thread) {
    PolicyTally unused;
    for (std::size_t step = steps / kRounds * round; step < steps / kRounds * (round + 1); ++step) {
      Random bare_fens(options.seed + step * options.threads + thread);
      run_on(model, share_of(share_of(decisions, step, steps), thread, options.threads), &bare_fens,
             unused, gradients[thread]);
      const double pace =
          std::min(double(step + 1) / kPolicyWarmUpSteps, 1.0) * (1 - double(step) / double(steps));
      together.arrive_and_wait();
      model.step(float(options.rate * pace), gradients, thread);
      together.arrive_and_wait();
    }
  };
  on_threads(options.threads, work);
}

}  // namespace

Result<> train_policy(const PolicyOptions& options) {
  const auto games = read_rated_games(options.games);
  if (!games) return fail(games.error());
  Random random(options.seed);
  std::vector<Decision> tuning = decisions_for(RatedGame::Tuning, *games, kPliesOfOpening);
  shuffle(tuning, random);
  tuning.resize(std::min(tuning.size(), kTuningExamples));
  const std::vector<Decision> decisions = training_order(*games, options, random);
  if (tuning.empty() || decisions.size() < kPolicyBatch)
    return bad_request("There are too few games from after 2019.");

  PolicyModel model(random);
  const Checkpoint checkpoint(
      options.output, fmt::format("{} {} {}", decisions.size(), options.rate, options.seed));
  for (int round = checkpoint.restore(model.state()); round < kRounds; ++round) {
    train_round(model, decisions, round, options);
    if (auto saved = checkpoint.save(model.state(), round + 1); !saved) return saved;
    if (round % 4 != 3) continue;
    PolicyTally held;
    run_on(model, tuning, nullptr, held, {});
    fmt::print(stderr, "Round {} of {}: held out, cross-entropy {:.4f}, likeliest move {:.1f}%\n",
               round + 1, kRounds, held.loss / double(held.examples),
               100.0 * double(held.hits) / double(held.examples));
  }
  return write_file(options.output, model.packed(options.kilobytes)).map([&] {
    checkpoint.remove();
  });
}

}  // namespace rookery::lab
