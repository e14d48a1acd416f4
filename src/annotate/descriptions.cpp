#include "annotate/descriptions.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

// The names that are the subject or an object of the same verb as a word.
void add_fellow_arguments(const Discourse& discourse, std::uint32_t word, std::vector<std::uint32_t>& names) {
  const Parse& parse = discourse.parse;
  const auto is_argument = [&](std::uint32_t at) {
    return is_subject(parse[at]) || parse[at].relation == Relation::obj ||
           parse[at].relation == Relation::obl;
  };
  if (!is_argument(word) || parse[parse[word].head].word_class != WordClass::verb) return;
  for (const std::uint32_t other : parse.children(parse[word].head)) {
    const auto name = is_argument(other) ? discourse.references.at_word(other) : std::nullopt;
    if (name && discourse.references[*name].names_person()) names.push_back(*name);
  }
}

}  // namespace

std::string description_of(const Discourse& discourse, std::uint32_t reference) {
  const Reference& noun = discourse.references[reference];
  const bool is_definite = noun.form == MentionForm::noun && noun.type == EntityType::person &&
                           !noun.plural && !noun.apposed_to &&
                           discourse.parse[noun.words.begin].folded == "the";
  return is_definite ? fold(discourse.parse.written(noun.words)) : "";
}

Descriptions::Descriptions(const Discourse& discourse, const Conversation& conversation,
                           const Clusters& clusters)
    : discourse_(discourse),
      clusters_(clusters),
      is_story_(conversation.is_dialogue || discourse.kind() != DocumentKind::prose),
      wording_of_(discourse.references.size()) {
  boost::unordered_flat_map<std::string, std::uint32_t> positions;
  for (std::uint32_t index = 0; index < wording_of_.size(); ++index) {
    std::string words = description_of(discourse, index);
    if (words.empty()) continue;
    wording_of_[index] = positions.try_emplace(std::move(words), positions.size()).first->second;
    wordings_.resize(positions.size());
    Wording& wording = wordings_[*wording_of_[index]];
    wording.references.push_back(index);
    add_fellow_arguments(discourse, discourse.references[index].head, wording.others);
  }
  for (Wording& wording : wordings_) {
    for (std::uint32_t& name : wording.others) name = clusters.find(name);
    std::ranges::sort(wording.others);
    wording.others.erase(std::ranges::unique(wording.others).begin(), wording.others.end());
  }
  for (const Turn& turn : conversation.turns) {
    for (const std::uint32_t source : turn.sources) {
      if (source < wording_of_.size() && wording_of_[source]) ++wordings_[*wording_of_[source]].tags;
    }
  }
}

std::optional<Descriptions::Memory> Descriptions::recall(std::uint32_t reference) const {
  constexpr std::uint32_t kSentencesOfScene = 80;
  constexpr std::size_t kTagsOfCharacter = 5;
  if (!wording_of_[reference] || !is_story_ || discourse_.is_quoted(reference)) return std::nullopt;
  const Wording& wording = wordings_[*wording_of_[reference]];
  const auto own = std::ranges::lower_bound(wording.references, reference);
  if (own == wording.references.begin()) return std::nullopt;
  const auto sentence = [&](std::uint32_t index) {
    return discourse_.parse[discourse_.references[index].head].sentence;
  };
  if (sentence(reference) - sentence(own[-1]) <= kSentencesOfScene) return Memory{own[-1], 1};
  // Someone who speaks under a description is still known by it chapters later.
  return wording.tags >= kTagsOfCharacter ? std::optional(Memory{own[-1], 0.5F}) : std::nullopt;
}

bool Descriptions::rules_out(std::uint32_t reference, std::uint32_t cluster) const {
  // The news keeps these for those whom it does not name.
  static const WordSet nameless("man woman girl boy child teenager victim accuser");
  if (!wording_of_[reference] || !clusters_.facts(cluster).named) return false;
  const Wording& wording = wordings_[*wording_of_[reference]];
  const auto is_in_cluster = [&](std::uint32_t other) { return clusters_.find(other) == cluster; };
  if (std::ranges::any_of(wording.others, is_in_cluster)) return true;
  if (is_story_ || !nameless.contains(discourse_.parse[discourse_.references[reference].head].lemma))
    return false;
  const auto own = std::ranges::lower_bound(wording.references, reference);
  return own == wording.references.begin() || !is_in_cluster(own[-1]);
}

}  // namespace connote
