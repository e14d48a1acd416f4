#include "model/transformer_layer.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/attention.h"

namespace connote {
namespace {

constexpr std::size_t kFeedForwardRows = 64;

// Rows that one thread reuses from call to call, which spares it clearing and faulting in fresh memory.
class Scratch {
 public:
  MutableRows rows(std::size_t count, std::size_t columns) {
    values_.resize(std::max(values_.size(), count * columns));
    return {values_.data(), count, columns};
  }

 private:
  AlignedVector<float> values_;
};

}  // namespace

LayerNorm::LayerNorm(const TensorFile& file, const std::string& name, std::size_t width, float epsilon)
    : gains_(file.floats(name + ".LayerNorm.weight", width)),
      shifts_(file.floats(name + ".LayerNorm.bias", width)),
      epsilon_(epsilon) {}

void LayerNorm::add_and_apply(Rows updates, MutableRows states) const {
  for (std::size_t row = 0; row < states.rows(); ++row) {
    add_scaled(states.row(row), updates.row(row));
    apply(states.row(row));
  }
}

TransformerLayer::TransformerLayer(const TensorFile& file, const std::string& name, const LayerShape& shape)
    : heads_(shape.heads),
      project_(file,
               {name + "attention.self.query", name + "attention.self.key", name + "attention.self.value"}),
      merge_(file, name + "attention.output.dense"),
      merge_norm_(file, name + "attention.output", shape.width, shape.epsilon),
      expand_(file, name + "intermediate.dense"),
      contract_(file, name + "output.dense"),
      contract_norm_(file, name + "output", shape.width, shape.epsilon) {
  const auto maps = [](const Linear& map, std::size_t inputs, std::size_t outputs) {
    return map.inputs() == inputs && map.outputs() == outputs;
  };
  if (!maps(project_, shape.width, 3 * shape.width) || !maps(merge_, shape.width, shape.width) ||
      !maps(expand_, shape.width, shape.inner_width) || !maps(contract_, shape.inner_width, shape.width)) {
    file.reject(fmt::format("the matrices of {}* do not have the sizes in config.json", name));
  }
}

void TransformerLayer::apply(std::span<const std::size_t> lengths, MutableRows states) const {
  thread_local Scratch wide;
  thread_local Scratch narrow;
  const MutableRows projections = wide.rows(states.rows(), project_.outputs());
  const MutableRows updates = narrow.rows(states.rows(), states.columns());
  project_.apply(states, projections);
  for (std::size_t first = 0; const std::size_t length : lengths) {
    attend(projections.slice(first, length), heads_, updates.slice(first, length));
    first += length;
  }
  merge_.apply(updates, updates);
  merge_norm_.add_and_apply(updates, states);
  for (std::size_t first = 0; first < states.rows(); first += kFeedForwardRows) {
    const std::size_t count = std::min(kFeedForwardRows, states.rows() - first);
    const MutableRows inner = wide.rows(count, expand_.outputs());
    expand_.apply(states.slice(first, count), inner, Activation::gelu);
    contract_.apply(inner, updates.slice(0, count));
    contract_norm_.add_and_apply(updates, states.slice(first, count));
  }
}

}  // namespace connote
