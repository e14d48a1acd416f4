#pragma once

#include <string>
#include <vector>

#include "frames/head_fitting.h"
#include "text/document.h"

namespace connote {

class Model;

// A word where it stands.
struct ContextWord {
  ByteSpan span;
  std::string form;  // Folded.
  std::string lemma;
  bool is_verb = false;
  bool in_name = false;
  // A verb's lemma with its particle, and that with each preposition that it governs: "sidle up", "sidle up
  // to".
  std::vector<std::string> phrases;
  Meaning meaning;
};

// The words of a document's passages.
std::vector<ContextWord> context_words(const Model& model, const Document& document);

}  // namespace connote
