#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace connote {

// What the names come from. The last two are of many documents, which in a series share one cast.
enum class Setting : std::uint8_t { article, book, script, series, corpus };

// A use of another name that probably means the same person.
struct NameLink {
  std::uint32_t use = 0;
  float probability = 0;
};

// How two names in a dialogue stand to each other.
enum class Footing : std::uint8_t {
  answers,        // One is called, and the other speaks just before or after.
  goes_on,        // They are on the same side of an exchange.
  faces,          // They are on opposite sides.
  spoken_of,      // One is named in the other's presence.
  in_one_speech,  // A speaker names one and then the other.
};
inline constexpr std::size_t kFootings = 5;

struct NameTie {
  Footing kind = Footing::answers;
  std::uint32_t one = 0;  // Uses.
  std::uint32_t other = 0;
  float weight = 0;
};

// A mention of a person by name or, among many documents, someone named in one of them.
struct NameUse {
  std::uint32_t name = 0;    // A position in NameUses::names.
  std::uint32_t place = 0;   // Its sentence, or its document.
  std::uint32_t clause = 0;  // Equal for the names of one clause.
  std::uint32_t mentions = 1;
  std::uint32_t female = 0;  // The pronouns that follow it.
  std::uint32_t male = 0;
  std::optional<NameLink> link;
  bool quoted = false;
  bool called = false;        // "Come here, Ann".
  bool attributive = false;   // "Lowell's plan", "the Lowell plan".
  bool with_article = false;  // "The Hatter".
  bool as_relative = false;   // "His son Tom Lowell".
  bool as_parent = false;     // "Lowell's son".
  bool cue = false;           // It heads a speech in a script.
  bool role = false;          // A cue of common words, such as "OLD MAN".
};

// All that the resolver reads. The strings belong to the caller.
struct NameUses {
  using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

  Setting setting = Setting::article;
  std::vector<std::string_view> names;  // As written.
  std::vector<NameUse> uses;            // In the order of their places.
  Pairs same;                           // Uses that the text says are one person: "Tom Pike, known as Red".
  Pairs apart;                          // Cues that answer each other.
  std::vector<NameTie> ties;
  // For each place in a corpus, numbers for the names of all who and all that it names.
  std::vector<std::vector<std::uint32_t>> topics;

  bool spans_documents() const { return setting >= Setting::series; }
};

}  // namespace connote
