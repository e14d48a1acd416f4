#include "model/encoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "connote/error.h"
#include "model/attention.h"
#include "model/linear.h"

namespace connote {
namespace {

// Windows go through the layers in groups of about this many pieces, whose states stay in the cache.
constexpr std::size_t kGroupRows = 768;
constexpr std::size_t kFeedForwardRows = 64;

EncoderShape read_shape(const std::filesystem::path& path) {
  const auto unusable = [&](std::string_view reason) {
    return InputError(fmt::format("Cannot use {}: {}. Name a folder that holds a whole BERT model.",
                                  path.string(), reason));
  };
  std::ifstream file(path);
  if (!file) throw unusable("it cannot be opened");
  try {
    const auto config = nlohmann::json::parse(file);
    if (config.value("hidden_act", "gelu") != "gelu") throw unusable("hidden_act must be gelu");
    if (config.value("position_embedding_type", "absolute") != "absolute") {
      throw unusable("position_embedding_type must be absolute");
    }
    const auto size = [&](const char* key) -> std::size_t {
      const int value = config.value(key, 0);
      return value > 0 ? value : throw unusable(fmt::format("{} must be a positive number", key));
    };
    const EncoderShape shape{size("hidden_size"),         size("num_hidden_layers"),
                             size("num_attention_heads"), size("intermediate_size"),
                             size("vocab_size"),          size("max_position_embeddings"),
                             size("type_vocab_size"),     config.value("layer_norm_eps", 1e-12F)};
    if (shape.width % shape.heads != 0) throw unusable("num_attention_heads must divide hidden_size");
    return shape;
  } catch (const nlohmann::json::exception&) {
    throw unusable("it is not a model's configuration in JSON");
  }
}

class LayerNorm {
 public:
  LayerNorm(const TensorFile& file, const std::string& name, const EncoderShape& shape)
      : gains_(file.floats(name + ".LayerNorm.weight", shape.width)),
        shifts_(file.floats(name + ".LayerNorm.bias", shape.width)),
        epsilon_(shape.epsilon) {}

  void apply(std::span<float> row) const { normalise_layer(row, gains_, shifts_, epsilon_); }

  void add_and_apply(Rows updates, MutableRows states) const {
    for (std::size_t row = 0; row < states.rows(); ++row) {
      add_scaled(states.row(row), updates.row(row));
      apply(states.row(row));
    }
  }

 private:
  std::vector<float> gains_;
  std::vector<float> shifts_;
  float epsilon_;
};

class Embeddings {
 public:
  Embeddings(const TensorFile& file, const EncoderShape& shape)
      : shape_(shape),
        words_(file.quantised("embeddings.word_embeddings")),
        positions_(file.floats("embeddings.position_embeddings.weight", shape.positions * shape.width)),
        types_(file.floats("embeddings.token_type_embeddings.weight", shape.types * shape.width)),
        norm_(file, "embeddings", shape) {
    if (words_.rows() != shape.vocabulary || words_.columns != shape.width) {
      file.reject("its word embeddings do not have the sizes in config.json");
    }
  }

  void apply(const Window& window, MutableRows states) const {
    const std::size_t width = shape_.width;
    for (std::size_t position = 0; position < window.size(); ++position) {
      const auto word = static_cast<std::size_t>(window[position].id);
      const std::size_t type = window[position].type;
      if (word >= shape_.vocabulary || type >= shape_.types || position >= shape_.positions) {
        throw std::out_of_range("A piece, its type or its position lies outside the model's embeddings.");
      }
      const std::span<float> row = states.row(position);
      restore(&words_.values[word * width], words_.scales[word], row);
      add_scaled(row, std::span(types_).subspan(type * width, width));
      add_scaled(row, std::span(positions_).subspan(position * width, width));
      norm_.apply(row);
    }
  }

 private:
  EncoderShape shape_;
  QuantisedMatrix words_;
  std::vector<float> positions_;
  std::vector<float> types_;
  LayerNorm norm_;
};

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

class Layer {
 public:
  Layer(const TensorFile& file, const std::string& name, const EncoderShape& shape)
      : heads_(shape.heads),
        project_(file,
                 {name + "attention.self.query", name + "attention.self.key", name + "attention.self.value"}),
        merge_(file, name + "attention.output.dense"),
        merge_norm_(file, name + "attention.output", shape),
        expand_(file, name + "intermediate.dense"),
        contract_(file, name + "output.dense"),
        contract_norm_(file, name + "output", shape) {
    const auto maps = [](const Linear& map, std::size_t inputs, std::size_t outputs) {
      return map.inputs() == inputs && map.outputs() == outputs;
    };
    if (!maps(project_, shape.width, 3 * shape.width) || !maps(merge_, shape.width, shape.width) ||
        !maps(expand_, shape.width, shape.inner_width) || !maps(contract_, shape.inner_width, shape.width)) {
      file.reject(fmt::format("the matrices of {}* do not have the sizes in config.json", name));
    }
  }

  void apply(std::span<const Window> windows, MutableRows states) const {
    thread_local Scratch wide;
    thread_local Scratch narrow;
    const MutableRows projections = wide.rows(states.rows(), project_.outputs());
    const MutableRows updates = narrow.rows(states.rows(), states.columns());
    project_.apply(states, projections);
    for (std::size_t first = 0; const Window& window : windows) {
      attend(projections.slice(first, window.size()), heads_, updates.slice(first, window.size()));
      first += window.size();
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

 private:
  std::size_t heads_;
  Linear project_;
  Linear merge_;
  LayerNorm merge_norm_;
  Linear expand_;
  Linear contract_;
  LayerNorm contract_norm_;
};

void copy_rows(Rows source, MutableRows target) {
  std::copy_n(source.row(0).data(), source.rows() * source.columns(), target.row(0).data());
}

}  // namespace

struct Encoder::Weights {
  Embeddings embeddings;
  std::vector<Layer> layers;
};

Encoder::Encoder(const std::filesystem::path& model_folder)
    : shape_(read_shape(model_folder / "config.json")) {
  const TensorFile file(model_folder / "model.safetensors");
  Weights weights{Embeddings(file, shape_)};
  for (std::size_t layer = 0; layer < shape_.layers; ++layer) {
    weights.layers.emplace_back(file, fmt::format("encoder.layer.{}.", layer), shape_);
  }
  weights_ = std::make_shared<const Weights>(std::move(weights));
}

EncoderStates Encoder::encode(std::span<const Window> windows, std::size_t earlier_layers,
                              std::size_t layers) const {
  if (earlier_layers > layers || layers > shape_.layers)
    throw std::out_of_range("The encoder has fewer layers than asked for.");
  std::size_t pieces = 0;
  for (const Window& window : windows) pieces += window.size();
  EncoderStates states{Matrix::unset(pieces, shape_.width), Matrix::unset(pieces, shape_.width)};
  for (std::size_t first = 0; first < pieces;) {
    std::size_t count = 0;
    std::size_t rows = 0;
    do {
      weights_->embeddings.apply(windows[count], states.last.slice(first + rows, windows[count].size()));
      rows += windows[count++].size();
    } while (count < windows.size() && rows + windows[count].size() <= kGroupRows);
    const MutableRows group = states.last.slice(first, rows);
    for (std::size_t layer = 0; layer <= layers; ++layer) {
      if (layer == earlier_layers) copy_rows(group, states.earlier.slice(first, rows));
      if (layer < layers) weights_->layers[layer].apply(windows.first(count), group);
    }
    windows = windows.subspan(count);
    first += rows;
  }
  return states;
}

}  // namespace connote
