#include "frames/rated_sentences.h"

#include <fmt/format.h>

#include <algorithm>

#include "connote/error.h"
#include "frames/frame_ratings.h"
#include "text/inflection.h"

namespace connote {
namespace {

RatedSentence locate(const Model& model, const std::string& entry, const std::string& sentence,
                     const std::string& place) {
  const std::string lemma = lemma_of_entry(model, entry);
  const std::string verb = lemma.substr(0, lemma.find(' '));
  std::vector<std::string> forms = inflections(verb);
  forms.push_back(verb);
  std::vector<ContextWord> words = context_words(model, {.text = sentence});
  std::erase_if(words, [&](const ContextWord& word) {
    return word.lemma != verb && std::ranges::count(forms, word.form) == 0;
  });
  if (words.empty()) throw InputError(fmt::format("{}: the sentence has no form of \"{}\".", place, verb));
  const auto found = std::ranges::find_if(words, &ContextWord::is_verb);
  return {lemma, (found == words.end() ? words.front() : *found).meaning};
}

}  // namespace

std::vector<RatedSentence> rated_sentences(const Model& model, LexiconTable table,
                                           std::vector<std::string>& notes) {
  const auto verbs = table.find_column({"verb"});
  const auto sentences = table.find_column({"sentence", "text"});
  if (!verbs || !sentences)
    throw InputError(table.source + ": ratings of sentences need columns named verb and sentence.");
  // With each pair of verb and sentence as an entry, the table is a verb lexicon.
  std::map<std::string, RatedSentence> located;
  for (LexiconTable::Row& row : table.rows) {
    const std::string verb = entry_key(row.cells[*verbs].text);
    if (verb.empty()) throw InputError(row.place + ": the verb is missing.");
    const std::string& sentence = row.cells[*sentences].text;
    const std::string& entry = row.cells[*verbs].text = entry_key(fmt::format("{}: {}", verb, sentence));
    if (!located.contains(entry)) located[entry] = locate(model, verb, sentence, row.place);
    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(*sentences));
  }
  table.header.erase(table.header.begin() + static_cast<std::ptrdiff_t>(*sentences));
  const VerbLexicon lexicon(table);
  std::ranges::copy(lexicon.notes(), std::back_inserter(notes));
  std::vector<RatedSentence> rated;
  for (const auto& [entry, sentence] : located) {
    const VerbLexicon::Entry* found = lexicon.find(entry);
    if (found == nullptr) continue;
    rated.push_back(sentence);
    for (const FrameDimension dimension : kFrameDimensions) {
      if (const auto rating = frame_rating(lexicon, *found, dimension))
        rated.back().signs[dimension] = sign_of(*rating);
    }
  }
  return rated;
}

}  // namespace connote
