#include "read/boilerplate/evidence.h"

#include <algorithm>
#include <unordered_map>

#include "read/boilerplate/repeats.h"
#include "read/boilerplate/topic.h"

namespace connote {
namespace {

using Stretch = SentenceEvidence::Stretch;

// Sums over a sentence, a paragraph or a document.
struct Counts {
  float words = 0;
  float capitalised = 0;
  float in_capitals = 0;
  float quoted = 0;
  float unfinished = 0;
  float echoed = 0;    // In a sentence that the document has twice, as galleries have captions.
  float repeated = 0;  // Times the level of its uses.
  float telling = 0;
  float shared = 0;

  void operator+=(const Counts& more) {
    for (const auto field :
         {&Counts::words, &Counts::capitalised, &Counts::in_capitals, &Counts::quoted, &Counts::unfinished,
          &Counts::echoed, &Counts::repeated, &Counts::telling, &Counts::shared})
      this->*field += more.*field;
  }
};

float share(double part, double whole) { return whole > 0 ? static_cast<float>(part / whole) : -1; }

template <typename... Values>
auto floats(Values... values) {
  return std::array{static_cast<float>(values)...};
}

class Gatherer {
 public:
  Gatherer(const Outline& outline, std::string_view outlet, std::span<const std::uint64_t> repeats)
      : outline_(outline), topic_(outline), paragraphs_(outline.paragraphs.size()) {
    std::vector<std::uint64_t> keys;
    std::unordered_map<std::uint64_t, int> uses;
    for (const Outline::Sentence& sentence : outline.sentences) {
      ++uses[keys.emplace_back(sentence_key(outlet, sentence.text))];
      repeats_.push_back(sentence.is_quoted ? Repeat() : repeat_of(keys.back(), repeats));
    }
    for (std::size_t at = 0; at < keys.size(); ++at) {
      above_.push_back(all_.words);
      sentences_.push_back(count(at, uses[keys[at]] > 1));
      paragraphs_[outline.sentences[at].paragraph] += sentences_.back();
      all_ += sentences_.back();
    }
  }

  SentenceEvidence of(std::size_t at) const {
    const Repeat own = repeats_[at];
    return {repetition(at), form(at), stretches(at),
            own.uses >= 2 && own.share >= 4 && own.apart == 3 && (own.at_edge == 3 || own.off_topic == 3)};
  }

 private:
  Counts count(std::size_t at, bool is_echoed) const {
    const Outline::Sentence& sentence = outline_.sentences[at];
    const auto words = static_cast<float>(sentence.words);
    Counts counts = {.words = words,
                     .quoted = sentence.is_quoted ? words : 0,
                     .unfinished = is_finished(sentence.text) ? 0 : words,
                     .echoed = is_echoed ? words : 0,
                     .repeated = words * static_cast<float>(repeats_[at].uses),
                     .telling = static_cast<float>(topic_.overlap(at).words),
                     .shared = static_cast<float>(topic_.overlap(at).shared)};
    for (std::uint32_t token = sentence.tokens.begin; token < sentence.tokens.end; ++token) {
      const std::string_view word = outline_.tokens[token];
      if (!is_capital(word.front())) continue;
      ++counts.capitalised;
      if (std::ranges::none_of(word, is_small_letter)) ++counts.in_capitals;
    }
    return counts;
  }

  // Beyond either end of the document, a paragraph is empty. One before the first wraps round to there.
  Counts counts_of(std::size_t paragraph) const {
    return paragraph < paragraphs_.size() ? paragraphs_[paragraph] : Counts();
  }
  Stretch stretch_of(std::size_t paragraph) const {
    if (paragraph >= paragraphs_.size()) return {};
    return {outline_.paragraphs[paragraph].begin, outline_.paragraphs[paragraph].end};
  }
  float ending_of(std::size_t paragraph) const {
    if (paragraph >= paragraphs_.size()) return -1;
    const std::string_view text = outline_.paragraphs[paragraph].text;
    if (text.ends_with(':')) return 0;
    if (!is_finished(text)) return 1;
    return text.ends_with('?') ? 2 : 3;
  }

  decltype(SentenceEvidence::repetition) repetition(std::size_t at) const {
    const std::size_t paragraph = outline_.sentences[at].paragraph;
    const auto level = [&](std::size_t of) {
      return counts_of(of).repeated / std::max(counts_of(of).words, 1.F);
    };
    const Repeat own = repeats_[at];
    return floats(own.uses, own.share, own.at_edge, own.apart, own.off_topic, level(paragraph),
                  level(paragraph - 1), level(paragraph + 1), repeats_[stretch_of(paragraph).end - 1].uses);
  }

  decltype(SentenceEvidence::form) form(std::size_t at) const {
    const std::size_t paragraph = outline_.sentences[at].paragraph;
    const auto [begin, end] = stretch_of(paragraph);
    const Counts& own = sentences_[at];
    const Counts& around = paragraphs_[paragraph];
    const Counts before = counts_of(paragraph - 1);
    const Counts after = counts_of(paragraph + 1);
    const Topic::Overlap& overlap = topic_.overlap(at);
    return floats(
        own.words, share(own.capitalised, own.words), share(own.in_capitals, own.words), own.quoted > 0,
        own.unfinished > 0, own.echoed > 0, share(own.shared, own.telling), own.telling - own.shared,
        overlap.names - overlap.shared_names, share(overlap.shared_names, overlap.names),
        overlap.names_subject, at - begin, end - at, above_[at], all_.words - above_[at] - own.words,
        share(above_[at], all_.words), paragraph, paragraphs_.size() - paragraph, around.words, end - begin,
        ending_of(paragraph), share(around.capitalised, around.words), share(around.quoted, around.words),
        share(around.unfinished, around.words), share(around.echoed, around.words),
        share(around.shared, around.telling), before.words, ending_of(paragraph - 1),
        ending_of(paragraph - 2), share(before.shared, before.telling),
        share(before.capitalised, before.words), after.words, ending_of(paragraph + 1),
        ending_of(paragraph + 2), share(after.shared, after.telling), share(after.capitalised, after.words),
        share(after.quoted, after.words), all_.words,
        share(all_.words, static_cast<double>(paragraphs_.size())), share(all_.unfinished, all_.words),
        share(all_.in_capitals, all_.words), share(all_.shared, all_.telling));
  }

  decltype(SentenceEvidence::stretches) stretches(std::size_t at) const {
    const std::size_t paragraph = outline_.sentences[at].paragraph;
    const auto [begin, end] = stretch_of(paragraph);
    const std::size_t all = sentences_.size();
    return {{{at, at + 1},
             {at - std::min<std::size_t>(at, 1), at},
             {at + 1, std::min(at + 2, all)},
             {begin, end},
             {begin, begin + 1},
             {end - 1, end},
             {begin, at},
             {at + 1, end},
             stretch_of(paragraph - 1),
             stretch_of(paragraph + 1),
             stretch_of(paragraph - 2),
             stretch_of(paragraph + 2),
             {0, at},
             {at + 1, all}}};
  }

  const Outline& outline_;
  Topic topic_;
  std::vector<Repeat> repeats_;
  std::vector<float> above_;  // The words before each sentence.
  std::vector<Counts> sentences_;
  std::vector<Counts> paragraphs_;
  Counts all_;
};

}  // namespace

std::vector<SentenceEvidence> gather_evidence(const Outline& outline, std::string_view outlet,
                                              std::span<const std::uint64_t> repeats) {
  const Gatherer gatherer(outline, outlet, repeats);
  std::vector<SentenceEvidence> evidence(outline.sentences.size());
  for (std::size_t at = 0; at < evidence.size(); ++at) evidence[at] = gatherer.of(at);
  return evidence;
}

}  // namespace connote
