#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "annotate/turns.h"

namespace connote {

// The words that each speaker uses in the turns whose tags name them.
class SpeechHabits {
 public:
  // `speakers` has the chain that each turn's tag names, if it names one.
  SpeechHabits(const Discourse& discourse, std::span<const Turn> turns,
               std::vector<std::optional<std::uint32_t>> speakers);

  // The log-odds that a turn is a speaker's, by all its words and by what it calls people. The turn itself
  // does not count among their habits. Both are zero for someone who says little.
  std::array<float, 2> fit(std::size_t turn, std::uint32_t chain) const;

  // The share of a turn's rarer words that another turn has too.
  float echo(std::size_t turn, std::size_t other) const;

 private:
  // Words share this many slots, by their hashes.
  static constexpr std::size_t kSlots = 4096;
  using Slots = std::vector<std::uint16_t>;  // In order, each once.
  struct Counts {
    std::vector<float> of_slot = std::vector<float>(kSlots);
    float total = 0;
  };

  std::vector<std::array<Slots, 2>> turns_;  // All words, and those for people.
  std::vector<std::optional<std::uint32_t>> speakers_;
  std::array<Counts, 2> everyone_;
  std::map<std::uint32_t, std::array<Counts, 2>> by_speaker_;
};

}  // namespace connote
