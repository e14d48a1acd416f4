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
  std::uint32_t narrated = 0;
};

// For each name, the gender of a pronoun that clearly refers to it.
std::vector<Cue> following_pronouns(const Discourse& discourse) {
  std::vector<Cue> cues(discourse.references.size());
  for (std::uint32_t index = 0; index < cues.size(); ++index) {
    const Reference& pronoun = discourse.references[index];
    if (pronoun.form != MentionForm::pronoun || pronoun.cue == Cue::none) continue;
    const std::vector<float> probabilities = antecedent_probabilities(discourse.head_of(index));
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
    for (const Person& person : people_) clusters_.add_cue(person.node, person.cue, kFirstNameWeight);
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
    const bool in_book = discourse_.document.kind == DocumentKind::book;
    const bool stays_apart =
        candidates.size() > 1 && (spelling.in_cast || (in_book && !spelling.name.courtesy().empty()));
    if (candidates.empty() || stays_apart) {
      people_.push_back({spelling.nodes[0], spelling.nodes[0]});
      add(spelling, index_.add_person(spelling.name));
    } else if (candidates.size() == 1 || discourse_.document.kind != DocumentKind::prose) {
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
    if (person.cue == Cue::none && spelling.name.title.empty() &&
        discourse_.document.kind != DocumentKind::prose) {
      person.cue = first_name_cue(index_.first_entered(at).words[0]);
    }
    person.in_cast |= spelling.in_cast;
    person.uses += spelling.nodes.size();
    person.narrated += spelling.narrated;
  }

  bool may_be(const Spelling& spelling, std::size_t at) const {
    const Person& person = people_[at];
    const PersonName& name = spelling.name;
    if (spelling.in_cast && person.in_cast) return false;
    if (name.is_full()) return true;
    if (conflict(spelling.cue(), person.cue)) return false;
    if (discourse_.document.kind == DocumentKind::book)
      return name.courtesy().empty() || !narrator_tells_apart(spelling, at);
    if (discourse_.document.kind == DocumentKind::screenplay || !index_.first_entered(at).is_full())
      return true;
    // "President Obama" need not be the Michelle Obama of the same article.
    if (!name.title.empty() && name.courtesy().empty()) return index_.has_title(at, name.title);
    const auto earlier = std::ranges::lower_bound(spelling.nodes, person.introduced) - spelling.nodes.begin();
    return earlier <= kMostUsesBeforeFullName;
  }

  // A narrator keeps to one name for each character, so "Mr. Vincy" is not the one it calls "Fred".
  bool narrator_tells_apart(const Spelling& titled, std::size_t at) const {
    const PersonName& full = index_.first_entered(at);
    if (!full.is_full() || titled.name.words[0] != full.words.back()) return false;
    const auto first_name = spellings_.find('|' + full.words[0] + ' ');
    const std::uint32_t narrated =
        people_[at].narrated + (first_name == spellings_.end() ? 0 : first_name->second.narrated);
    return std::min(narrated, titled.narrated) >= kHabitualUses &&
           5 * titled.narrated >= 2 * titled.nodes.size();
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
    const std::vector<float> probabilities = antecedent_probabilities(discourse_.head_of(reference));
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
