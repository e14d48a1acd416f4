// Gives the recipe for portrayal all that the program knows of a text before it scores anyone.
//
//     connote-ties MODEL < texts.jsonl
//
// Reads one JSON string a line. Each line of output has the `words` as [start, end] code points, with their
// `lemmas`, `classes`, `forms`, `heads`, `relations` and whether they are in people's `names`; the first
// words of `sentences`; the `mentions` (head word, type, entity); and the `ties` (word, mention's head word,
// kind).

#include <iostream>
#include <nlohmann/json.hpp>

#include "annotate/interpretation.h"
#include "annotate/predications.h"

namespace connote {
namespace {

nlohmann::json describe(const Model& model, const FrameHeads& frames, const Document& document) {
  const Interpretation found(model, document, segment(document.text));
  const Entities entities = gather_entities(found.discourse, found.chains, found.speeches);
  const OffsetIndex offsets(document.text);
  nlohmann::json output;
  for (const char* list : {"words", "lemmas", "classes", "forms", "heads", "relations", "names", "sentences",
                           "mentions", "ties"})
    output[list] = nlohmann::json::array();
  for (const Word& word : found.reading.words) {
    const CodePointSpan span = offsets.code_points(word.span);
    output["words"].push_back({span.begin, span.end});
    output["lemmas"].push_back(word.lemma);
    output["classes"].push_back(word.word_class);
    output["forms"].push_back(word.form);
    output["heads"].push_back(word.head);
    output["relations"].push_back(word.relation);
    output["names"].push_back(word.name == EntityType::person ? 2 - word.starts_name : 0);
  }
  for (const Sentence& sentence : found.reading.sentences)
    output["sentences"].push_back(sentence.words.begin);
  for (const std::uint32_t index : entities.found) {
    const FoundMention& mention = found.mentions[index];
    output["mentions"].push_back({mention.head, mention.type, found.chains.find(index)});
  }
  for (const Tie& tie : Predications(found.discourse, entities, frames).ties)
    output["ties"].push_back({tie.word, tie.mention, tie.kind});
  return output;
}

}  // namespace
}  // namespace connote

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: connote-ties MODEL < texts.jsonl\n";
    return 2;
  }
  const connote::Model model(arguments[1]);
  const connote::FrameHeads frames(arguments[1]);
  for (std::string line; std::getline(std::cin, line);)
    std::cout << connote::describe(model, frames, {.text = nlohmann::json::parse(line)}) << '\n';
}
