#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/matrix.h"
#include "text/segmentation.h"

namespace connote {

struct SegmentedText {
  SegmentedText() = default;
  // The text must outlive this.
  SegmentedText(std::string_view whole, Segmentation parts);
  explicit SegmentedText(std::string_view whole) : SegmentedText(whole, segment(whole)) {}

  std::string_view text;
  Segmentation segmentation;
  std::vector<std::string> words;  // Folded.
};

// Vectors of texts and of words, from the encoder without the heads that parse. Safe to call from many
// threads.
class TextEncoder {
 public:
  // Throws InputError if the folder does not hold a whole model.
  explicit TextEncoder(const std::filesystem::path& model_folder);
  ~TextEncoder();

  std::size_t width() const;

  // Fills a row of zeros for each text with the means over its words of their early states, last states and
  // meanings, and of the hidden layer of the sentiment head. A row does not depend on the other texts.
  void encode(std::span<const SegmentedText> texts, MutableRows vectors) const;

  // Visits the words in order, each with its state at the early layer. That holds what a word means by itself
  // better than the last does, and takes a part of the time.
  void read_words(const SegmentedText& text,
                  const std::function<void(std::size_t word, std::span<const float> state)>& visit) const;

 private:
  struct Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace connote
