#include "model/text_encoder.h"

#include "model/head_math.h"
#include "model/head_settings.h"
#include "model/kernels.h"
#include "model/windows.h"
#include "text/unicode.h"

namespace connote {
namespace {

// Short texts go through the encoder together, up to about this many word pieces.
constexpr std::size_t kPiecesAtOnce = 384;

// Some words of one text.
struct Part {
  std::size_t text = 0;
  Batch batch;
  std::size_t first_piece = 0;
  std::size_t pieces = 0;
};

Reading words_of(const SegmentedText& text) {
  Reading reading{.sentences = text.segmentation.sentences};
  reading.words.reserve(text.words.size());
  for (std::size_t at = 0; at < text.words.size(); ++at) {
    reading.words.push_back({.span = text.segmentation.words[at], .folded = text.words[at]});
  }
  return reading;
}

Matrix stacked_states(std::span<const Part> parts, const Matrix& pieces) {
  std::size_t words = 0;
  for (const Part& part : parts) words += part.batch.words.size();
  Matrix states(words, pieces.columns());
  auto next = states.values().begin();
  for (const Part& part : parts) {
    const Matrix own = word_states(part.batch, pieces.slice(part.first_piece, part.pieces));
    next = std::ranges::copy(own.values(), next).out;
  }
  return states;
}

}  // namespace

SegmentedText::SegmentedText(std::string_view whole, Segmentation parts)
    : text(whole), segmentation(std::move(parts)) {
  words.reserve(segmentation.words.size());
  for (const ByteSpan word : segmentation.words) words.push_back(fold(word.in(text)));
}

struct TextEncoder::Parts {
  explicit Parts(const std::filesystem::path& folder)
      : settings(read_head_settings(folder)),
        vocabulary(folder / "vocab.txt"),
        encoder(folder),
        file(folder / "model.safetensors"),
        meaning(file, "meaning_hidden", "meaning_vector", 2 * encoder.shape().width),
        sentiment(head_layer(file, "sentiment_hidden", encoder.shape().width)) {
    check_fit(settings, encoder.shape(), vocabulary, file);
  }

  std::vector<Batch> batches(const SegmentedText& text) const {
    return pack_windows(text.text, words_of(text), vocabulary, settings.window);
  }

  void add(std::span<const Part> parts, std::span<const SegmentedText> texts, MutableRows vectors) const {
    std::vector<Window> windows;
    for (const Part& part : parts)
      windows.insert(windows.end(), part.batch.windows.begin(), part.batch.windows.end());
    const EncoderStates pieces = encoder.encode(windows, settings.meaning_layer);
    const Matrix last = stacked_states(parts, pieces.last);
    const Matrix both = side_by_side(stacked_states(parts, pieces.earlier), last);
    const Matrix heads = side_by_side(meaning.apply(both), sentiment.apply(last, Activation::gelu));
    std::size_t row = 0;
    for (const Part& part : parts) {
      const float share = 1 / static_cast<float>(texts[part.text].words.size());
      for (std::size_t word = 0; word < part.batch.words.size(); ++word, ++row) {
        add_scaled(vectors.row(part.text).first(both.columns()), both.row(row), share);
        add_scaled(vectors.row(part.text).last(heads.columns()), heads.row(row), share);
      }
    }
  }

  HeadSettings settings;
  WordPieces vocabulary;
  Encoder encoder;
  TensorFile file;
  Perceptron meaning;
  Linear sentiment;
};

TextEncoder::TextEncoder(const std::filesystem::path& model_folder)
    : parts_(std::make_unique<Parts>(model_folder)) {}

TextEncoder::~TextEncoder() = default;

std::size_t TextEncoder::width() const {
  return 2 * parts_->encoder.shape().width + parts_->meaning.outputs() + parts_->sentiment.outputs();
}

void TextEncoder::encode(std::span<const SegmentedText> texts, MutableRows vectors) const {
  std::vector<Part> waiting;
  std::size_t pieces = 0;
  for (std::size_t at = 0; at < texts.size(); ++at) {
    for (Batch& batch : parts_->batches(texts[at])) {
      Part& part = waiting.emplace_back(Part{at, std::move(batch), pieces});
      for (const Window& window : part.batch.windows) part.pieces += window.size();
      pieces += part.pieces;
      if (pieces < kPiecesAtOnce) continue;
      parts_->add(std::exchange(waiting, {}), texts, vectors);
      pieces = 0;
    }
  }
  if (!waiting.empty()) parts_->add(waiting, texts, vectors);
}

void TextEncoder::read_words(const SegmentedText& text,
                             const std::function<void(std::size_t, std::span<const float>)>& visit) const {
  const std::size_t layers = parts_->settings.meaning_layer;
  for (const Batch& batch : parts_->batches(text)) {
    const Matrix states = word_states(batch, parts_->encoder.encode(batch.windows, layers, layers).last);
    for (std::size_t row = 0; row < states.rows(); ++row) visit(batch.words.begin + row, states.row(row));
  }
}

}  // namespace connote
