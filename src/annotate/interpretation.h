#pragma once

#include <optional>
#include <span>
#include <vector>

#include "annotate/speakers.h"
#include "model/model.h"

namespace connote {

// A document read by the model, with who is who and who speaks settled. Each member rests on those before it.
struct Interpretation {
  // The document must outlive it. `mentions` and `on_read` are as in ReadingOptions.
  Interpretation(const Model& model, const Document& document, const Segmentation& segmentation,
                 std::optional<std::span<const std::uint32_t>> given_mentions = std::nullopt,
                 const std::function<void(double)>& on_read = {});
  Interpretation(const Interpretation&) = delete;
  Interpretation& operator=(const Interpretation&) = delete;

  std::vector<Quotation> quotations;
  std::vector<WordRange> quoted;
  Reading reading;
  Parse parse;
  FoundMentions mentions;
  Discourse discourse;
  Conversation conversation;
  Chains chains;
  std::vector<Speech> speeches;
};

}  // namespace connote
