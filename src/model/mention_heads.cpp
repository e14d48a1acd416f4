#include "model/mention_heads.h"

#include <algorithm>

#include "text/pronouns.h"
#include "text/word_set.h"

namespace connote {

std::vector<std::optional<EntityType>> propose_mentions(const Perceptron& head, Rows states,
                                                        std::span<const Word> words) {
  using enum WordClass;
  constexpr std::array kMayRefer = {adjective, conjunction, determiner, noun, numeral, pronoun, proper_noun};
  std::vector<std::uint32_t> rows;
  for (std::uint32_t at = 0; at < words.size(); ++at) {
    if (std::ranges::find(kMayRefer, words[at].word_class) != kMayRefer.end()) rows.push_back(at);
  }
  const Matrix scores = head.apply(pick_rows(states, rows));
  std::vector<std::optional<EntityType>> types(words.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (const std::size_t tag = best_of(scores.row(at)); tag > 0)
      types[rows[at]] = static_cast<EntityType>(tag - 1);
  }
  return types;
}

void mark_person_names(std::span<Word> words, WordRange range, std::span<const WordRange> names) {
  for (auto name = std::ranges::lower_bound(names, range.begin, {}, &WordRange::begin);
       name != names.end() && name->end <= range.end; ++name) {
    const WordRange known{name->begin - range.begin, name->end - range.begin};
    const WordRange found = name_around(words, known.begin);
    if (found.end >= known.end && found.size() > known.size()) continue;
    for (std::uint32_t at = known.begin; at < known.end; ++at) {
      words[at].name = EntityType::person;
      words[at].starts_name = at == known.begin;
    }
    if (known.end < words.size() && words[known.end].name) words[known.end].starts_name = true;
  }
}

std::vector<MentionHead> choose_mention_heads(std::span<const Word> words, WordRange range,
                                              std::span<const std::optional<EntityType>> proposed) {
  static const WordSet no_names("i me my you your we our");
  std::vector<MentionHead> mentions;
  std::optional<std::uint32_t> things_sentence;  // The last with a plural noun that is no mention.
  for (std::uint32_t at = 0; at < words.size();) {
    const WordRange name = name_around(words, at);
    // The last word that hangs from outside the name, and of those a proposed one.
    std::uint32_t top = at;
    int top_rank = -1;
    for (; at < name.end; ++at) {
      const bool outside =
          words[at].relation == Relation::root || !name.contains(words[at].head - range.begin);
      const int rank =
          words[at].word_class == WordClass::punctuation ? 0 : 1 + 2 * outside + proposed[at].has_value();
      if (rank >= top_rank) std::tie(top, top_rank) = std::pair(at, rank);
    }
    const Word& word = words[top];
    const bool modifies = word.relation == Relation::compound || word.relation == Relation::amod;
    const Pronoun pronoun = pronoun_of(word.folded);
    std::optional<EntityType> type = proposed[top];
    if (is_he_or_she(pronoun)) type = EntityType::person;
    if (!type && word.form == Form::plural_noun) things_sentence = word.sentence;
    const bool after_things = things_sentence && *things_sentence + 1 >= word.sentence;
    if (!type && !after_things && pronoun == Pronoun::they) type = EntityType::person;
    // The name tagger knows persons best, and the mention head whether a place acts as an institution.
    if (word.name && (word.name == EntityType::person || type == EntityType::person || (!type && !modifies)))
      type = word.name;
    // Neither "Me" of "Me Too" nor an article is anyone.
    if (word.relation == Relation::det ||
        (word.word_class == WordClass::proper_noun && no_names.contains(word.folded)))
      continue;
    if (type) mentions.push_back({range.begin + top, *type});
  }
  return mentions;
}

}  // namespace connote
