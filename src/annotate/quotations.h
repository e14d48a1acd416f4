#pragma once

#include <optional>
#include <span>
#include <vector>

#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// Words between quotation marks, the marks included, or speech that the layout shows.
struct Quotation {
  WordRange words;
  bool runs_on = false;             // It has no closing mark, so its speaker goes on in the next paragraph.
  std::optional<WordRange> label;   // The name in "Ann Lowell: Yes.", or the one that signs a post.
  std::optional<std::size_t> cast;  // A screenplay's speaker.
  bool is_anonymous = false;        // A subtitle that names no speaker, who cannot be guessed.
  bool follows_dash = false;
};

// Whether it is a script or a transcript, whose reader has found its speeches and their speakers.
bool has_cues(const Document& document);

// In order. A quotation inside another is part of the outer one.
std::vector<Quotation> find_quotations(const Document& document, const Segmentation& segmentation);

// The labels that stand before speeches, which are people's names.
std::vector<WordRange> names_in_labels(std::span<const Quotation> quotations);

}  // namespace connote
