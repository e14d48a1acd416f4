#pragma once

#include <memory>
#include <optional>
#include <string>

#include "corpus/filters/columns.h"
#include "words/text_source.h"

// The two kinds of TextSource, and what they share.
namespace connote {

std::unique_ptr<TextSource> open_files(const Texts& texts, const TextQuery& query);
std::unique_ptr<TextSource> open_study(const Study& study, const Texts& texts, const TextQuery& query);

// What a question asks of the parts of documents.
struct Places {
  std::optional<StudyColumn> by;
  // Unset if all places pass.
  std::function<bool(const CorpusDocument&, std::uint32_t)> pass;
};

// Puts the stretches of one text into portions.
class Portioner {
 public:
  // With `has_passages`, errors are clustered within the document.
  Portioner(SourceText& text, const CorpusDocument& document, const Places& places, bool has_passages);

  // They come in the order of the portions. A value of Places::by takes the place of `value`.
  void add(std::size_t subject, const std::string& value, Stretch stretch,
           std::optional<std::uint32_t> person = std::nullopt);
  void add_all_sentences(const std::string& value);

 private:
  SourceText& text_;
  const CorpusDocument& document_;
  const Places& places_;
  bool has_passages_;
  std::optional<OffsetIndex> offsets_;
};

// "Splitting by outlet leaves out 3 documents with no value in that column."
std::string note_on_missing(std::string_view column, const std::string& counted);

}  // namespace connote
