#include "policy_model.hpp"

#include <cmath>

#include "deflated_size.hpp"
#include "human/rating.hpp"

namespace rookery::lab {
namespace {

using human::PolicyNet;
using Matrix = Eigen::MatrixXf;
constexpr int kWidth = PolicyNet::kWidth;
using Column = Eigen::Matrix<float, kWidth, 1>;

constexpr float kMomentum = 0.9F;
constexpr float kSquaresKept = 0.995F;
constexpr float kWeightDecay = 0.02F;

PolicyNet::Shape shape_of(std::size_t layer) {
  return layer == PolicyWeights::kPoolRows ? PolicyNet::Shape{PolicyWeights::kPoolInputs, kWidth}
                                           : PolicyNet::kShapes[layer];
}

std::size_t start_of(std::size_t layer) {
  return layer == 0 ? 0
                    : start_of(layer - 1) +
                          std::size_t(shape_of(layer - 1).rows) * shape_of(layer - 1).width;
}

Eigen::Vector3f player_inputs(const Decision& decision) {
  return Eigen::Vector3f(PolicyNet::player_inputs(decision.rating()).data());
}

Eigen::Vector4f pool_inputs(const Decision& decision) {
  const auto old = float(decision.game->is_old);
  return {old, old * 2 * human::skill_of(decision.rating()), float(decision.game->seconds < 480),
          float(decision.game->seconds >= 1500)};
}

Column sum_of(const PolicyWeights::Layer& layer, std::span<const human::Row> rows) {
  Column sum = Column::Zero();
  for (const human::Row row : rows) sum += layer.col(row).head<kWidth>();
  return sum;
}

void add_to(PolicyWeights::Layer layer, std::span<const human::Row> rows, const Column& slope) {
  for (const human::Row row : rows) layer.col(row).head<kWidth>() += slope;
}

Matrix forward(const PolicyWeights::Layer& layer, const Matrix& inputs) {
  Matrix outputs = layer.leftCols(inputs.rows()) * inputs;
  outputs.colwise() += layer.col(inputs.rows());
  return outputs;
}

/// Adds to the layer's gradient, and returns the slopes before its inputs were cut off at 0.
Matrix backward(const PolicyWeights::Layer& layer, PolicyWeights::Layer gradient,
                const Matrix& inputs, const Matrix& slopes) {
  gradient.leftCols(inputs.rows()).noalias() += slopes * inputs.transpose();
  gradient.col(inputs.rows()) += slopes.rowwise().sum();
  const Matrix before = layer.leftCols(inputs.rows()).transpose() * slopes;
  return (inputs.array() > 0).select(before, 0);
}

/// One pass over a few examples. A column stands for an example, or for one of their moves.
class Pass {
 public:
  Pass(PolicyWeights weights, std::span<const PolicyExample> examples)
      : weights_(weights), examples_(examples), positions_(kWidth, examples.size()) {
    for (Eigen::Index index = 0; const auto& [inputs, decision] : examples) {
      positions_.col(index++) = (sum_of(weights[PolicyNet::PositionRows], inputs.position_rows) +
                                 weights[PolicyNet::PlayerRows] * player_inputs(decision) +
                                 weights[PolicyWeights::kPoolRows] * pool_inputs(decision))
                                    .cwiseMax(0);
      moves_ += std::ssize(inputs.options);
    }
    context_ = forward(weights[PolicyNet::Context], positions_);
    context_.topRows<kWidth>().array() += 1;
    sums_.resize(kWidth, moves_);
    first_.resize(kWidth, moves_);
    const PolicyWeights::Layer move_rows = weights[PolicyNet::MoveRows];
    for_each_move([&](Eigen::Index example, Eigen::Index move, std::span<const human::Row> rows) {
      const Column sum = sum_of(move_rows, rows);
      sums_.col(move) = sum;
      first_.col(move) = (sum.cwiseProduct(context_.col(example).head<kWidth>()) +
                          context_.col(example).tail<kWidth>())
                             .cwiseMax(0);
    });
    second_ = forward(weights[PolicyNet::Second], first_).cwiseMax(0);
    third_ = forward(weights[PolicyNet::Third], second_).cwiseMax(0);
  }

  /// Returns the loss's slope by each move's score.
  Eigen::VectorXf judge(PolicyTally& tally) const {
    Eigen::VectorXf slopes = third_.transpose() * weights_[PolicyNet::Output];
    for (Eigen::Index first = 0; const auto& [inputs, decision] : examples_) {
      const auto& options = inputs.options;
      const auto played =
          std::ranges::find(options, decision.played(), &human::Inputs::Option::move) -
          options.begin();
      auto shares = slopes.segment(first, std::ssize(options));
      Eigen::Index likeliest = 0;
      shares = (shares.array() - shares.maxCoeff(&likeliest)).exp();
      shares /= shares.sum();
      tally.loss -= std::log(std::max(shares[played], 1e-9F));
      tally.hits += likeliest == played ? 1 : 0;
      ++tally.examples;
      shares[played] -= 1;
      first += shares.size();
    }
    return slopes;
  }

  void propagate(const Eigen::VectorXf& by_score, PolicyWeights gradient) const {
    gradient[PolicyNet::Output] += third_ * by_score;
    const Matrix by_output = weights_[PolicyNet::Output] * by_score.transpose();
    const auto back = [&](PolicyNet::Layer layer, const Matrix& inputs, const Matrix& slopes) {
      return backward(weights_[layer], gradient[layer], inputs, slopes);
    };
    const Matrix by_first =
        back(PolicyNet::Second, first_,
             back(PolicyNet::Third, second_, (third_.array() > 0).select(by_output, 0)));
    Matrix by_context = Matrix::Zero(context_.rows(), context_.cols());
    const PolicyWeights::Layer move_rows = gradient[PolicyNet::MoveRows];
    for_each_move([&](Eigen::Index example, Eigen::Index move, std::span<const human::Row> rows) {
      const Column slope = by_first.col(move);
      by_context.col(example).head<kWidth>() += slope.cwiseProduct(sums_.col(move));
      by_context.col(example).tail<kWidth>() += slope;
      add_to(move_rows, rows, slope.cwiseProduct(context_.col(example).head<kWidth>()));
    });
    const Matrix by_position = back(PolicyNet::Context, positions_, by_context);
    for (Eigen::Index index = 0; const auto& [inputs, decision] : examples_) {
      const Column slope = by_position.col(index++);
      add_to(gradient[PolicyNet::PositionRows], inputs.position_rows, slope);
      gradient[PolicyNet::PlayerRows] += slope * player_inputs(decision).transpose();
      gradient[PolicyWeights::kPoolRows] += slope * pool_inputs(decision).transpose();
    }
  }

 private:
  template <class Visit>
  void for_each_move(Visit visit) const {
    Eigen::Index move = 0;
    for (std::size_t example = 0; example < examples_.size(); ++example) {
      const human::Inputs& inputs = examples_[example].inputs;
      for (std::size_t option = 0; option < inputs.options.size(); ++option)
        visit(Eigen::Index(example), move++, inputs.rows_of(option));
    }
  }

  PolicyWeights weights_;
  std::span<const PolicyExample> examples_;
  Eigen::Index moves_ = 0;
  Matrix positions_, context_, sums_, first_, second_, third_;
};

}  // namespace

std::size_t PolicyWeights::size() {
  return start_of(kPoolRows + 1);
}

PolicyWeights::Layer PolicyWeights::operator[](std::size_t layer) const {
  return {numbers_ + start_of(layer), shape_of(layer).width, shape_of(layer).rows};
}

PolicyModel::PolicyModel(Random& random) : state_(3 * PolicyWeights::size()) {
  constexpr std::array kSpreads = {0.05F, 0.2F, 0.05F, 0.05F, 0.2F, 0.2F, 0.2F};
  for (std::size_t layer = 0; layer < kSpreads.size(); ++layer) {
    for (float& weight : PolicyWeights(state_.data())[layer].reshaped())
      weight = kSpreads[layer] * float(2 * random.fraction() - 1);
  }
}

void PolicyModel::run(std::span<const PolicyExample> examples, PolicyTally& tally,
                      std::span<float> gradient) {
  const Pass pass(PolicyWeights(state_.data()), examples);
  const Eigen::VectorXf slopes = pass.judge(tally);
  if (!gradient.empty()) pass.propagate(slopes, PolicyWeights(gradient.data()));
}

void PolicyModel::step(float rate, std::span<std::vector<float>> gradients, std::size_t part) {
  const std::size_t size = PolicyWeights::size();
  const std::size_t first = size * part / gradients.size();
  const auto count = Eigen::Index(size * (part + 1) / gradients.size() - first);
  const auto part_of = [&](float* numbers) {
    return Eigen::Map<Eigen::ArrayXf>(numbers + first, count);
  };
  auto slopes = part_of(gradients[0].data());
  for (std::vector<float>& other : gradients.subspan(1)) {
    slopes += part_of(other.data());
    part_of(other.data()).setZero();
  }
  auto weights = part_of(state_.data());
  auto momentum = part_of(&state_[size]);
  auto squares = part_of(&state_[2 * size]);
  // The small terms keep the averages of unused rows from becoming denormal, which is slow.
  momentum = kMomentum * momentum + (1 - kMomentum) * slopes + 1e-20F;
  squares = kSquaresKept * squares + (1 - kSquaresKept) * slopes.square() + 1e-7F;
  weights -= rate * (momentum * squares.rsqrt() + kWeightDecay * weights);
  slopes.setZero();
}

std::string PolicyModel::packed_by(float coarseness) {
  std::string bytes;
  for (std::size_t index = 0; index < PolicyNet::kShapes.size(); ++index) {
    const auto weights = PolicyWeights(state_.data())[index].reshaped();
    // Nearly all of the file is in these two. The other layers get the finest step that fits.
    const bool is_large = index == PolicyNet::PositionRows || index == PolicyNet::MoveRows;
    const float wanted =
        is_large ? coarseness * weights.norm() / std::sqrt(float(weights.size())) : 0;
    const auto step = int(
        std::ceil(std::max(wanted, weights.cwiseAbs().maxCoeff() / 127) / PolicyNet::kStepUnit));
    bytes += {char(step), char(step >> 8)};
    for (const float weight : weights)
      bytes += char(std::lround(weight / (float(step) * PolicyNet::kStepUnit)));
  }
  return bytes;
}

std::string PolicyModel::packed(double kilobytes) {
  float coarseness = 0.05F;
  while (coarseness < 1 && deflated_kilobytes(packed_by(coarseness)) > kilobytes)
    coarseness *= 1.05F;
  return packed_by(coarseness);
}

}  // namespace rookery::lab
