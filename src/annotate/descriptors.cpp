#include "annotate/descriptors.h"

#include "annotate/events.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

class Describer {
 public:
  explicit Describer(const Parse& parse) : parse_(parse) {}

  std::vector<Descriptor> describe(std::uint32_t head) {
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
      // "Is in the house" places someone and does not describe them.
      if (!parse_.child(governor, Relation::case_marker))
        add(governor, DescriptorRelation::predicate, is_negated(parse_, governor));
    } else if (const auto complement = parse_.child(governor, Relation::xcomp);
               complement && linking.contains(parse_[governor].lemma)) {
      add(*complement, DescriptorRelation::predicate, is_negated(parse_, governor));
    }
  }

  void add(std::uint32_t first, DescriptorRelation relation, bool negated = false) {
    for (const std::uint32_t word : parse_.with_conjuncts(first)) {
      const bool has_own_owner =
          word != first && (parse_.child(word, Relation::nsubj) || parse_.child(word, Relation::nmod_poss));
      if (!has_own_owner) add_one(word, relation, word == first ? negated : is_negated(parse_, word));
    }
  }

  void add_one(std::uint32_t at, DescriptorRelation relation, bool negated = false) {
    static const WordSet courtesies("mr mrs ms mx miss mr. mrs. ms. mx. jr jr. sr sr.");
    const Word& word = parse_[at];
    const bool describes = word.word_class == WordClass::adjective || word.word_class == WordClass::noun ||
                           word.word_class == WordClass::proper_noun ||
                           (word.word_class == WordClass::verb && relation == DescriptorRelation::modifier);
    if (!describes || word.name || courtesies.contains(word.folded)) return;
    const std::string lemma = word.word_class == WordClass::verb ? word.folded : fold(word.lemma);
    found_.push_back({word.span, (negated ? "not " : "") + lemma, relation});
  }

  const Parse& parse_;
  std::vector<Descriptor> found_;
};

}  // namespace

std::vector<Descriptor> find_descriptors(const Parse& parse, std::uint32_t head) {
  return Describer(parse).describe(head);
}

}  // namespace connote
