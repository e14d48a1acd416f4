#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "model/portrayal_heads.h"
#include "model/reading.h"

namespace connote {

enum class Meanings { verbs_and_mentions, all_words };

// The lists are in the order of the text.
struct ReadingOptions {
  bool people = true;  // Whether to find arguments and mentions.
  Meanings meanings = Meanings::verbs_and_mentions;
  std::span<const WordRange> quotes;
  std::span<const WordRange> person_names;  // Known beforehand, as a screenplay's cast is.
  // The head words of all mentions, in place of the model's own. Evaluations give them.
  std::optional<std::span<const std::uint32_t>> mentions;
  // Called from any thread with each further share of the text that has been read. It may throw, to stop.
  std::function<void(double)> on_read;
};

// The encoder and its heads.
class Model {
 public:
  // Throws InputError if the folder does not hold a whole model.
  explicit Model(const std::filesystem::path& folder, RoleSource roles = RoleSource::syntax);
  ~Model();

  std::size_t meaning_size() const;
  // What scores a reading's contexts. Null for a folder of format 1, which has no network for portrayal.
  const PortrayalHeads* portrayal_heads() const;

  // Safe to call from many threads. Spreads a long text over the calling TBB arena, with the same result at
  // any thread count.
  Reading read(std::string_view text, const Segmentation& segmentation,
               const ReadingOptions& options = {}) const;

 private:
  struct Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace connote
