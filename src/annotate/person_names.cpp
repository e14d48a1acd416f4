#include "annotate/person_names.h"

#include <algorithm>
#include <map>

#include "text/name_index.h"

namespace connote {
namespace {

constexpr std::uint32_t kFirstNameWeight = 3;
// A headline and a lead may use a surname before the text gives the full name.
constexpr std::ptrdiff_t kMostUsesBeforeFullName = 2;
constexpr std::uint32_t kHabitualUses = 5;
// A character named this many times less often than a relative is no rival for "Mr." or "Miss".
constexpr std::size_t kMinorShare = 8;

// One spelling of a name, and its uses.
struct Spelling {
  PersonName name;
  std::vector<std::uint32_t> nodes;  // Its references, after its cast member if it is one's name.
  bool in_cast = false;
  std::uint32_t narrated = 0;  // Uses outside quotations.
  std::uint32_t female = 0;    // Pronouns that follow it.
  std::uint32_t male = 0;

  Cue cue() const {
    if (name.title_cue() != Cue::none) return name.title_cue();
    return female + male >= 2U + name.is_full() && prevailing(female, male) != Cue::none
               ? prevailing(female, male)
               : name.cue();
  }
};

struct Person {
  std::uint32_t node = 0;
  std::uint32_t introduced = 0;  // Its first reference.
  Cue cue = Cue::none;
  bool in_cast = false;
  std::size_t uses = 0;
};

// For each name, the gender of a pronoun that clearly refers to it.
std::vector<Cue> following_pronouns(const Discourse& discourse) {
  std::vector<Cue> cues(discourse.references.size());
  for (std::uint32_t index = 0; index < cues.size(); ++index) {
    const Reference& pronoun = discourse.references[index];
    if (pronoun.form != MentionForm::pronoun || pronoun.cue == Cue::none) continue;
    const std::vector<float>& probabilities = discourse.head_of(index).antecedents;
    for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
      if (probabilities[step] > 0.6F) cues[index - 1 - step] = pronoun.cue;
    }
  }
  return cues;
}

class NameJoiner {
 public:
  NameJoiner(const Discourse& discourse, Clusters& clusters)
      : discourse_(discourse), clusters_(clusters), pronouns_(following_pronouns(discourse)) {}

  void run() {
    gather();
    std::vector<const Spelling*> order;
    order.reserve(spellings_.size());
    for (const auto& [key, spelling] : spellings_) order.push_back(&spelling);
    std::ranges::stable_sort(order, std::greater(),
                             [](const Spelling* spelling) { return spelling->nodes.size(); });
    std::ranges::stable_sort(order, is_more_specific, &Spelling::name);
    for (const Spelling* spelling : order) place(*spelling);
    for (std::size_t at = 0; at < people_.size(); ++at) {
      const Person& person = people_[at];
      clusters_.add_cue(person.node, person.cue, kFirstNameWeight);
      // A name of one word may be a surname, so it is the weakest of cues.
      const PersonName& name = index_.first_entered(at);
      if (person.cue == Cue::none && name.title.empty())
        clusters_.add_cue(person.node, first_name_cue(name.words[0]), 1);
    }
  }

 private:
  Spelling& spelling_of(std::string_view written) {
    PersonName name = parse_person_name(written);
    const std::string key = name.title + '|' + name.key();
    return spellings_.try_emplace(key, Spelling{std::move(name)}).first->second;
  }

  void gather() {
    const std::vector<std::string>& cast = discourse_.document.cast;
    for (std::size_t member = 0; member < cast.size(); ++member) {
      Spelling& spelling = spelling_of(cast[member]);
      spelling.nodes.push_back(clusters_.cast_member(member));
      spelling.in_cast = true;
    }
    for (std::uint32_t index = 0; index < discourse_.references.size(); ++index) {
      if (!discourse_.references[index].names_person()) continue;
      Spelling& spelling = spelling_of(discourse_.references[index].name);
      spelling.nodes.push_back(index);
      spelling.narrated += !discourse_.is_quoted(index);
      spelling.female += pronouns_[index] == Cue::female;
      spelling.male += pronouns_[index] == Cue::male;
    }
  }

  void place(const Spelling& spelling) {
    std::vector<std::size_t> candidates = index_.candidates(spelling.name);
    std::erase_if(candidates, [&](std::size_t person) { return !may_be(spelling, person); });
    const bool by_courtesy = discourse_.kind() == DocumentKind::book && !spelling.name.courtesy().empty();
    if (by_courtesy) drop_minor(candidates);
    const bool stays_apart = candidates.size() > 1 && (spelling.in_cast || by_courtesy);
    if (candidates.empty() || stays_apart) {
      people_.push_back({spelling.nodes[0], spelling.nodes[0]});
      add(spelling, index_.add_person(spelling.name));
    } else if (candidates.size() == 1 || discourse_.kind() != DocumentKind::prose) {
      add(spelling, best_known(spelling, candidates));
    } else {
      for (const std::uint32_t reference : spelling.nodes) {
        clusters_.join(reference, people_[likeliest(spelling, reference, candidates)].node);
      }
    }
  }

  void add(const Spelling& spelling, std::size_t at) {
    Person& person = people_[at];
    index_.add_name(at, spelling.name);
    for (const std::uint32_t node : spelling.nodes) clusters_.join(node, person.node);
    if (spelling.name.is_full()) person.introduced = std::min(person.introduced, spelling.nodes[0]);
    if (person.cue == Cue::none || spelling.name.title_cue() != Cue::none) person.cue = spelling.cue();
    if (person.cue == Cue::none && spelling.name.title.empty() && discourse_.kind() != DocumentKind::prose) {
      person.cue = first_name_cue(index_.first_entered(at).words[0]);
    }
    person.in_cast |= spelling.in_cast;
    person.uses += spelling.nodes.size();
  }

  bool may_be(const Spelling& spelling, std::size_t at) const {
    const Person& person = people_[at];
    const PersonName& name = spelling.name;
    if (spelling.in_cast && person.in_cast) return false;
    if (name.is_full()) return true;
    if (conflict(spelling.cue(), person.cue)) return false;
    if (discourse_.kind() == DocumentKind::book)
      return name.courtesy().empty() || may_bear_title(spelling, at);
    if (discourse_.kind() == DocumentKind::screenplay || !index_.first_entered(at).is_full()) return true;
    // "President Obama" need not be the Michelle Obama of the same article.
    if (!name.title.empty() && name.courtesy().empty()) return index_.has_title(at, name.title);
    const auto earlier = std::ranges::lower_bound(spelling.nodes, person.introduced) - spelling.nodes.begin();
    return earlier <= kMostUsesBeforeFullName;
  }

  const Spelling* find(const std::string& title, const std::string& word) const {
    const auto found = spellings_.find(title + '|' + word + ' ');
    return found == spellings_.end() ? nullptr : &found->second;
  }

  // Uses of the names placed so far, and of the first name alone, which is placed last.
  std::size_t fame(std::size_t at) const {
    const Spelling* first_name = find("", index_.first_entered(at).words[0]);
    return people_[at].uses + (first_name ? first_name->nodes.size() : 0);
  }

  void drop_minor(std::vector<std::size_t>& candidates) const {
    std::size_t most = 0;
    for (const std::size_t at : candidates) most = std::max(most, fame(at));
    std::erase_if(candidates, [&](std::size_t at) { return kMinorShare * fame(at) < most; });
  }

  // Whether a book's "Mr. Vincy" or "Mrs. Vincy" may be someone whom it names in full.
  bool may_bear_title(const Spelling& titled, std::size_t at) const {
    const PersonName& full = index_.first_entered(at);
    const std::string& surname = titled.name.words[0];
    if (!full.is_full() || surname != full.words.back()) return true;
    // A narrator keeps to one name for each character, so Mr. Vincy is not the one it calls Fred.
    const Spelling* first_name = find("", full.words[0]);
    const std::uint32_t fewer = std::min(first_name ? first_name->narrated : 0, titled.narrated);
    const bool both_habitual = fewer >= kHabitualUses && kMinorShare * fewer >= titled.narrated;
    if (both_habitual && 5 * titled.narrated >= 3 * titled.nodes.size()) return false;
    if (index_.has_title(at, titled.name.title)) return true;
    const bool is_wife = titled.name.courtesy() == "mrs" || titled.name.courtesy() == "lady";
    if ((is_wife && (find("miss", surname) || people_[at].uses == 1)) || index_.has_title(at, "sir"))
      return false;
    return first_name_cue(full.words[0]) == titled.name.title_cue() || first_name || people_[at].uses > 1;
  }

  std::size_t best_known(const Spelling& spelling, const std::vector<std::size_t>& candidates) const {
    return std::ranges::max(candidates, {}, [&](std::size_t at) {
      // In fiction a bare surname is seldom a woman's.
      const bool unlikely = people_[at].cue == Cue::female && spelling.cue() == Cue::none &&
                            spelling.name.words[0] != index_.first_entered(at).words[0];
      return std::tuple(people_[at].in_cast, !unlikely, people_[at].uses);
    });
  }

  // Writers keep a shared surname for the one whom they introduced first, and name the others in full.
  std::size_t likeliest(const Spelling& spelling, std::uint32_t reference,
                        const std::vector<std::size_t>& candidates) const {
    const std::vector<float>& probabilities = discourse_.head_of(reference).antecedents;
    const std::size_t first =
        std::ranges::min(candidates, {}, [&](std::size_t at) { return people_[at].introduced; });
    return std::ranges::max(candidates, {}, [&](std::size_t at) {
      const Person& person = people_[at];
      float weight = 0.4F;
      for (std::uint32_t step = 0; step + 1 < probabilities.size(); ++step) {
        if (clusters_.find(reference - 1 - step) == clusters_.find(person.node))
          weight += probabilities[step];
      }
      const std::uint32_t agreeing = person.cue == Cue::female ? spelling.female
                                     : person.cue == Cue::male ? spelling.male
                                                               : std::max(spelling.female, spelling.male);
      weight *= static_cast<float>(1 + agreeing) * (at == first ? 2.5F : 1) *
                (person.introduced < reference ? 1 : 0.5F);
      if (index_.first_entered(at).suffix != spelling.name.suffix) weight *= 0.1F;
      return conflict(pronouns_[reference], person.cue) ? 0.02F * weight : weight;
    });
  }

  const Discourse& discourse_;
  Clusters& clusters_;
  std::vector<Cue> pronouns_;
  std::map<std::string, Spelling> spellings_;
  NameIndex index_;
  std::vector<Person> people_;
};

}  // namespace

void join_person_names(const Discourse& discourse, Clusters& clusters) {
  NameJoiner(discourse, clusters).run();
}

}  // namespace connote
