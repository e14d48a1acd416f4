#include "annotate/descriptors.h"

#include "annotate/events.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

class Describer {
 public:
  explicit Describer(const Parse& parse) : parse_(parse) {}

  std::vector<FoundDescriptor> describe(std::uint32_t head) {
    const bool is_name = parse_[head].name.has_value();
    for (const std::uint32_t child : parse_.children(head)) {
      const Relation relation = parse_[child].relation;
      if (relation == Relation::amod) add(child, DescriptorRelation::modifier);
      if (relation == Relation::appos || relation == Relation::nmod_desc ||
          (relation == Relation::compound && parse_[head].name == EntityType::person)) {
        add(child, DescriptorRelation::apposition);
      }
      // "Ana, who is brave".
      if (relation == Relation::acl_relcl && has_relative_subject(child)) add_predicates(child);
    }
    const std::uint32_t governor = parse_[head].head;
    const Relation relation = parse_[head].relation;
    if (relation == Relation::appos && is_name) add_one(governor, DescriptorRelation::apposition);
    if (relation == Relation::nmod_poss) add(governor, DescriptorRelation::possession);
    if (relation == Relation::nsubj) add_predicates(governor);
    if (is_subject(parse_[head]) || relation == Relation::obj) add_side_predicates(head);
    const std::uint32_t first = relation == Relation::conj ? governor : head;
    if (parse_[first].relation == Relation::nmod && parse_[parse_[first].head].word_class == WordClass::noun)
      add_one(parse_[first].head, DescriptorRelation::complement, false, true);
    return std::move(found_);
  }

 private:
  bool has_relative_subject(std::uint32_t predicate) const {
    const auto subject = parse_.child(predicate, Relation::nsubj);
    return subject && parse_[*subject].folded == "who";
  }

  void add_predicates(std::uint32_t governor) {
    static const WordSet linking("seem become remain look appear feel grow sound prove");
    if (parse_.child(governor, Relation::cop)) {
      add(governor, DescriptorRelation::predicate, is_negated(parse_, governor));
    } else if (const auto complement = parse_.child(governor, Relation::xcomp);
               complement && linking.contains(parse_[governor].lemma)) {
      add(*complement, DescriptorRelation::predicate, is_negated(parse_, governor));
    }
  }

  // "Calm and alert, Ana drove on", "they called Ana timid" and "Ana was left helpless".
  void add_side_predicates(std::uint32_t head) {
    const std::uint32_t verb = parse_[head].head;
    const bool takes_complement = parse_.child(verb, Relation::obj).value_or(head) == head;
    for (const std::uint32_t child : parse_.children(verb)) {
      const Word& word = parse_[child];
      const bool is_own = word.relation == Relation::xcomp
                              ? takes_complement
                              : word.relation == Relation::advcl && is_subject(parse_[head]) &&
                                    word.word_class == WordClass::adjective &&
                                    !parse_.child(child, Relation::mark);
      if (is_own && !parse_.child(child, Relation::nsubj) && !parse_.child(child, Relation::cop))
        add(child, DescriptorRelation::predicate,
            is_negated(parse_, word.relation == Relation::xcomp ? verb : child), true);
    }
  }

  void add(std::uint32_t first, DescriptorRelation relation, bool negated = false, bool doubtful = false) {
    for (const std::uint32_t word : parse_.with_conjuncts(first)) {
      const bool has_own_owner =
          word != first && (parse_.child(word, Relation::nsubj) || parse_.child(word, Relation::nmod_poss));
      if (!has_own_owner)
        add_one(word, relation, word == first ? negated : is_negated(parse_, word), doubtful);
    }
  }

  void add_one(std::uint32_t at, DescriptorRelation relation, bool negated = false, bool doubtful = false) {
    static const WordSet courtesies("mr mrs ms mx miss mr. mrs. ms. mx. jr jr. sr sr.");
    const Word& word = parse_[at];
    const bool describes = word.word_class == WordClass::adjective || word.word_class == WordClass::noun ||
                           word.word_class == WordClass::proper_noun ||
                           (word.word_class == WordClass::verb && relation == DescriptorRelation::modifier);
    if (!describes || word.name || courtesies.contains(word.folded)) return;
    std::string lemma = word.word_class == WordClass::verb ? word.folded : fold(word.lemma);
    const auto preposition =
        relation == DescriptorRelation::predicate ? parse_.child(at, Relation::case_marker) : std::nullopt;
    if (preposition) lemma = parse_[*preposition].folded + " " + lemma;
    found_.push_back({.word = at,
                      .only_if_scored = doubtful || preposition,
                      .descriptor = {word.span, (negated ? "not " : "") + lemma, relation}});
  }

  const Parse& parse_;
  std::vector<FoundDescriptor> found_;
};

}  // namespace

std::vector<FoundDescriptor> find_descriptors(const Parse& parse, std::uint32_t head) {
  return Describer(parse).describe(head);
}

}  // namespace connote
