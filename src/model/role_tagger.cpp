#include "model/role_tagger.h"

#include "model/head_math.h"

namespace connote {
namespace {

enum class Label { none, action, agent, patient };

float sigmoid(float value) { return 1 / (1 + std::exp(-value)); }
// Several times quicker than std::tanh.
float squash(float value) { return 2 * sigmoid(2 * value) - 1; }

}  // namespace

RoleTagger::RoleTagger(const TensorFile& file, std::size_t width)
    : words_(head_layer(file, "words", width)),
      size_(words_.outputs()),
      predicate_(head_layer(file, "predicate", width, size_)),
      marker_(head_table(file, "marker", 1, size_)),
      scores_(head_layer(file, "scores", 2 * size_, 4)) {
  for (const bool backward : {false, true}) {
    const std::string suffix = backward ? "_l0_reverse" : "_l0";
    directions_[backward] = {head_table(file, "gru.weight_ih" + suffix, 3 * size_, size_),
                             head_table(file, "gru.weight_hh" + suffix, 3 * size_, size_),
                             head_table(file, "gru.bias_ih" + suffix, 1, 3 * size_),
                             head_table(file, "gru.bias_hh" + suffix, 1, 3 * size_)};
  }
}

Matrix RoleTagger::recur(const Matrix& inputs) const {
  Matrix states(inputs.rows(), 2 * size_);
  for (const bool backward : {false, true}) {
    const Direction& direction = directions_[backward];
    Matrix from_inputs = dot_rows(inputs, direction.input_weights);
    Matrix state(1, size_);
    for (std::size_t step = 0; step < inputs.rows(); ++step) {
      const std::size_t word = backward ? inputs.rows() - 1 - step : step;
      Matrix from_state = dot_rows(state, direction.state_weights);
      add_scaled(from_state.row(0), direction.state_bias.row(0));
      add_scaled(from_inputs.row(word), direction.input_bias.row(0));
      for (std::size_t unit = 0; unit < size_; ++unit) {
        const float reset = sigmoid(from_inputs(word, unit) + from_state(0, unit));
        const float update = sigmoid(from_inputs(word, size_ + unit) + from_state(0, size_ + unit));
        const float candidate =
            squash(from_inputs(word, 2 * size_ + unit) + reset * from_state(0, 2 * size_ + unit));
        states(word, backward * size_ + unit) = state(0, unit) = std::lerp(candidate, state(0, unit), update);
      }
    }
  }
  return states;
}

std::vector<Argument> RoleTagger::tag(const Batch& batch, Rows states, std::span<const Word> words) const {
  const Matrix projected = words_.apply(states);
  const Matrix predicates = predicate_.apply(states);
  std::vector<Argument> arguments;
  for (const WordRange stretch : batch.stretches) {
    const std::size_t first = stretch.begin - batch.words.begin;
    for (std::uint32_t verb = 0; verb < stretch.size(); ++verb) {
      if (words[first + verb].word_class != WordClass::verb) continue;
      Matrix inputs = pick_columns(projected.slice(first, stretch.size()), 0, size_);
      for (std::size_t at = 0; at < stretch.size(); ++at)
        add_scaled(inputs.row(at), predicates.row(first + verb));
      add_scaled(inputs.row(verb), marker_.row(0));
      std::ranges::transform(inputs.values(), inputs.values().begin(), squash);
      const Matrix scores = scores_.apply(recur(inputs));
      for (std::uint32_t at = 0; at < stretch.size(); ++at) {
        const auto label = static_cast<Label>(best_of(scores.row(at)));
        if ((label != Label::agent && label != Label::patient) || words[first + at].relation == Relation::cc)
          continue;
        arguments.push_back(
            {stretch.begin + verb, stretch.begin + at, label == Label::agent ? Role::agent : Role::patient});
      }
    }
  }
  return arguments;
}

}  // namespace connote
