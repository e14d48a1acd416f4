#include "annotate/person_names.h"

#include <algorithm>

#include "people/name_resolver.h"
#include "text/person_name.h"

namespace connote {
namespace {

struct Person {
  std::optional<std::uint32_t> node;
  const PersonName* fullest = nullptr;
  std::uint32_t female = 0;  // Pronouns that follow their names.
  std::uint32_t male = 0;
  bool with_article = false;
};

// What is known of someone's gender before their pronouns are linked. Titles are counted already.
void add_cue(const Person& person, Setting setting, Chains& chains) {
  constexpr std::uint32_t kFirstNameWeight = 3;
  const PersonName& name = *person.fullest;
  Cue cue = name.title_cue();
  if (cue == Cue::none && person.with_article) cue = noun_cue(name.words.back());
  if (cue == Cue::none && person.female + person.male >= 2U + name.is_full())
    cue = prevailing(person.female, person.male);
  // In the news a name of one word may be a surname, so it is the weakest of cues.
  const bool weak = cue == Cue::none && !name.is_full() && setting == Setting::article;
  if (cue == Cue::none && (name.is_full() || name.title.empty())) cue = first_name_cue(name.words[0]);
  chains.add_cue(*person.node, cue, weak ? 1 : kFirstNameWeight);
}

// The corpus may know better who bears a surname, and the user whom a doubtful name means.
bool is_open(const Verdict& verdict, const PersonName& name, const PersonName& other, Setting setting) {
  const bool is_surname = setting == Setting::article && !name.is_full() && other.is_full() &&
                          is_surname_of(name.words[0], other);
  return verdict.certainty > 0.1F && (verdict.certainty < 0.9F || is_surname);
}

}  // namespace

void join_person_names(const Discourse& discourse, const Conversation& conversation, Chains& chains) {
  const auto [all, nodes] = gather_person_names(discourse, conversation, chains);
  const Resolution resolution = resolve_names(all);
  std::vector<PersonName> names(all.names.size());
  std::ranges::transform(all.names, names.begin(), parse_person_name);
  std::vector<Person> people(resolution.is_vague.size());
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    const NameUse& use = all.uses[at];
    const Verdict& verdict = resolution.verdicts[at];
    const PersonName& name = names[use.name];
    Person& person = people[verdict.person];
    if (!person.node) person = {nodes[at], &name};
    chains.join(nodes[at], *person.node);
    const auto rank = [](const PersonName& one) {
      return std::pair(one.title_cue() != Cue::none, one.is_full());
    };
    if (rank(name) > rank(*person.fullest)) person.fullest = &name;
    person.female += use.female;
    person.male += use.male;
    person.with_article |= use.with_article;
    if (verdict.compared && is_open(verdict, name, names[all.uses[*verdict.compared].name], all.setting))
      chains.leave_open(nodes[at], {nodes[*verdict.compared], verdict.certainty});
  }
  for (const Person& person : people) add_cue(person, all.setting, chains);
}

}  // namespace connote
