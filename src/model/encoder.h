#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "model/matrix.h"
#include "text/word_pieces.h"

namespace connote {

struct Piece {
  PieceId id{};
  std::uint8_t type = 0;  // BERT's token type.
};

// The pieces that attend to each other, [CLS] and [SEP] included.
using Window = std::vector<Piece>;

// The sizes that a BERT config.json gives.
struct EncoderShape {
  std::size_t width = 0;
  std::size_t layers = 0;
  std::size_t heads = 0;
  std::size_t vocabulary = 0;
  std::size_t positions = 0;
  std::size_t types = 0;
  float epsilon = 0;
};

// Each has a row for every piece of every window, in order.
struct EncoderStates {
  Matrix last;
  Matrix earlier;
};

// A folder may have quick layers, which are some of its own with fewer heads and channels, and give nearly
// the same states. Whatever must give the same numbers in every release, as an affect model must, takes the
// whole.
enum class Layers { whole, quick };

// A BERT encoder with 8-bit weights.
class Encoder {
 public:
  // Reads config.json and model.safetensors. Throws InputError if the folder is unusable.
  explicit Encoder(const std::filesystem::path& model_folder, Layers layers = Layers::whole);

  const EncoderShape& shape() const { return shape_; }

  // `earlier` holds the states after `earlier_layers` layers, so 0 gives the embeddings.
  // Runs on the calling thread alone, and many may call at once. A window's states have the same bits
  // whatever else is in the call.
  EncoderStates encode(std::span<const Window> windows, std::size_t earlier_layers) const {
    return encode(windows, earlier_layers, shape_.layers);
  }
  // The same, as if there were only the first `layers`.
  EncoderStates encode(std::span<const Window> windows, std::size_t earlier_layers, std::size_t layers) const;

 private:
  struct Weights;

  EncoderShape shape_;
  std::shared_ptr<const Weights> weights_;
};

}  // namespace connote
