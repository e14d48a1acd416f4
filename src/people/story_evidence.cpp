// The evidence that only the order of one text gives: who is on the scene together, and who answers to what.

#include <algorithm>
#include <cmath>

#include "people/name_evidence.h"

namespace connote {
namespace {

// The sentences between a use and the nearest of some others.
std::uint32_t distance_to(const NameUses& all, std::uint32_t use, std::span<const std::uint32_t> others) {
  const auto after = std::ranges::lower_bound(others, use);
  const std::uint32_t place = all.uses[use].place;
  return std::min(after == others.end() ? UINT32_MAX : all.uses[*after].place - place,
                  after == others.begin() ? UINT32_MAX : place - all.uses[after[-1]].place);
}

}  // namespace

// "Mr. Lowell" is the head of the family, and not he who is known as "Mr. John Lowell".
void Weigher::add_family(NameEvidence& evidence, const Bearer& person) const {
  const PersonName& name = form_.name;
  const bool by_surname = !name.is_full() && !name.courtesy().empty();
  float titled_in_full = 0;
  float titled_otherwise = 0;
  float by_title_and_word = 0;
  float by_other_word = 0;
  for (const auto& [form, count] : person.forms) {
    const PersonName& other = form->name;
    const bool same_title = by_surname && other.courtesy() == name.courtesy();
    titled_in_full += same_title && other.is_full() ? count : 0;
    titled_otherwise += same_title && !other.is_full() ? count : 0;
    by_title_and_word += !other.is_full() && !other.title.empty() ? count : 0;
    by_other_word += !other.is_full() && other.title.empty() && other.words[0] != name.words[0] ? count : 0;
  }
  const Usage& own = form_.usage;
  const Usage& other = person.usage;
  const bool is_junior = name.suffix.empty() && person.times_titled("jr") > 0;
  append(evidence, size_of(titled_in_full), titled_in_full / other.uses, size_of(titled_otherwise),
         by_title_and_word / other.uses, by_other_word / other.uses, person.in_full / other.uses,
         other.called / other.uses, own.quoted / own.uses * (1 - other.quoted / other.uses),
         other.quoted / other.uses * (1 - own.quoted / own.uses), is_junior && own.as_parent > 0,
         own.as_parent > 0 && other.as_relative > 0);
}

// One person's names come in the same scenes, but not from the same mouth.
void Weigher::add_scenes(NameEvidence& evidence, Uses uses, std::uint32_t person) const {
  constexpr std::uint32_t kReach = 6;
  constexpr std::size_t kSample = 64;
  constexpr std::uint32_t kNear = 3;
  constexpr std::uint32_t kInScene = 40;
  const Uses theirs = placed_.people[person].uses;
  // Of the names around these uses: in the other voice, in narration too, and in speech too.
  std::array<float, 3> around{};
  std::array<float, 3> found{};
  for (const std::uint32_t at : uses) {
    for (std::uint32_t next = at - std::min(at, kReach); next <= at + kReach && next < all_.uses.size();
         ++next) {
      if (next == at) continue;
      const std::size_t voice = all_.uses[at].quoted != all_.uses[next].quoted ? 0 : 1 + all_.uses[at].quoted;
      around[voice] += 1;
      found[voice] += placed_.person_of[next] == person;
    }
  }
  const float share = static_cast<float>(theirs.size()) / static_cast<float>(all_.uses.size());
  for (std::size_t voice = 0; voice < around.size(); ++voice)
    append(evidence, ratio_of(found[voice], share * around[voice]), found[voice] / (around[voice] + 1));
  std::array<float, 4> counts{};
  const std::vector<std::uint32_t> sample = sample_of(theirs, kSample);
  for (const std::uint32_t use : sample) {
    const std::uint32_t distance = distance_to(all_, use, uses);
    counts[0] += distance <= kNear;
    counts[1] += distance <= kInScene;
    counts[2] += use < uses.front();
    counts[3] += use > uses.back();
  }
  for (const float count : counts) append(evidence, count / static_cast<float>(sample.size()));
  const auto later = uses.end() - std::ranges::upper_bound(uses, theirs.back());
  append(evidence, static_cast<float>(later) / static_cast<float>(uses.size()));
}

void Weigher::add_ties(NameEvidence& evidence, std::uint32_t person) const {
  const TieSums sums = ties_.contains(person) ? ties_.at(person) : TieSums();
  float all = 0;
  for (std::size_t kind = 0; kind < kFootings; ++kind) {
    append(evidence, size_of(sums[kind]), sums[kind] / (all_ties_[kind] + 2));
    all += sums[kind];
  }
  const auto sum_of = [&](Footing kind) { return sums[static_cast<std::size_t>(kind)]; };
  const float alike = sum_of(Footing::answers) + sum_of(Footing::goes_on);
  const double linked = links_.contains(person) ? links_.at(person) : 0;
  append(evidence, ratio_of(alike, all - alike), ratio_of(sum_of(Footing::answers), sum_of(Footing::faces)),
         alike / (all + 2), (all - alike) / (all + 2), linked / (placed_.people[person].usage.uses + linked));
}

}  // namespace connote
