#include "model/word_tagger.h"

#include <utility>

#include "model/head_math.h"
#include "text/person_name.h"

namespace connote {
namespace {

// The outputs come in this order, and the lemma rules last.
constexpr std::size_t kWordClasses = kWordClassNames.size();
constexpr std::size_t kForms = static_cast<std::size_t>(Form::possessive) + 1;
constexpr std::size_t kNameTags =
    1 + 2 * kEntityTypeNames.size();                               // None, then the start and inside of each.
constexpr std::size_t kMentionTags = 1 + kEntityTypeNames.size();  // They only serve training.

}  // namespace

WordTagger::WordTagger(const TensorFile& file, std::size_t width, Lemmatiser lemmatiser)
    : lemmatiser_(std::move(lemmatiser)),
      tags_(head_layer(file, "tags", width,
                       kWordClasses + kForms + kNameTags + kMentionTags + lemmatiser_.rules())) {}

void WordTagger::tag(std::string_view text, Rows states, std::span<Word> words) const {
  const Matrix scores = tags_.apply(states);
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::span<const float> rest = scores.row(at);
    const auto next = [&](std::size_t count) {
      return best_of(std::exchange(rest, rest.subspan(count)).first(count));
    };
    Word& word = words[at];
    word.word_class = static_cast<WordClass>(next(kWordClasses));
    word.form = static_cast<Form>(next(kForms));
    if (const std::size_t tag = next(kNameTags); tag > 0) {
      const Word* before = at > 0 && words[at - 1].sentence == word.sentence ? &words[at - 1] : nullptr;
      const bool after_particle = before && before->name == EntityType::person && is_particle(before->folded);
      word.starts_name = (tag % 2 == 1 && !after_particle) || !before || !before->name;
      word.name = word.starts_name ? static_cast<EntityType>((tag - 1) / 2) : before->name;
    }
    word.lemma = word.word_class == WordClass::proper_noun
                     ? std::string(word.span.in(text))
                     : lemmatiser_.lemma_of(word, rest.subspan(kMentionTags));
  }
}

}  // namespace connote
