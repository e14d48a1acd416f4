#include "annotate/speaker_model.h"

#include <algorithm>
#include <array>
#include <span>

#include "model/head_math.h"
#include "parallel/in_parallel.h"

namespace connote {
namespace {

constexpr std::size_t kHidden = 48;
constexpr int kRounds = 6;
constexpr std::size_t kReach = 4;
constexpr std::size_t kRoles = 2;
constexpr std::size_t kBeliefs = kRoles * (2 * kReach + 1);
constexpr std::size_t kSpeaker = 0;
constexpr std::size_t kAddressee = 1;

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file sets the length.
constexpr float kWeights[] = {
#include "annotate/speaker_weights.inc"
};

// An affine map whose weights start at `offset`. Most of its inputs are zero.
template <std::size_t offset, std::size_t inputs, std::size_t outputs>
struct Map {
  static constexpr std::size_t kEnd = offset + (inputs + 1) * outputs;

  static std::array<float, outputs> apply(std::span<const float, inputs> values) {
    std::array<float, outputs> sums;
    std::copy_n(&kWeights[kEnd - outputs], outputs, sums.begin());
    // They are gathered first, as a branch on each would be mispredicted.
    std::array<std::uint8_t, inputs> positive;
    std::size_t count = 0;
    for (std::size_t input = 0; input < inputs; ++input) {
      positive[count] = input;
      count += values[input] > 0;
    }
    for (const std::size_t input : std::span(positive).first(count)) {
      const float value = values[input];
#pragma GCC unroll 48
      for (std::size_t at = 0; at < outputs; ++at)
        sums[at] += value * kWeights[offset + input * outputs + at];
    }
    return sums;
  }
};

// A map leaves out negative inputs, which is the rectifier between layers.
using OfTurn = Map<0, kEvidenceOfTurn, kHidden>;
using OfEvidence = Map<OfTurn::kEnd, kEvidenceOfCandidate, kHidden>;
using OfBeliefs = Map<OfEvidence::kEnd, kBeliefs, kHidden>;
using Hidden = Map<OfBeliefs::kEnd, kHidden, kHidden / 2>;
using Scores = Map<Hidden::kEnd, kHidden / 2, kRoles>;
static_assert(Scores::kEnd == std::size(kWeights), "Run training/speakers.py.");

struct Option {
  std::uint32_t chain = 0;
  std::array<float, kHidden> own{};
  std::array<float, kRoles> belief{};  // That they are the speaker, and the addressee.
  std::array<float, kRoles> score{};
};
using Options = std::vector<Option>;

Options options_of(const TurnEvidence& turn) {
  const std::array<float, kHidden> shared = OfTurn::apply(std::span(turn.evidence).first<kEvidenceOfTurn>());
  Options options;
  options.reserve(turn.candidates.size());
  for (const Contender& candidate : turn.candidates) {
    Option& option = options.emplace_back(
        candidate.chain, OfEvidence::apply(std::span(candidate.evidence).first<kEvidenceOfCandidate>()));
    std::ranges::transform(option.own, shared, option.own.begin(), std::plus());
  }
  return options;
}

void score(Option& option, std::span<const Options> turns, std::size_t at) {
  std::array<float, kBeliefs> around{};
  for (std::size_t other = at - std::min(at, kReach); other < std::min(turns.size(), at + kReach + 1);
       ++other) {
    const auto same = std::ranges::find(turns[other], option.chain, &Option::chain);
    if (same != turns[other].end()) std::ranges::copy(same->belief, &around[kRoles * (other + kReach - at)]);
  }
  std::array<float, kHidden> sums = OfBeliefs::apply(around);
  std::ranges::transform(sums, option.own, sums.begin(), std::plus());
  option.score = Scores::apply(Hidden::apply(sums));
}

void believe(Options& options) {
  std::vector<float> scores(options.size() + 1);
  for (const std::size_t role : {kSpeaker, kAddressee}) {
    std::ranges::transform(options, scores.begin(), [&](const Option& option) { return option.score[role]; });
    scores.back() = 0;  // That of nobody.
    softmax(scores);
    for (std::size_t at = 0; at < options.size(); ++at) options[at].belief[role] = scores[at];
  }
}

std::optional<std::uint32_t> likeliest(const Options& options, std::size_t role,
                                       std::optional<std::uint32_t> but = {}) {
  std::optional<std::uint32_t> found;
  for (float best = 0; const Option& option : options) {
    if (option.score[role] > best && option.chain != but)
      std::tie(found, best) = std::pair(option.chain, option.score[role]);
  }
  return found;
}

}  // namespace

std::vector<Parties> decide_parties(const CandidateFinder& finder, std::size_t turns) {
  std::vector<Options> all(turns);
  in_parallel(0, turns, [&](std::size_t at) { all[at] = options_of(finder.of_turn(at)); });
  for (int round = 0; round < kRounds; ++round) {
    in_parallel(0, turns, [&](std::size_t at) {
      for (Option& option : all[at]) score(option, all, at);
    });
    in_parallel(0, turns, [&](std::size_t at) { believe(all[at]); });
  }
  std::vector<Parties> parties;
  parties.reserve(turns);
  for (const Options& options : all) {
    const auto speaker = likeliest(options, kSpeaker);
    parties.push_back({speaker, likeliest(options, kAddressee, speaker)});
  }
  return parties;
}

}  // namespace connote
