#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/grammar.h"
#include "text/offsets.h"
#include "text/polarity.h"

namespace connote {

// Positions in the lists of one Annotation.
enum class MentionId : std::uint32_t {};
enum class LocalEntityId : std::uint32_t {};

struct Token {
  ByteSpan span;
  std::string lemma;
  WordClass word_class = WordClass::other;
};

// Someone or something that one document refers to.
struct LocalEntity {
  // The fullest name as written, with a title that it carries ("Mrs. Susan Lowell"). Without any name,
  // the phrase or pronoun that introduces it ("a woman").
  std::string name;
  bool named = false;
  EntityType type = EntityType::person;
  bool plural = false;
  // How many of its mentions are she, he and singular they, in any of their forms.
  std::uint32_t female_pronouns = 0;
  std::uint32_t male_pronouns = 0;
  std::uint32_t neutral_pronouns = 0;
  // How many of its mentions have a gendered title or noun ("Mrs.", "the actress").
  std::uint32_t female_nouns = 0;
  std::uint32_t male_nouns = 0;
  std::uint32_t mentions = 0;
  std::vector<float> meaning;  // The sum of its mentions' contextual vectors.
  // The entity that it may be, and how likely that is. Above one half the document takes the two for one,
  // and they are kept apart only so that the corpus or the user can overrule it.
  std::optional<LocalEntityId> taken_for;
  float certainty = 0;
};

enum class MentionForm { name, noun, pronoun };

struct Mention {
  ByteSpan span;
  ByteSpan head;
  MentionForm form = MentionForm::name;
  LocalEntityId entity{};
  Polarity sentiment;  // The writer's, toward this mention.
};

// Whether an event happened, as its own voice presents it.
enum class Status { happened, alleged, possible, negated };

// One verb and one of its participants.
struct Event {
  ByteSpan verb;
  std::string lemma;  // With its particle: "push away".
  Role role = Role::agent;
  std::string preposition;
  MentionId mention{};
  bool passive = false;
  bool negated = false;
  bool modal = false;
  bool in_quote = false;
  // The verb's own subject, object or passive subject: all that Field et al. take.
  bool direct = false;
  Status status = Status::happened;
  // What the sentence shows of this participant.
  std::optional<Polarity> power;
  std::optional<Polarity> agency;
  // What the verb implies for this participant, so a patient's power is already the reverse of its agent's.
  // A patient has no agency, and one reached through a preposition has scores only if the pair is rated.
  std::optional<Polarity> frame_power;
  std::optional<Polarity> frame_agency;
  std::optional<Polarity> frame_sentiment;
};

enum class QuoteKind { direct, indirect };

// Quotes never overlap: indirect speech stops at quotation marks and goes on after them.
struct Quote {
  ByteSpan span;
  std::optional<LocalEntityId> speaker;
  QuoteKind kind = QuoteKind::direct;
  std::optional<LocalEntityId> addressee;
};

// The last is that of "the arrest of Lee".
enum class DescriptorRelation { modifier, apposition, predicate, possession, complement };

struct Descriptor {
  ByteSpan span;
  std::string lemma;
  DescriptorRelation relation = DescriptorRelation::modifier;
  LocalEntityId entity{};
  MentionId mention{};
  // Unset if the word has no bearing on them, as in "her car".
  std::optional<Polarity> power;
  std::optional<Polarity> agency;
};

// All that is known of one document. Each list but `entities` is in the order of the text.
struct Annotation {
  std::vector<ByteSpan> sentences;
  std::vector<Token> tokens;
  std::vector<LocalEntity> entities;
  std::vector<Mention> mentions;
  std::vector<Event> events;
  std::vector<Quote> quotes;
  std::vector<Descriptor> descriptors;
};

}  // namespace connote
