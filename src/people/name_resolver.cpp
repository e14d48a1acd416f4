#include "people/name_resolver.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "people/name_candidates.h"
#include "people/scoring_network.h"

namespace connote {
namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): the files set the lengths.
constexpr float kDocumentWeights[] = {
#include "people/document_weights.inc"
};
constexpr float kCorpusWeights[] = {
#include "people/corpus_weights.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

using Uses = std::span<const std::uint32_t>;

class Resolver {
 public:
  Resolver(const NameUses& all, const NameObserver& observer)
      : all_(all),
        observer_(observer),
        forms_(forms_of(all)),
        surroundings_(all),
        placed_{all, {}, std::vector(all.uses.size(), kUnplaced)},
        result_{std::vector<Verdict>(all.uses.size())} {}

  Resolution run() {
    for (const NameForm& form : forms_) {
      Shortlister shortlister(placed_, form);
      if (const auto person = shortlister.certain()) {
        add(form, form.uses, *person);
      } else if (shortlister.is_shared()) {
        place_each(form, shortlister);
      } else {
        place_whole(form, shortlister);
      }
    }
    return std::move(result_);
  }

 private:
  void place_whole(const NameForm& form, const Shortlister& shortlister) {
    Weigher weigher(placed_, surroundings_, form);
    const std::vector<Candidate> candidates = shortlister.for_form(weigher);
    const Verdict verdict = decide(form.uses, candidates, weigher.weigh(form.uses, candidates), true);
    for (const std::uint32_t use : form.uses) result_.verdicts[use] = verdict;
    add(form, form.uses, verdict.person);
  }

  // Nothing is placed until all are decided, so the order of a corpus's documents does not matter.
  void place_each(const NameForm& form, Shortlister& shortlister) {
    Weigher weigher(placed_, surroundings_, form);
    std::map<std::uint32_t, std::vector<std::uint32_t>> uses_of;
    std::uint32_t previous = kUnplaced;
    for (const std::uint32_t& use : form.uses) {
      // A corpus overrules a document only in favour of someone else.
      const bool may_be_new = !shortlister.taken_for(use);
      const std::vector<Candidate> candidates = shortlister.for_use(use);
      Verdict& verdict = result_.verdicts[use];
      verdict =
          !may_be_new && candidates.size() == 1
              ? Verdict{candidates[0].person}
              : decide({&use, 1}, candidates, weigher.weigh({&use, 1}, candidates, previous), may_be_new);
      verdict.alone = true;
      uses_of[verdict.person].push_back(use);
      if (!all_.spans_documents()) previous = verdict.person;
    }
    for (const auto& [person, uses] : uses_of) {
      // "Pope Francis" is a whole name, as is a word that is commoner alone than in anyone's full name.
      const bool is_vague = person == kUnplaced && !form.name.is_full() && !has_rank(form.name) &&
                            static_cast<float>(uses.size()) <= shortlister.fame_of_all();
      if (is_vague && all_.spans_documents()) {
        for (const std::uint32_t use : uses) leave_vague(use);
      } else {
        add(form, uses, person);
      }
    }
  }

  // Someone new scores zero, and is kUnplaced.
  Verdict decide(Uses uses, std::span<const Candidate> candidates, std::span<const NameEvidence> evidence,
                 bool may_be_new) const {
    if (candidates.empty()) return {kUnplaced};
    if (observer_) {
      NameQuestion question{uses, {}, may_be_new};
      for (std::size_t at = 0; at < candidates.size(); ++at)
        question.options.push_back(
            {placed_.people[candidates[at].person].uses, {evidence[at].data(), evidence[at].size()}});
      observer_(question);
    }
    std::vector<float> scores;
    for (const NameEvidence& each : evidence) {
      const std::span values(each.data(), each.size());
      scores.push_back(all_.spans_documents() ? network_score<kCorpusEvidence>(kCorpusWeights, values)
                                              : network_score<kDocumentEvidence>(kDocumentWeights, values));
    }
    const auto best = std::ranges::max_element(scores);
    const std::uint32_t person = candidates[best - scores.begin()].person;
    const float score = std::exchange(*best, may_be_new ? 0 : -INFINITY);
    const float certainty = 1 / (1 + std::exp(std::ranges::max(scores) - score));
    return {score > 0 || !may_be_new ? person : kUnplaced, placed_.people[person].usual_use, certainty};
  }

  void add(const NameForm& form, Uses uses, std::uint32_t person) {
    // A form that is this many times rarer than someone's name is a slip, and draws no other name to them.
    constexpr float kSlip = 50;
    if (person == kUnplaced) {
      person = static_cast<std::uint32_t>(placed_.people.size());
      placed_.people.emplace_back();
      result_.is_vague.push_back(false);
    }
    Bearer& bearer = placed_.people[person];
    if (kSlip * static_cast<float>(uses.size()) >= bearer.in_full) placed_.index.add(person, form.name);
    bearer.add(form, uses, all_);
    for (const std::uint32_t use : uses) result_.verdicts[use].person = placed_.person_of[use] = person;
  }

  // It is nobody's candidate.
  void leave_vague(std::uint32_t use) {
    result_.verdicts[use].person = static_cast<std::uint32_t>(placed_.people.size());
    placed_.people.emplace_back();
    result_.is_vague.push_back(true);
  }

  const NameUses& all_;
  const NameObserver& observer_;
  std::vector<NameForm> forms_;
  Surroundings surroundings_;
  Placement placed_;
  Resolution result_;
};

}  // namespace

Resolution resolve_names(const NameUses& all, const NameObserver& observer) {
  return Resolver(all, observer).run();
}

}  // namespace connote
