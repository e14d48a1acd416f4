#include "model/transformer_layer.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/attention.h"

namespace connote {
namespace {

constexpr std::size_t kRowsAtOnce = 64;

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
    : head_size_(shape.head_size),
      project_(file,
               {name + "attention.self.query", name + "attention.self.key", name + "attention.self.value"}),
      merge_(file, name + "attention.output.dense"),
      merge_norm_(file, name + "attention.output", shape.width, shape.epsilon),
      expand_(file, name + "intermediate.dense"),
      contract_(file, name + "output.dense"),
      contract_norm_(file, name + "output", shape.width, shape.epsilon) {
  const auto spans_the_width = [&](const Linear& first, const Linear& second) {
    return first.inputs() == shape.width && second.outputs() == shape.width;
  };
  if (!spans_the_width(project_, merge_) || !spans_the_width(expand_, contract_) ||
      project_.outputs() != 3 * merge_.inputs() || merge_.inputs() % head_size_ != 0 ||
      expand_.outputs() != contract_.inputs()) {
    file.reject(fmt::format("the matrices of {}* do not have the sizes in config.json", name));
  }
}

void TransformerLayer::apply(std::span<const std::size_t> lengths, MutableRows states) const {
  thread_local Scratch wide;
  thread_local Scratch narrow;
  const MutableRows projections = wide.rows(states.rows(), project_.outputs());
  const MutableRows mixed = narrow.rows(states.rows(), merge_.inputs());
  project_.apply(states, projections);
  for (std::size_t first = 0; const std::size_t length : lengths) {
    attend(projections.slice(first, length), mixed.columns() / head_size_, mixed.slice(first, length));
    first += length;
  }
  // The rest goes a few rows at a time, which stay in the nearest cache.
  thread_local Scratch update;
  for (std::size_t first = 0; first < states.rows(); first += kRowsAtOnce) {
    const std::size_t count = std::min(kRowsAtOnce, states.rows() - first);
    const MutableRows some = states.slice(first, count);
    const MutableRows updates = update.rows(count, states.columns());
    merge_.apply(mixed.slice(first, count), updates);
    merge_norm_.add_and_apply(updates, some);
    const MutableRows inner = wide.rows(count, expand_.outputs());
    expand_.apply(some, inner, Activation::gelu);
    contract_.apply(inner, updates);
    contract_norm_.add_and_apply(updates, some);
  }
}

}  // namespace connote
