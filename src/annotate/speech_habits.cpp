#include "annotate/speech_habits.h"

#include <algorithm>
#include <cmath>

namespace connote {
namespace {

constexpr std::uint32_t kWordsLookedAt = 80;
constexpr std::size_t kFewestWords = 200;
// A speaker's own counts are mixed with this many of everyone's words.
constexpr std::array<float, 2> kSmoothing = {1500, 40};

// FNV-1a, which unlike std::hash is the same everywhere.
std::uint32_t hash_of(std::string_view word, std::uint32_t hash = 2166136261U) {
  for (const unsigned char byte : word) hash = (hash ^ byte) * 16777619U;
  return hash;
}

}  // namespace

SpeechHabits::SpeechHabits(const Discourse& discourse, std::span<const Turn> turns,
                           std::vector<std::optional<std::uint32_t>> speakers)
    : turns_(turns.size()), speakers_(std::move(speakers)) {
  std::map<std::uint32_t, std::size_t> said;
  for (std::size_t at = 0; at < turns.size(); ++at) {
    auto& [words, people] = turns_[at];
    for (const Quotation* quotation : turns[at].quotations) {
      for (auto word = quotation->words.begin; word < quotation->words.end && words.size() < kWordsLookedAt;
           ++word) {
        const std::uint32_t hash = hash_of(discourse.parse[word].folded);
        words.push_back(hash % kSlots);
        const auto index = discourse.mentions.at_word(word);
        if (!index || discourse.mentions[*index].head != word) continue;
        const FoundMention& mention = discourse.mentions[*index];
        const bool calls = std::ranges::binary_search(turns[at].vocatives, *index);
        if (calls || mention.names_person()) people.push_back(hash_of(mention.name, hash + calls) % kSlots);
      }
    }
    for (Slots& slots : turns_[at]) {
      std::ranges::sort(slots);
      slots.erase(std::ranges::unique(slots).begin(), slots.end());
    }
    if (speakers_[at]) said[*speakers_[at]] += words.size();
  }
  const auto add = [&](std::size_t at, std::array<Counts, 2>& counts) {
    for (const std::size_t kind : {0, 1}) {
      for (const std::uint16_t slot : turns_[at][kind]) ++counts[kind].of_slot[slot];
      counts[kind].total += static_cast<float>(turns_[at][kind].size());
    }
  };
  for (std::size_t at = 0; at < turns.size(); ++at) {
    add(at, everyone_);
    if (speakers_[at] && said[*speakers_[at]] >= kFewestWords) add(at, by_speaker_[*speakers_[at]]);
  }
}

std::array<float, 2> SpeechHabits::fit(std::size_t turn, std::uint32_t chain) const {
  std::array<float, 2> odds{};
  const auto speaker = by_speaker_.find(chain);
  if (speaker == by_speaker_.end()) return odds;
  const float own = speakers_[turn] == chain ? 1 : 0;
  for (const std::size_t kind : {0, 1}) {
    const Slots& slots = turns_[turn][kind];
    const Counts& counts = speaker->second[kind];
    const float total = counts.total - own * static_cast<float>(slots.size()) + kSmoothing[kind];
    // Of so few ratios, each so near 1, the product is in range.
    double ratio = 1;
    for (const std::uint16_t slot : slots) {
      const float usual = everyone_[kind].of_slot[slot] / everyone_[kind].total;
      if (everyone_[kind].of_slot[slot] > 1)
        ratio *= ((counts.of_slot[slot] - own) / usual + kSmoothing[kind]) / total;
    }
    odds[kind] = static_cast<float>(std::clamp(std::log(ratio), -20.0, 20.0));
  }
  return odds;
}

float SpeechHabits::echo(std::size_t turn, std::size_t other) const {
  const float rare = 2 + static_cast<float>(turns_.size()) / 15;
  float all = 1;
  float shared = 0;
  for (const std::uint16_t slot : turns_[turn][0]) {
    if (everyone_[0].of_slot[slot] > rare) continue;
    ++all;
    shared += std::ranges::binary_search(turns_[other][0], slot) ? 1 : 0;
  }
  return shared / all;
}

}  // namespace connote
