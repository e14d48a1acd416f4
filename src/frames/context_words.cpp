#include "frames/context_words.h"

#include "model/model.h"

namespace connote {
namespace {

void add_phrases(std::span<const Word> words, std::span<ContextWord> contexts) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (contexts[at].is_verb) contexts[at].phrases = {contexts[at].lemma};
  }
  for (const Word& word : words) {
    ContextWord& head = contexts[word.head];
    if (word.relation == Relation::compound_prt && head.is_verb) head.phrases[0] += ' ' + word.folded;
  }
  for (const Word& word : words) {
    const Word& noun = words[word.head];
    ContextWord& head = contexts[noun.head];
    if (word.relation == Relation::case_marker && noun.relation == Relation::obl && head.is_verb) {
      head.phrases.push_back(head.phrases[0] + ' ' + word.folded);
    }
  }
}

}  // namespace

std::vector<ContextWord> context_words(const Model& model, const Document& document) {
  std::vector<ByteSpan> parts = {{0, static_cast<std::uint32_t>(document.text.size())}};
  if (document.passages) {
    parts.clear();
    for (const Passage& passage : *document.passages) parts.push_back(passage.span);
  }
  Reading reading = model.read(document.text, segment(document.text, parts),
                               {.people = false, .meanings = Meanings::all_words});
  std::vector<ContextWord> contexts;
  contexts.reserve(reading.words.size());
  for (Word& word : reading.words) {
    contexts.push_back({word.span,
                        word.folded,
                        word.lemma,
                        word.word_class == WordClass::verb,
                        word.name.has_value(),
                        {},
                        std::move(word.meaning)});
  }
  add_phrases(reading.words, contexts);
  return contexts;
}

}  // namespace connote
