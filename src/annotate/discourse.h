#pragma once

#include <span>

#include "annotate/found_mentions.h"
#include "annotate/parse.h"
#include "annotate/quotations.h"
#include "text/document.h"

namespace connote {

// What the steps that decide who is who all read.
struct Discourse {
  const Document& document;
  const Parse& parse;
  const FoundMentions& mentions;
  std::span<const Quotation> quotations;
  std::span<const WordRange> quoted;  // The words of each quotation.

  DocumentKind kind() const { return kind_of(document, parse.size()); }
  bool in_quote(std::uint32_t word) const { return range_holding(quoted, word).has_value(); }
  bool is_quoted(std::uint32_t mention) const { return in_quote(mentions[mention].head); }
  const MentionHead& head_of(std::uint32_t mention) const { return parse.reading().mentions[mention]; }
};

}  // namespace connote
