#include "human/policy_net.hpp"

#include "human/rating.hpp"
#include "search/net/number_reader.hpp"

namespace rookery::human {

PolicyNet::PlayerInputs PolicyNet::player_inputs(int rating) {
  const float skill = skill_of(rating);
  return {1, 2 * skill, skill * skill};
}

std::optional<PolicyNet> PolicyNet::read(std::span<const unsigned char> bytes) {
  network::NumberReader reader(bytes);
  PolicyNet net;
  for (std::size_t layer = 0; layer < kShapes.size(); ++layer) {
    const float step = float(reader.word()) * kStepUnit;
    net.weights_[layer].resize(std::size_t(kShapes[layer].rows) * kShapes[layer].width);
    for (float& weight : net.weights_[layer]) weight = float(reader.byte()) * step;
  }
  return reader.took_exactly_all() ? std::optional(std::move(net)) : std::nullopt;
}

// Whole rows are added one after another, so every processor rounds alike however wide it is.
template <std::size_t kSize>
void PolicyNet::add_row(std::array<float, kSize>& sum, Layer layer, std::size_t row,
                        float times) const {
  const float* weights = &weights_[layer][row * kSize];
  for (std::size_t index = 0; index < kSize; ++index) sum[index] += times * weights[index];
}

/// Negative inputs count as 0.
template <std::size_t kOutputs, std::size_t kInputs>
std::array<float, kOutputs> PolicyNet::pass(Layer layer,
                                            const std::array<float, kInputs>& inputs) const {
  std::array<float, kOutputs> outputs{};
  add_row(outputs, layer, kInputs);
  for (std::size_t input = 0; input < kInputs; ++input) {
    if (inputs[input] > 0) add_row(outputs, layer, input, inputs[input]);
  }
  return outputs;
}

std::vector<double> PolicyNet::logits(const Inputs& inputs, int rating) const {
  std::array<float, kWidth> position{};
  for (const Row row : inputs.position_rows) add_row(position, PositionRows, row);
  for (std::size_t row = 0; const float input : player_inputs(rating))
    add_row(position, PlayerRows, row++, input);
  const auto context = pass<std::size_t{2} * kWidth>(Context, position);

  std::vector<double> scores;
  for (std::size_t option = 0; option < inputs.options.size(); ++option) {
    std::array<float, kWidth> move{};
    for (const Row row : inputs.rows_of(option)) add_row(move, MoveRows, row);
    for (std::size_t index = 0; index < kWidth; ++index)
      move[index] = move[index] * (1 + context[index]) + context[kWidth + index];
    const auto last = pass<kThirdWidth>(Third, pass<kSecondWidth>(Second, move));
    float score = 0;
    for (std::size_t index = 0; index < kThirdWidth; ++index)
      score += std::max(last[index], 0.0F) * weights_[Output][index];
    scores.push_back(score);
  }
  return scores;
}

}  // namespace rookery::human
