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

  DocumentKind kind() const { return kind_of(document, parse.size()); }
  bool in_quote(std::uint32_t word) const { return range_holding(quoted, word).has_value(); }
  bool is_quoted(std::uint32_t reference) const { return in_quote(references[reference].head); }
  const MentionHead& head_of(std::uint32_t reference) const { return parse.reading().mentions[reference]; }
};

}  // namespace connote
