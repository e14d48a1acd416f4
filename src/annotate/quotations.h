#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// Words between quotation marks, the marks included, or a speech in a screenplay or a transcript.
struct Quotation {
  WordRange words;
  bool runs_on = false;  // It has no closing mark, so its speaker goes on in the next paragraph.
  std::optional<std::uint32_t> label;  // The last word of the name in a transcript's "Ann Lowell: Yes."
  std::optional<std::size_t> cast;     // A screenplay's speaker.
  bool is_anonymous = false;           // A subtitle that names no speaker, who cannot be guessed.
};

// In order. A quotation inside another is part of the outer one.
std::vector<Quotation> find_quotations(const Document& document, const Segmentation& segmentation);

}  // namespace connote
