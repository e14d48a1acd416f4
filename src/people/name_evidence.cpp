#include "people/name_evidence.h"

#include <algorithm>
#include <cmath>

namespace connote {
namespace {

// From -1 for a man to 1 for a woman.
float lean_of(Cue cue) { return cue == Cue::none ? 0 : cue == Cue::female ? 1 : -1; }
float lean_of(const Usage& usage) { return (usage.female - usage.male) / (usage.female + usage.male + 1); }
float lean_of(const PersonName& name) {
  const auto share =
      name.is_full() || name.may_be_first_name() ? share_of_girls(name.words[0]) : std::nullopt;
  return share ? 2 * *share - 1 : lean_of(noun_cue(name.words.back()));
}

void add_spelling(NameEvidence& evidence, const PersonName& name, const PersonName& usual,
                  Likeness likeness) {
  for (std::size_t kind = 0; kind <= static_cast<std::size_t>(Likeness::none); ++kind)
    append(evidence, kind == static_cast<std::size_t>(likeness));
  const bool known = share_of_girls(name.words[0]).has_value();
  const bool both_known = known && share_of_girls(usual.words[0]);
  const auto is_regnal = [](const PersonName& one) {
    return !one.suffix.empty() && !one.suffix.ends_with('r');
  };
  append(evidence, name.is_full(), usual.is_full(), known, both_known && name.words[0] != usual.words[0],
         name.words.size() > 2, usual.words.size() > 2, !name.suffix.empty() && usual.suffix.empty(),
         name.suffix.empty() && !usual.suffix.empty(), is_regnal(name) || is_regnal(usual),
         name.is_full() && name.words.back() != usual.words.back());
}

}  // namespace

bool is_in_place(const NameUses& all, const Bearer& person, std::uint32_t use) {
  const auto after = std::ranges::lower_bound(person.uses, use);
  const std::uint32_t place = all.uses[use].place;
  return (after != person.uses.end() && all.uses[*after].place == place) ||
         (after != person.uses.begin() && all.uses[after[-1]].place == place);
}

Weigher::Weigher(const Placement& placed, const Surroundings& surroundings, const NameForm& form)
    : placed_(placed), all_(placed.all), surroundings_(surroundings), form_(form) {
  for (const auto& [use, probability] : form.links) {
    if (placed.person_of[use] == kUnplaced) continue;
    links_[placed.person_of[use]] += probability;
    all_links_ += probability;
  }
  for (const NameTie& tie : form.ties) {
    if (placed.person_of[tie.other] == kUnplaced) continue;
    ties_[placed.person_of[tie.other]][static_cast<std::size_t>(tie.kind)] += tie.weight;
    all_ties_[static_cast<std::size_t>(tie.kind)] += tie.weight;
  }
}

std::vector<NameEvidence> Weigher::weigh(Uses uses, std::span<const Candidate> candidates,
                                         std::uint32_t previous) {
  Usage usage;
  for (const std::uint32_t use : uses) usage.add(all_.uses[use]);
  const bool is_fiction = all_.setting != Setting::article && all_.setting != Setting::corpus;
  std::vector<NameEvidence> all;
  for (const Candidate candidate : candidates) {
    const Bearer& person = placed_.people[candidate.person];
    NameEvidence& evidence = all.emplace_back();
    append(evidence, is_fiction, uses.size() < form_.uses.size(), candidate.person == previous);
    add_spelling(evidence, form_.name, person.usual->name, candidate.likeness);
    add_titles(evidence, person);
    add_gender(evidence, usage, person);
    add_habits(evidence, usage, person);
    add_rivalry(evidence, uses, candidate, candidates);
    add_meetings(evidence, uses, person);
    add_links(evidence, uses, candidate.person);
    add_surroundings(evidence, uses, candidate.person);
    if (all_.spans_documents()) continue;
    add_family(evidence, person);
    add_scenes(evidence, uses, candidate.person);
    add_ties(evidence, candidate.person);
  }
  return all;
}

std::map<std::uint32_t, double> Weigher::answers() const {
  std::map<std::uint32_t, double> all;
  for (const auto& [person, sums] : ties_) {
    if (const float sum = sums[static_cast<std::size_t>(Footing::answers)]; sum > 0) all[person] = sum;
  }
  return all;
}

void Weigher::add_titles(NameEvidence& evidence, const Bearer& person) const {
  const PersonName& name = form_.name;
  const float own = person.times_titled(name.title);
  float titled = 0;
  for (const auto& [title, count] : person.titles) titled += count;
  const std::string_view courtesy = name.courtesy();
  const bool is_office = !name.title.empty() && courtesy.empty();
  const auto calling = static_cast<std::size_t>(calling_of(name.title));
  const float in_others = person.usage.uses - person.callings[0] - person.callings[calling];
  const bool other_calling = calling != 0 && person.callings[calling] == 0 && in_others > 0;
  const float in_rank = person.ranked / person.usage.uses;
  append(evidence, is_office, !courtesy.empty(), courtesy == "mrs" || courtesy == "lady", courtesy == "miss",
         has_rank(name), own > 0, own / person.usage.uses,
         name.title.empty() ? 0 : (titled - own) / (titled + 1), titled / person.usage.uses,
         own > 0 ? 0 : in_rank, other_calling ? size_of(std::min(in_others, form_.usage.uses)) : 0,
         person.times_titled(name.suffix) > 0);
}

void Weigher::add_gender(NameEvidence& evidence, const Usage& usage, const Bearer& person) const {
  const float by_name =
      person.title_cue != Cue::none ? lean_of(person.title_cue) : lean_of(person.usual->name);
  const float by_pronouns = lean_of(person.usage);
  const float overall = std::clamp(by_name + 2 * by_pronouns, -1.0F, 1.0F);
  for (const float own :
       {lean_of(form_.name.title_cue()), lean_of(usage), lean_of(form_.usage), lean_of(form_.name)})
    append(evidence, std::max(own * overall, 0.0F), std::max(-own * overall, 0.0F));
  append(evidence, std::max(overall, 0.0F));
}

void Weigher::add_habits(NameEvidence& evidence, const Usage& usage, const Bearer& person) const {
  const Usage& own = form_.usage;
  const Usage& other = person.usage;
  const float fame = person.fame(all_);
  // A narrator keeps to one name for each character.
  const float both_narrated = std::min(own.uses - own.quoted, other.uses - other.quoted - person.in_full);
  append(evidence, size_of(own.uses), size_of(fame), size_of(person.in_full), ratio_of(fame, own.uses),
         size_of(usage.mentions / usage.uses - 1), size_of(std::max(both_narrated, 0.0F)),
         person.bare / other.uses, usage.quoted / usage.uses, other.quoted / other.uses,
         usage.called / usage.uses, usage.attributive / usage.uses, own.with_article / own.uses,
         other.with_article / other.uses, other.as_relative / other.uses);
}

void Weigher::add_rivalry(NameEvidence& evidence, Uses uses, Candidate own,
                          std::span<const Candidate> all) const {
  const Bearer& person = placed_.people[own.person];
  const auto last_before = [&](const Bearer& one) {
    const auto after = std::ranges::lower_bound(one.uses, uses[0]);
    return after == one.uses.begin() ? 0 : after[-1] + 1;
  };
  float rivals = 0;
  float best_fame = 0;
  float titled = 0;
  bool closest = true;
  bool first = !all_.spans_documents();
  bool latest = first && last_before(person) > 0;
  for (const Candidate other : all) {
    if (other.person == own.person || other.likeness == Likeness::none) continue;
    const Bearer& rival = placed_.people[other.person];
    rivals += 1;
    best_fame = std::max(best_fame, rival.fame(all_));
    titled += rival.times_titled(form_.name.title);
    closest &= own.likeness <= other.likeness;
    first &= person.uses[0] < rival.uses[0];
    latest &= last_before(person) > last_before(rival);
  }
  append(evidence, size_of(rivals), rivals > 0 ? ratio_of(person.fame(all_), best_fame) : 0,
         ratio_of(person.times_titled(form_.name.title), titled), closest, first, latest);
}

// Two names in one clause are two people, and two that are often near but never meet may well be one.
void Weigher::add_meetings(NameEvidence& evidence, Uses uses, const Bearer& person) const {
  constexpr std::uint32_t kNear = 3;
  constexpr std::uint32_t kInScene = 40;
  constexpr std::ptrdiff_t kReach = 3;
  float in_clause = 0;
  float in_place = 0;
  float near = 0;
  float in_scene = 0;
  float mentions_here = 0;
  for (const std::uint32_t at : uses) {
    const NameUse& use = all_.uses[at];
    const std::ptrdiff_t after = std::ranges::lower_bound(person.uses, at) - person.uses.begin();
    std::uint32_t distance = UINT32_MAX;
    bool same_clause = false;
    bool same_place = false;
    for (std::ptrdiff_t next = std::max<std::ptrdiff_t>(after - kReach, 0);
         next < std::min(after + kReach, std::ssize(person.uses)); ++next) {
      const NameUse& other = all_.uses[person.uses[next]];
      distance = std::min(distance, std::max(use.place, other.place) - std::min(use.place, other.place));
      if (other.place != use.place || other.quoted != use.quoted) continue;
      same_place = true;
      same_clause |= other.clause == use.clause;
      mentions_here += static_cast<float>(other.mentions);
    }
    in_clause += same_clause;
    in_place += same_place;
    near += !all_.spans_documents() && distance <= kNear;
    in_scene += !all_.spans_documents() && distance <= kInScene;
  }
  const auto count = static_cast<float>(uses.size());
  const auto earlier =
      all_.spans_documents() ? 0 : std::ranges::lower_bound(uses, person.uses[0]) - uses.begin();
  append(evidence, size_of(in_clause), in_clause / count, in_place / count,
         in_place / (near + 1) * (near > 0), size_of(near), near / count, in_scene / count,
         static_cast<float>(earlier) / count, size_of(static_cast<double>(earlier)),
         size_of(mentions_here / count));
}

// The share of someone's documents that name another person too, as a son's mostly name his father.
float Weigher::company(std::uint32_t person, std::uint32_t other) {
  constexpr std::size_t kDocuments = 32;
  const auto [known, is_new] = company_.try_emplace({person, other});
  if (is_new) {
    const std::vector<std::uint32_t> sample = sample_of(placed_.people[person].uses, kDocuments);
    const auto shared = std::ranges::count_if(
        sample, [&](std::uint32_t use) { return is_in_place(all_, placed_.people[other], use); });
    known->second = static_cast<float>(shared) / static_cast<float>(sample.size() + 1);
  }
  return known->second;
}

void Weigher::add_links(NameEvidence& evidence, Uses uses, std::uint32_t person) {
  const double sum = links_.contains(person) ? links_[person] : 0;
  const std::optional<NameLink> link = uses.size() == 1 ? all_.uses[uses[0]].link : std::nullopt;
  const std::uint32_t linked = link ? placed_.person_of[link->use] : kUnplaced;
  const float own = linked == person ? link->probability : 0;
  const bool overrules = all_.spans_documents() && linked != kUnplaced && linked != person;
  append(evidence, size_of(sum), sum / (all_links_ + 1), std::min(sum / form_.usage.uses, 1.0), own,
         -std::log(1.01F - own) / 4, overrules ? company(linked, person) : 0);
}

void Weigher::add_surroundings(NameEvidence& evidence, Uses uses, std::uint32_t person) {
  constexpr std::size_t kDocuments = 8;
  Surroundings::Fit sum;
  float count = 0;
  for (const std::uint32_t use : sample_of(uses, all_.topics.empty() ? 0 : kDocuments)) {
    if (is_in_place(all_, placed_.people[person], use)) continue;
    const auto [profile, is_new] = profiles_.try_emplace(person);
    if (is_new) profile->second = surroundings_.profile_of(placed_.people[person].uses);
    const Surroundings::Fit fit = surroundings_.fit(all_.uses[use].place, profile->second);
    sum = {sum.mean + fit.mean, sum.best + fit.best};
    count += 1;
  }
  count = std::max(count, 1.0F);
  append(evidence, sum.mean / count, sum.best / count / 4, size_of(static_cast<double>(all_.topics.size())));
}

}  // namespace connote
