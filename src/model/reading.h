#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/compact_rows.h"
#include "text/grammar.h"
#include "text/segmentation.h"

namespace connote {

// What the model makes of one word. Other words are named by their positions in the text.
struct Word {
  ByteSpan span;
  std::string folded;
  std::string lemma;  // Folded, but for a proper noun, which stays as written.
  WordClass word_class = WordClass::other;
  Form form = Form::other;
  Relation relation = Relation::root;
  std::uint32_t head = 0;  // A root is its own head.
  std::uint32_t sentence = 0;
  std::optional<EntityType> name;  // Set if the word is part of a name.
  bool starts_name = false;
  std::vector<float> meaning;  // Its contextual vector, if that was asked for.
};

inline bool is_subject(const Word& word) {
  return word.relation == Relation::nsubj || word.relation == Relation::nsubj_pass;
}

struct Argument {
  std::uint32_t verb = 0;
  std::uint32_t word = 0;
  Role role = Role::agent;
};

// How a word bears on a mention: as a verb, the third through a preposition, or as a descriptor. The order is
// that of the model's inputs.
enum class TieKind : std::uint8_t {
  agent,
  patient,
  oblique,
  modifier,
  apposition,
  predicate,
  possession,
  complement,
};

struct Tie {
  std::uint32_t word = 0;
  std::uint32_t mention = 0;  // Its head word.
  TieKind kind = TieKind::agent;
};

// Words of one sentence that are given as someone's speech, with or without quotation marks.
struct Attribution {
  WordRange words;
  std::uint32_t source = 0;  // The head word of whoever or whatever says them.
};

// A mention's antecedent is among this many before it.
inline constexpr std::size_t kAntecedentCandidates = 64;

// The word that heads a mention. That of a coordination is its "and".
struct MentionHead {
  std::uint32_t word = 0;
  EntityType type = EntityType::person;
  // The probabilities of negative, neutral and positive, from a model with no network for portrayal.
  std::array<float, 3> sentiment{};
  // The probability that each earlier mention, nearest first, is its antecedent, and lastly that none is.
  std::vector<float> antecedents;
};

// Each list is in the order of the text.
struct Reading {
  std::vector<Word> words;
  std::vector<Sentence> sentences;
  std::vector<Argument> arguments;
  std::vector<MentionHead> mentions;
  // These two are empty unless people were asked for and the model has a network for portrayal.
  std::vector<Attribution> attributions;
  CompactRows contexts;  // What that network makes of each word.
};

// The whole name that a word is part of, or else that word alone.
inline WordRange name_around(std::span<const Word> words, std::uint32_t word) {
  WordRange name{word, word + 1};
  if (!words[word].name) return name;
  while (!words[name.begin].starts_name) --name.begin;
  while (name.end < words.size() && words[name.end].name && !words[name.end].starts_name) ++name.end;
  return name;
}

}  // namespace connote
