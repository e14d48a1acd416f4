#include "people/name_candidates.h"

#include <algorithm>

namespace connote {
namespace {

constexpr std::size_t kMostAlike = 6;
constexpr std::size_t kMostAcrossDocuments = 3;
constexpr std::size_t kMostUnlike = 2;
// In uses on either side.
constexpr std::uint32_t kReach = 32;

bool has(const std::vector<Candidate>& candidates, std::uint32_t person) {
  return std::ranges::count(candidates, person, &Candidate::person) > 0;
}

// One pronoun may be a wrong link, but two are seldom.
bool is_other_gender(const NameUse& use, const Bearer& person) {
  const Cue known = prevailing(static_cast<std::uint32_t>(person.usage.female),
                               static_cast<std::uint32_t>(person.usage.male));
  return use.female + use.male > 1 &&
         conflict(prevailing(use.female, use.male), known == Cue::none ? person.usual->name.cue() : known);
}

}  // namespace

Shortlister::Shortlister(const Placement& placed, const NameForm& form)
    : placed_(placed), all_(placed.all), form_(form), alike_(placed.index.candidates(form.name)) {
  std::erase_if(alike_, [&](Candidate candidate) { return !may_be(candidate); });
  std::ranges::stable_sort(alike_, std::greater(), [&](Candidate candidate) {
    const Bearer& person = placed_.people[candidate.person];
    return std::tuple(candidate.likeness == Likeness::same, candidate.likeness < Likeness::inner_name,
                      person.times_titled(form_.name.title) > 0, person.fame(all_));
  });
  for (const Candidate candidate : alike_) {
    if (candidate.likeness <= Likeness::first_name) fame_of_all_ += placed_.people[candidate.person].in_full;
  }
  alike_.resize(std::min(alike_.size(), all_.setting == Setting::corpus ? kMostAcrossDocuments : kMostAlike));
}

// What is known for certain is not left to the score.
bool Shortlister::may_be(Candidate candidate) const {
  const Bearer& person = placed_.people[candidate.person];
  if (form_.usage.cue && person.usage.cue && (form_.usage.role || person.usage.role)) return false;
  if (std::ranges::any_of(form_.apart,
                          [&](std::uint32_t use) { return placed_.person_of[use] == candidate.person; }))
    return false;
  // "Prince Andrew" is a whole name, and no other Andrew's.
  if (all_.setting == Setting::corpus && !form_.name.is_full() && has_rank(form_.name) &&
      person.times_titled(form_.name.title) == 0)
    return false;
  // A document of a series has already decided.
  return all_.setting != Setting::series ||
         std::ranges::none_of(form_.uses, [&](std::uint32_t use) { return is_in_place(all_, person, use); });
}

std::optional<std::uint32_t> Shortlister::certain() const {
  for (const std::uint32_t use : form_.same) {
    if (placed_.person_of[use] != kUnplaced) return placed_.person_of[use];
  }
  // "Ann B." was cut short at the full stop.
  if (form_.name.is_full() && form_.name.words.back().size() == 1 && !alike_.empty() &&
      alike_[0].likeness == Likeness::extended)
    return alike_[0].person;
  // No script is among the training texts. A cue is part of the one full name that has its word.
  const bool is_bare_cue = form_.usage.cue && !form_.name.is_full() && form_.name.title.empty();
  if (is_bare_cue && alike_.size() == 1 && alike_[0].likeness <= Likeness::first_name)
    return alike_[0].person;
  return std::nullopt;
}

bool Shortlister::is_shared() const {
  const auto count_up_to = [&](Likeness last) {
    return std::ranges::count_if(alike_, [&](Candidate candidate) { return candidate.likeness <= last; });
  };
  if (all_.setting == Setting::article) return !form_.name.is_full() && count_up_to(Likeness::first_name) > 1;
  if (all_.setting != Setting::corpus) return false;
  return form_.name.is_full() ? count_up_to(Likeness::nickname) > 1 : !alike_.empty() || !form_.links.empty();
}

// How often each person is named just before or after it.
std::map<std::uint32_t, double> Shortlister::neighbours() const {
  std::map<std::uint32_t, double> counts;
  for (const std::uint32_t use : form_.uses) {
    for (const std::uint32_t other : {use - 1, use + 1}) {
      if (other < all_.uses.size() && placed_.person_of[other] != kUnplaced &&
          all_.uses[other].place != all_.uses[use].place)
        counts[placed_.person_of[other]] += 1;
    }
  }
  return counts;
}

// A book may call one person by names that have no word in common: Ann, Miss Lowell and Mrs. Pike.
std::vector<Candidate> Shortlister::for_form(const Weigher& weigher) const {
  constexpr std::size_t kFewestUses = 5;
  std::vector<Candidate> candidates = alike_;
  if (all_.setting != Setting::book || form_.name.is_full() || form_.uses.size() < kFewestUses)
    return candidates;
  for (const auto& sums : {weigher.links(), weigher.answers(), neighbours()}) {
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (const auto& [person, sum] : sums) {
      if (!has(candidates, person) && !placed_.index.rules_out(form_.name, person))
        ranked.emplace_back(sum, person);
    }
    std::ranges::sort(ranked, std::greater());
    ranked.resize(std::min(ranked.size(), kMostUnlike));
    for (const auto& [sum, person] : ranked)
      candidates.push_back({person, placed_.index.likeness(form_.name, person)});
  }
  return candidates;
}

std::optional<std::uint32_t> Shortlister::taken_for(std::uint32_t use) const {
  const std::optional<NameLink> link = all_.uses[use].link;
  if (!all_.spans_documents() || !link || link->probability <= 0.5F ||
      placed_.person_of[link->use] == kUnplaced)
    return std::nullopt;
  return placed_.person_of[link->use];
}

std::vector<Candidate> Shortlister::for_use(std::uint32_t use) {
  std::vector<Candidate> candidates;
  if (const auto person = taken_for(use)) {
    candidates.push_back({*person, placed_.index.likeness(form_.name, *person)});
    // Only someone better known by the name, and seen with that person, can overrule the document.
    const std::vector<std::uint32_t> sample = sample_of(placed_.people[*person].uses, kReach);
    for (const Candidate rival : alike_) {
      if (rival.person == *person) break;
      const auto names_rival = [&](std::uint32_t own) {
        return is_in_place(all_, placed_.people[rival.person], own);
      };
      if (rival.likeness < Likeness::inner_name && std::ranges::any_of(sample, names_rival))
        candidates.push_back(rival);
    }
    return candidates;
  }
  std::ranges::copy_if(alike_, std::back_inserter(candidates), [&](Candidate candidate) {
    return !all_.spans_documents() || form_.name.is_full() ||
           !is_other_gender(all_.uses[use], placed_.people[candidate.person]);
  });
  const auto is_beside = [&](std::uint32_t other, std::uint32_t steps) {
    return other < all_.uses.size() &&
           (all_.spans_documents() ? all_.uses[other].place == all_.uses[use].place : steps <= kReach);
  };
  for (const std::uint32_t step : {-1U, 1U}) {
    for (std::uint32_t other = use + step, steps = 1; is_beside(other, steps); other += step, ++steps) {
      const std::uint32_t person = placed_.person_of[other];
      if (person == kUnplaced || has(candidates, person)) continue;
      const auto [met, is_new] = met_.try_emplace(person);
      if (is_new) met->second = placed_.index.likeness(form_.name, person);
      if (met->second != Likeness::none && !placed_.index.rules_out(form_.name, person) &&
          may_be({person, met->second}))
        candidates.push_back({person, met->second});
    }
  }
  std::ranges::sort(candidates, {}, &Candidate::person);
  return candidates;
}

}  // namespace connote
