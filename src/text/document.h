#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "text/offsets.h"

namespace connote {

// A chapter or a scene.
struct Section {
  ByteSpan span;
  std::string title;
};

// A stretch of a document that is analysed. No sentence crosses its ends.
struct Passage {
  ByteSpan span;
  // Set for a speech in a script or transcript: an index into Document::cast. A speech is a quote.
  std::optional<std::size_t> speaker;
  bool is_anonymous_speech = false;  // As most subtitles are.
};

enum class DocumentKind { prose, book, screenplay };

// What a reader hands on: valid UTF-8 text and what the file says about its structure.
struct Document {
  std::string id;
  std::string source;  // The file, with the row where it has rows.
  std::string text;
  std::vector<std::pair<std::string, std::string>> metadata;  // Column and value, in the input's order.
  DocumentKind kind = DocumentKind::prose;
  std::vector<Section> sections;
  // In order and disjoint. Unset means that all of the text is analysed.
  std::optional<std::vector<Passage>> passages;
  std::vector<std::string> cast;  // The speakers of a script or transcript, as its cues name them.
};

}  // namespace connote
