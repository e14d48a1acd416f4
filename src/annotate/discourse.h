#pragma once

#include <span>

#include "annotate/parse.h"
#include "annotate/quotations.h"
#include "annotate/references.h"
#include "text/document.h"

namespace connote {

// What the steps that decide who is who all read.
struct Discourse {
  const Document& document;
  const Parse& parse;
  const References& references;
  std::span<const Quotation> quotations;
  std::span<const WordRange> quoted;  // The words of each quotation.

  // A text as long as a book is read as one, whatever file it came in.
  DocumentKind kind() const {
    constexpr std::uint32_t kWordsOfBook = 20000;
    return document.kind == DocumentKind::prose && parse.size() > kWordsOfBook ? DocumentKind::book
                                                                               : document.kind;
  }
  bool in_quote(std::uint32_t word) const { return range_holding(quoted, word).has_value(); }
  bool is_quoted(std::uint32_t reference) const { return in_quote(references[reference].head); }
  const MentionHead& head_of(std::uint32_t reference) const { return parse.reading().mentions[reference]; }
};

}  // namespace connote
