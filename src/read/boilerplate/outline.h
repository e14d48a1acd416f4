#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// The sentences and paragraphs of what a document analyses. All are views into its text.
struct Outline {
  struct Sentence {
    std::string_view text;
    std::size_t words = 0;
    std::size_t paragraph = 0;
    bool is_quoted = false;  // It lies mostly in quotation marks, or in a transcript's speech.
  };

  struct Paragraph {
    std::string_view text;
    std::size_t begin = 0;  // Its sentences.
    std::size_t end = 0;
  };

  explicit Outline(const Document& document);

  std::vector<Sentence> sentences;
  std::vector<Paragraph> paragraphs;
};

// Books, scripts and other long works have no boilerplate.
bool may_be_article(const Document& document);

// Whether it ends as a sentence does, and not as a headline or a label.
bool is_finished(std::string_view text);

}  // namespace connote
