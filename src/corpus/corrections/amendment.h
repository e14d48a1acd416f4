#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "corpus/corrections/relinking.h"
#include "corpus/found_cast.h"
#include "study/rows.h"

namespace connote {

// What corrections make of one document. Its appearances are numbered anew, and its stored rows are changed
// to those local ids as they are read.
struct Amendment {
  static constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

  struct MentionLink {
    std::uint32_t stored_id = 0;
    std::uint32_t head_start = 0;
    std::uint32_t local_id = kNone;

    auto operator<=>(const MentionLink&) const = default;
  };

  struct QuoteLink {
    CodePointSpan span;
    std::uint32_t speaker = kNone;
    std::uint32_t addressee = kNone;
    std::uint32_t is_dropped = 0;
  };

  std::uint32_t document = 0;
  // These three are in step. An origin is the stored appearance that one is a part of, if any.
  std::vector<PackedAppearance> appearances;
  std::vector<IdentityId> identities;
  std::vector<std::uint32_t> origins;
  std::vector<std::uint32_t> local_ids;  // For each stored appearance, where its rows go unless linked below.
  std::vector<MentionLink> mentions;     // In order, and all of each appearance that is split.
  std::vector<QuoteLink> quotes;         // In order.

  // Each adds to `amended` what becomes of a stored row, which may be nothing.
  void amend(MentionRow row, std::vector<MentionRow>& amended) const;
  void amend(EventRow row, std::vector<EventRow>& amended) const;
  void amend(DescriptorRow row, std::vector<DescriptorRow>& amended) const;
  void amend(QuoteRow row, std::vector<QuoteRow>& amended) const;
  void amend(const AppearanceRow& row, std::vector<AppearanceRow>& amended) const;
};

// The amendment that gives a document's stored appearances these links.
Amendment amendment_for(std::uint32_t document, std::span<const PackedAppearance> stored, const Links& links);

}  // namespace connote
