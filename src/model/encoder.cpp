#include "model/encoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "connote/error.h"
#include "model/head_settings.h"
#include "model/transformer_layer.h"

namespace connote {
namespace {

// Windows go through the layers in groups of about this many pieces, whose states stay in the cache.
constexpr std::size_t kGroupRows = 768;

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
    const EncoderShape shape{size("hidden_size"),
                             size("num_hidden_layers"),
                             size("num_attention_heads"),
                             size("vocab_size"),
                             size("max_position_embeddings"),
                             size("type_vocab_size"),
                             config.value("layer_norm_eps", 1e-12F)};
    if (shape.width % shape.heads != 0) throw unusable("num_attention_heads must divide hidden_size");
    return shape;
  } catch (const nlohmann::json::exception&) {
    throw unusable("it is not a model's configuration in JSON");
  }
}

class Embeddings {
 public:
  Embeddings(const TensorFile& file, const EncoderShape& shape)
      : shape_(shape),
        words_(file.quantised("embeddings.word_embeddings")),
        positions_(file.floats("embeddings.position_embeddings.weight", shape.positions * shape.width)),
        types_(file.floats("embeddings.token_type_embeddings.weight", shape.types * shape.width)),
        norm_(file, "embeddings", shape.width, shape.epsilon) {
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

void copy_rows(Rows source, MutableRows target) {
  std::copy_n(source.row(0).data(), source.rows() * source.columns(), target.row(0).data());
}

}  // namespace

struct Encoder::Weights {
  Embeddings embeddings;
  std::vector<TransformerLayer> layers;
};

Encoder::Encoder(const std::filesystem::path& model_folder, Layers layers)
    : shape_(read_shape(model_folder / "config.json")) {
  const TensorFile file(model_folder / "model.safetensors");
  Weights weights{Embeddings(file, shape_)};
  const std::filesystem::path quick = model_folder / kQuickLayersFile;
  const TensorFile preferred = layers == Layers::quick && exists(quick) ? TensorFile(quick) : file;
  for (std::size_t layer = 0; layer < shape_.layers; ++layer) {
    const std::string name = fmt::format("encoder.layer.{}.", layer);
    weights.layers.emplace_back(preferred.contains(name + "output.dense.weight") ? preferred : file, name,
                                LayerShape{shape_.width, shape_.width / shape_.heads, shape_.epsilon});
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
    std::vector<std::size_t> lengths;
    std::size_t rows = 0;
    do {
      weights_->embeddings.apply(windows[0], states.last.slice(first + rows, windows[0].size()));
      rows += lengths.emplace_back(windows[0].size());
      windows = windows.subspan(1);
    } while (!windows.empty() && rows + windows[0].size() <= kGroupRows);
    const MutableRows group = states.last.slice(first, rows);
    for (std::size_t layer = 0; layer <= layers; ++layer) {
      if (layer == earlier_layers) copy_rows(group, states.earlier.slice(first, rows));
      if (layer < layers) weights_->layers[layer].apply(lengths, group);
    }
    first += rows;
  }
  return states;
}

}  // namespace connote
