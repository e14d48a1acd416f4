#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "connote/texts.h"
#include "table/builder.h"
#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// Words that count, all in one sentence.
struct Stretch {
  WordRange words;
  std::uint32_t sentence = 0;  // A position in Segmentation::sentences.
};

// The words of one document that are about one subject, have one value and lie in one passage.
struct Portion {
  std::size_t subject = 0;         // A position in TextSource::subjects(), if there are any.
  std::string value;               // That of TextQuery::by. Empty if it has none.
  std::uint64_t passage = 0;       // In a long work, as passage_at gives it. Else 0.
  std::vector<Stretch> stretches;  // In order and disjoint.
  // Whose words they are, if the subject pools people. A sentence about several is the first one's.
  std::optional<std::uint32_t> person;
};

// A document, and what of it is asked about. Unless it is narrowed, its portions hold all its sentences.
struct SourceText {
  std::size_t number = 0;  // It rises from one document to the next.
  Document document;       // From a study, only with its id, text and kind.
  // Narrowed to people, it has only the sentences that hold their words.
  Segmentation segmentation;
  std::vector<Portion> portions;  // In the order of their subjects, then of the text.
  std::string work;               // What errors are clustered by: its work, or its id.
};

// The bytes from the first of some words to the last.
inline ByteSpan span_of(const SourceText& text, WordRange words) {
  return {text.segmentation.words[words.begin].begin, text.segmentation.words[words.end - 1].end};
}

struct TextQuery {
  // A column of documents, or `place.section` or `place.part`, whose value each portion gets. A column of
  // people narrows the text to their words.
  std::string by;
  // Narrows to people, though the options name none.
  bool by_person = false;
  // How many of the most mentioned to take, unless they are named. 0 takes all.
  std::size_t top = 0;
  // Makes one subject of all, so that no word comes twice.
  bool pooled = true;
  // These two let files be read faster. Without sentences, a whole passage may be given as one.
  bool needs_sentences = true;
  // If set, it tells the values of `by` whose documents are wanted. Others may be passed over.
  std::function<bool(const std::string&)> wants;
};

// Files or a study, filtered, narrowed and split into words.
class TextSource {
 public:
  // It is called for each document, on several threads. What it returns, if anything, is then called for one
  // document at a time, in their order. The text lasts until then.
  using Prepare = std::function<std::function<void()>(const SourceText&)>;

  virtual ~TextSource() = default;

  // Reads all of it, once. Throws InputError if there is no document to read.
  virtual void read(const Prepare& prepare) = 0;

  // The names of the people or groups that it is narrowed to. Empty if it is not.
  virtual std::vector<std::string> subjects() const { return {}; }
  // Adds the columns that say who each of `rows` is, if it is narrowed.
  virtual void add_subject_columns(TableBuilder& /*table*/, std::span<const std::size_t> /*rows*/) const {}
  // TextQuery::by as the input spells it. Empty if portions have no values.
  virtual std::string by() const = 0;

  // What the user should hear of. Complete after read().
  virtual std::vector<std::string> notes() const = 0;
};

// Whether the options name people, a column to pool them by, or a kind of them.
bool asks_about_people(const Texts& texts);

// Throws InputError for a missing input, an unknown name, and what needs a study if it is given files.
std::unique_ptr<TextSource> open_texts(const Texts& texts, const TextQuery& query = {});

}  // namespace connote
