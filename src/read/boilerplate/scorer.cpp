#include "read/boilerplate/scorer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "read/boilerplate/evidence.h"
#include "read/boilerplate/wording.h"

namespace connote {
namespace {

// In hundredths: that a sentence is boilerplate, and then for each reason that wording shows.
using Scores = std::array<float, 6>;

struct CueWeights {
  char kind;
  const char* first;
  const char* second;
  std::array<std::int16_t, std::tuple_size_v<Scores>> weights;
};

// A split's lower child follows it. A leaf has no `higher`, and its `value` is its score.
struct Node {
  std::uint8_t input;
  std::uint8_t higher;  // How far on the higher child is.
  float value;
};

#include "read/boilerplate/weights.inc"

// Most cues have no weights, and an open table that is mostly empty tells so in one step.
class CueTable {
 public:
  CueTable() {
    for (const CueWeights& cue : kCues) {
      const std::uint64_t key = WordingCue{cue.kind, Term(cue.first), Term(cue.second)}.key();
      slots_[place_of(key)] = {key, &cue};
    }
  }

  const CueWeights* find(const WordingCue& cue) const { return slots_[place_of(cue.key())].second; }

 private:
  static constexpr std::size_t kSlots = std::bit_ceil(3 * std::size(kCues));

  std::size_t place_of(std::uint64_t key) const {
    std::size_t place = key >> (64 - std::countr_zero(kSlots));
    while (slots_[place].second && slots_[place].first != key) place = (place + 1) % kSlots;
    return place;
  }

  std::vector<std::pair<std::uint64_t, const CueWeights*>> slots_{kSlots};
};

std::vector<Scores> score_wording(const Outline& outline) {
  static const CueTable kTable;
  std::vector<Scores> scores(outline.sentences.size(), kBiases);
  std::vector<WordingCue> cues;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    find_cues(outline, at, cues);
    for (const WordingCue& cue : cues) {
      const CueWeights* known = kTable.find(cue);
      for (std::size_t score = 0; known && score < known->weights.size(); ++score)
        scores[at][score] += cue.strength * static_cast<float>(known->weights[score]);
    }
  }
  return scores;
}

// The mean chance, by wording alone, that a token of some sentences is boilerplate.
class Chances {
 public:
  Chances(const Outline& outline, std::span<const Scores> scores) {
    for (std::size_t at = 0; at < scores.size(); ++at) {
      const double tokens = outline.sentences[at].tokens.size();
      tokens_.push_back(tokens_.back() + tokens);
      sums_.push_back(sums_.back() + tokens / (1 + std::exp(-scores[at][0] / 100.)));
    }
  }

  float of(SentenceEvidence::Stretch stretch) const {
    const auto [begin, end] = stretch;
    return begin < end ? static_cast<float>((sums_[end] - sums_[begin]) / (tokens_[end] - tokens_[begin]))
                       : -1;
  }

 private:
  std::vector<double> tokens_ = {0};
  std::vector<double> sums_ = {0};
};

bool is_boilerplate(const SentenceEvidence& evidence, const Chances& chances) {
  std::array<float, kInputs> inputs{};
  static_assert(kInputs == sizeof evidence.repetition / sizeof(float) + sizeof evidence.form / sizeof(float) +
                               std::tuple_size_v<decltype(evidence.stretches)>);
  auto* next = std::ranges::copy(evidence.repetition, inputs.data()).out;
  next = std::ranges::copy(evidence.form, next).out;
  for (const SentenceEvidence::Stretch stretch : evidence.stretches) *next++ = chances.of(stretch);
  float score = kPrior;
  for (const std::uint16_t root : kRoots) {
    const Node* node = &kNodes[root];
    while (node->higher != 0) node += inputs[node->input] <= node->value ? 1 : node->higher;
    score += node->value;
  }
  return score > 0;
}

// The sentences of a paragraph that go together share the reason that suits them best.
void share_reasons(const Outline& outline, std::span<const Scores> wording, Verdicts& verdicts) {
  for (const Outline::Paragraph& paragraph : outline.paragraphs) {
    const auto is_worded = [&](std::size_t at) {
      return verdicts[at] && verdicts[at] != BoilerplateReason::repeated;
    };
    for (std::size_t begin = paragraph.begin, end = begin; begin < paragraph.end; begin = ++end) {
      Scores sums{};
      for (; end < paragraph.end && verdicts[end]; ++end) {
        if (is_worded(end)) std::ranges::transform(sums, wording[end], sums.begin(), std::plus());
      }
      if (sums == Scores()) continue;
      const auto best = std::max_element(sums.begin() + 1, sums.end()) - (sums.begin() + 1);
      std::ranges::fill(std::span(verdicts).subspan(begin, end - begin),
                        static_cast<BoilerplateReason>(best));
    }
  }
}

}  // namespace

Verdicts judge(const Outline& outline, std::string_view outlet, std::span<const std::uint64_t> repeats) {
  const std::vector<Scores> wording = score_wording(outline);
  const Chances chances(outline, wording);
  std::vector<SentenceEvidence> evidence = gather_evidence(outline, outlet, repeats);
  Verdicts verdicts(evidence.size());
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Outline::Sentence& sentence = outline.sentences[at];
    // A quotation goes only as a part of a caption or the like.
    const bool is_protected =
        sentence.is_spoken || (sentence.is_quoted && !verdicts[outline.paragraphs[sentence.paragraph].begin]);
    if (is_protected || !(evidence[at].is_standing_note || is_boilerplate(evidence[at], chances))) continue;
    const bool is_repeated = std::exchange(evidence[at].repetition, {}).front() > 0;
    verdicts[at] = is_repeated && !is_boilerplate(evidence[at], chances) ? BoilerplateReason::repeated
                                                                         : BoilerplateReason::furniture;
  }
  share_reasons(outline, wording, verdicts);
  // A text that is all of a piece, such as a headline in capitals, is what the user brought.
  if (std::ranges::all_of(verdicts, &Verdicts::value_type::has_value))
    verdicts.assign(verdicts.size(), std::nullopt);
  return verdicts;
}

}  // namespace connote
