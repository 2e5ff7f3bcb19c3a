// Trains a net of engine/search/net/network.hpp. The threads share each batch, and then each step.

#include <barrier>
#include <numeric>

#include <fmt/format.h>

#include "backpropagation.hpp"
#include "checkpoint.hpp"
#include "lab.hpp"
#include "on_threads.hpp"
#include "shards.hpp"
#include "share_of.hpp"

namespace rookery::lab {
namespace {

constexpr std::size_t kBatch = 16384;
constexpr std::size_t kFewestSteps = 20;
constexpr std::size_t kStepsBetweenWeighings = 100;
constexpr double kWarmUpSteps = 50;
/// The last hundredth of the labels is never trained on.
constexpr std::size_t kHeldOutShare = 100;

/// Returns the mean squared error.
double train_epoch(Model& model, std::span<const LabelRecord> records, int epoch,
                   const TrainOptions& options) {
  const std::size_t steps = std::max(records.size() / kBatch, kFewestSteps);
  std::vector<Gradient> gradients(options.threads,
                                  Gradient::Zero(Eigen::Index(model.layout().size)));
  std::vector<double> errors(options.threads);
  std::barrier together(std::ptrdiff_t(options.threads));
  const auto work = [&](std::size_t thread) {
    Backpropagation passes(model, options.result_share);
    for (std::size_t step = 0; step < steps; ++step) {
      const auto batch = share_of(records, step, steps);
      errors[thread] += passes.run(share_of(batch, thread, options.threads), &gradients[thread],
                                   1 / float(batch.size()));
      const auto taken = double(std::size_t(epoch - 1) * steps + step);
      const double pace = std::min((taken + 1) / kWarmUpSteps, 1.0) *
                          (1 - taken / (double(steps) * options.epochs));
      // While the steps are large, their noise makes the file larger than it will be.
      if (thread == 0 && step % kStepsBetweenWeighings == kStepsBetweenWeighings - 1)
        model.aim_at_size(options.kilobytes * (1 + pace / 4));
      together.arrive_and_wait();
      model.step(float(options.rate * pace), gradients, thread, options.threads);
      together.arrive_and_wait();
    }
  };
  on_threads(options.threads, work);
  return std::accumulate(errors.begin(), errors.end(), 0.0) / double(records.size());
}

}  // namespace

Result<> train(const TrainOptions& options) {
  if (options.width % network::kWidthStep != 0)
    return bad_request(fmt::format("The width has to be a multiple of {}.", network::kWidthStep));
  Random random(options.seed);
  Model model({options.width, options.has_king_zones ? std::size_t{network::kKingZones} : 1},
              random);
  if (!options.from.empty()) {
    const auto bytes = read_file(options.from);
    if (!bytes) return fail(bytes.error());
    if (!model.unpack(*bytes))
      return bad_request(options.from + " is no net of this width and these king zones.");
  }

  auto records = read_shards(options.labels);
  if (!records) return fail(records.error());
  if (records->size() < kHeldOutShare) return bad_request("There are too few labels.");
  const auto first_held = records->end() - std::ssize(*records) / std::ptrdiff_t(kHeldOutShare);
  const std::vector<LabelRecord> held_out(first_held, records->end());
  records->erase(first_held, records->end());

  const Checkpoint checkpoint(
      options.output,
      fmt::format("{} {} {} {} {} {} {} {} {}", records->size(), options.width,
                  options.has_king_zones, options.epochs, options.rate, options.kilobytes,
                  options.result_share, options.seed, options.from));
  const int done = checkpoint.restore(model.state());
  if (done > 0) model.round_all();
  for (int epoch = 1; epoch <= options.epochs; ++epoch) {
    shuffle(*records, random);
    if (epoch <= done) continue;
    const double trained = train_epoch(model, *records, epoch, options);
    const double held = Backpropagation(model, 0).run(held_out) / double(held_out.size());
    if (auto saved = checkpoint.save(model.state(), epoch); !saved) return saved;
    fmt::print(stderr, "Epoch {}: mean squared error {:.6f}, held out {:.6f}\n", epoch, trained,
               held);
  }
  return write_file(options.output, model.packed()).map([&] { checkpoint.remove(); });
}

}  // namespace rookery::lab
