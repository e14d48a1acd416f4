#include "annotate/descriptors.h"

#include "annotate/events.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

// How words describe a mention.
struct Manner {
  DescriptorRelation relation{};
  bool negated = false;
  bool only_if_scored = false;
};

class Describer {
 public:
  explicit Describer(const Parse& parse) : parse_(parse) {}

  std::vector<FoundDescriptor> describe(std::uint32_t head) {
    const bool is_name = parse_[head].name.has_value();
    for (const std::uint32_t child : parse_.children(head)) {
      const Relation relation = parse_[child].relation;
      if (relation == Relation::amod) add(child, {DescriptorRelation::modifier});
      if (relation == Relation::appos || relation == Relation::nmod_desc ||
          (relation == Relation::compound && parse_[head].name == EntityType::person)) {
        add(child, {DescriptorRelation::apposition});
      }
      // "Ana, who is brave".
      const auto subject =
          relation == Relation::acl_relcl ? parse_.child(child, Relation::nsubj) : std::nullopt;
      if (subject && parse_[*subject].folded == "who") add_predicates(*subject);
    }
    const std::uint32_t governor = parse_[head].head;
    const Relation relation = parse_[head].relation;
    if (relation == Relation::appos && is_name) add_one(governor, {DescriptorRelation::apposition});
    if (relation == Relation::nmod_poss) add(governor, {DescriptorRelation::possession});
    if (is_subject(parse_[head]) || relation == Relation::obj) add_predicates(head);
    const std::uint32_t first = relation == Relation::conj ? governor : head;
    if (parse_[first].relation == Relation::nmod && parse_[parse_[first].head].word_class == WordClass::noun)
      add_one(parse_[first].head, {.relation = DescriptorRelation::complement, .only_if_scored = true});
    return std::move(found_);
  }

 private:
  // Of a subject or an object: "Ana is calm", "Ana seems calm", "calm and alert, Ana drove on", "they called
  // Ana timid" and "Ana was left helpless".
  void add_predicates(std::uint32_t head) {
    static const WordSet linking("seem become remain look appear feel grow sound prove");
    const std::uint32_t verb = parse_[head].head;
    const bool is_active = parse_[head].relation == Relation::nsubj;
    const auto predicate = [&](std::uint32_t negatable, bool is_sure) {
      return Manner{DescriptorRelation::predicate, is_negated(parse_, negatable), !is_sure};
    };
    if (is_active && parse_.child(verb, Relation::cop)) add(verb, predicate(verb, true));
    const bool links = is_active && linking.contains(parse_[verb].lemma);
    const bool takes_complement = parse_.child(verb, Relation::obj).value_or(head) == head;
    for (const std::uint32_t child : parse_.children(verb)) {
      const Word& word = parse_[child];
      const bool is_bare = !parse_.child(child, Relation::nsubj) && !parse_.child(child, Relation::cop);
      if (word.relation == Relation::xcomp && (links || (takes_complement && is_bare)))
        add(child, predicate(verb, links));
      if (word.relation == Relation::advcl && word.word_class == WordClass::adjective && is_bare &&
          is_subject(parse_[head]) && !parse_.child(child, Relation::mark))
        add(child, predicate(child, false));
    }
  }

  // A word and those coordinated with it.
  void add(std::uint32_t first, Manner manner) {
    for (const std::uint32_t word : parse_.with_conjuncts(first)) {
      if (word != first) {
        if (parse_.child(word, Relation::nsubj) || parse_.child(word, Relation::nmod_poss)) continue;
        manner.negated = is_negated(parse_, word);
      }
      add_one(word, manner);
    }
  }

  void add_one(std::uint32_t at, Manner manner) {
    const auto [relation, negated, only_if_scored] = manner;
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
                      .only_if_scored = only_if_scored || preposition,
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
