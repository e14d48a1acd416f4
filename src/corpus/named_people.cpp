#include "corpus/named_people.h"

#include <set>

#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

// By word and of any type, as the model may bound or type one name differently in two copies.
struct NameWords {
  std::set<std::string> of_people;
  std::set<std::string> of_all;
};

NameWords name_words(const Corpus& corpus, DocumentId document) {
  NameWords words;
  const CorpusDocument& stored = corpus.document(document);
  for (const PackedAppearance& appearance :
       std::span(corpus.found().appearances).subspan(stored.first_appearance, stored.appearances)) {
    if (!appearance.named) continue;
    for (const std::string_view word : letter_runs(corpus.found().names[appearance.name])) {
      words.of_all.insert(fold(word));
      if (appearance.type == EntityType::person) words.of_people.insert(fold(word));
    }
  }
  return words;
}

}  // namespace

bool name_the_same_people(const Corpus& corpus, DocumentId one, DocumentId other) {
  const NameWords first = name_words(corpus, one);
  const NameWords second = name_words(corpus, other);
  return std::ranges::includes(first.of_all, second.of_people) &&
         std::ranges::includes(second.of_all, first.of_people);
}

}  // namespace connote
