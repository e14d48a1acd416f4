#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace connote {

// The word classes of Universal Dependencies, in the order of kWordClassNames.
enum class WordClass : std::uint8_t {
  adjective,
  adposition,
  adverb,
  auxiliary,
  conjunction,
  determiner,
  interjection,
  noun,
  numeral,
  particle,
  pronoun,
  proper_noun,
  punctuation,
  subordinator,
  symbol,
  verb,
  other,
};

inline constexpr std::array<std::string_view, 17> kWordClassNames = {
    "ADJ",  "ADP",  "ADV",   "AUX",   "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"};

// What the Penn tags add to the word class. The order is that of the model's outputs.
enum class Form : std::uint8_t {
  other,
  base,
  past,
  gerund,
  participle,
  present,
  third_person,
  modal,
  plural_noun,
  plural_name,
  possessive,
};

// The relations of Universal Dependencies, in the order of kRelationNames and of the model's outputs.
enum class Relation : std::uint8_t {
  root,
  acl,
  acl_relcl,
  advcl,
  advmod,
  amod,
  appos,
  aux,
  aux_pass,
  case_marker,
  cc,
  ccomp,
  compound,
  compound_prt,
  conj,
  cop,
  csubj,
  dep,
  det,
  discourse,
  dislocated,
  expl,
  fixed,
  flat,
  goeswith,
  iobj,
  list,
  mark,
  nmod,
  nmod_desc,
  nmod_poss,
  nsubj,
  nsubj_outer,
  nsubj_pass,
  nummod,
  obj,
  obl,
  obl_agent,
  obl_unmarked,
  orphan,
  parataxis,
  punct,
  reparandum,
  vocative,
  xcomp,
};

inline constexpr std::array<std::string_view, 45> kRelationNames = {
    "root",       "acl",       "acl:relcl", "advcl",        "advmod",      "amod",       "appos",
    "aux",        "aux:pass",  "case",      "cc",           "ccomp",       "compound",   "compound:prt",
    "conj",       "cop",       "csubj",     "dep",          "det",         "discourse",  "dislocated",
    "expl",       "fixed",     "flat",      "goeswith",     "iobj",        "list",       "mark",
    "nmod",       "nmod:desc", "nmod:poss", "nsubj",        "nsubj:outer", "nsubj:pass", "nummod",
    "obj",        "obl",       "obl:agent", "obl:unmarked", "orphan",      "parataxis",  "punct",
    "reparandum", "vocative",  "xcomp"};

// A verb's logical subject and object.
enum class Role : std::uint8_t { agent, patient };

// Which head finds them: the one for deep syntax, or Martinez et al.'s tagger.
enum class RoleSource { syntax, tagger };

enum class EntityType : std::uint8_t { person, organization, place };

inline constexpr std::array<std::string_view, 3> kEntityTypeNames = {"person", "organization", "place"};

}  // namespace connote
