#include "induction/corpus_words.h"

#include <unordered_map>

#include "induction/vocabulary.h"
#include "model/kernels.h"
#include "model/text_encoder.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

using DocumentWords = std::unordered_map<std::string, CorpusWord>;

// They are half of any text, so the slightest score of theirs would outweigh the words that matter.
bool is_function_word(std::string_view word) {
  static const WordSet words(
      "a an the this that these those some any each every either neither both all no not n't nor and or but "
      "if as "
      "than because while although though whether so i me my mine myself you your yours yourself yourselves "
      "he him his "
      "himself she her hers herself it its itself we us our ours ourselves they them their theirs themselves "
      "who "
      "whom whose which what when where why how there here be am is are was were been being have has had "
      "having do "
      "does did can could may might must shall should will would ca wo sha ai 's 'm 're 've 'd 'll of in on "
      "at to for "
      "from by with about into onto upon over under between among through during before after since until up "
      "down "
      "out off");
  return words.contains(word);
}

void add_uses(CorpusWord& word, std::size_t count, bool without_capital, std::span<const float> states) {
  word.count += count;
  word.without_capital = word.without_capital || without_capital;
  word.states.resize(states.size());
  add_scaled(word.states, states);
}

std::vector<bool> words_asked_about(const SourceText& text) {
  std::vector<bool> asked(text.segmentation.words.size());
  for (const Portion& portion : text.portions) {
    for (const Stretch& stretch : portion.stretches) {
      std::fill(asked.begin() + stretch.words.begin, asked.begin() + stretch.words.end, true);
    }
  }
  return asked;
}

DocumentWords read_words(const SourceText& source, const TextEncoder* encoder) {
  const SegmentedText text(source.document.text, source.segmentation);
  const std::vector<bool> asked = words_asked_about(source);
  std::vector<bool> starts(asked.size());
  for (const Sentence& sentence : text.segmentation.sentences) starts[sentence.words.begin] = true;
  DocumentWords words;
  const auto add = [&](std::size_t at, std::span<const float> state) {
    const std::string& word = text.words[at];
    if (!asked[at] || is_function_word(word) || !is_lexical(word)) return;
    const bool capitalised =
        letter_case(text.segmentation.words[at].in(text.text)) == LetterCase::capitalised;
    if (!capitalised || starts[at]) add_uses(words[word], 1, !capitalised, state);
  };
  if (encoder) encoder->read_words(text, add);
  for (std::size_t at = 0; !encoder && at < asked.size(); ++at) add(at, {});
  return words;
}

}  // namespace

CorpusWords corpus_words(TextSource& texts, const TextEncoder* encoder) {
  CorpusWords all;
  texts.read([&](const SourceText& text) -> std::function<void()> {
    return [&all, words = read_words(text, encoder)] {
      for (const auto& [spelling, uses] : words) {
        CorpusWord& word = all[spelling];
        add_uses(word, uses.count, uses.without_capital, uses.states);
        ++word.documents;
      }
    };
  });
  std::erase_if(all, [](const auto& word) { return !word.second.without_capital; });
  return all;
}

}  // namespace connote
