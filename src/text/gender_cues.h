#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// What single words say about gender. All take folded words.
namespace connote {

enum class Cue : std::uint8_t { none, female, male };

inline bool conflict(Cue one, Cue other) { return one != Cue::none && other != Cue::none && one != other; }

// The one that has at least three times the other's count.
inline Cue prevailing(std::uint32_t female, std::uint32_t male) {
  if (female > 0 && female >= 3 * male) return Cue::female;
  return male > 0 && male >= 3 * female ? Cue::male : Cue::none;
}

// Of a noun's lemma, or of a title without its full stop.
Cue noun_cue(std::string_view word);

// The share of girls among US births with a first name that at least 500 were given.
std::optional<float> share_of_girls(std::string_view first_name);

// Set if at least nine in ten births agree.
Cue first_name_cue(std::string_view first_name);

}  // namespace connote
