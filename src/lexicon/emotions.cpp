#include "lexicon/emotions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "connote/error.h"
#include "lexicon/lexicon_draft.h"
#include "text/word_set.h"

namespace connote {
namespace {

// The names that lexicons give each emotion, with its weaker and stronger forms on Plutchik's wheel.
std::optional<std::size_t> emotion_of(std::string_view name) {
  static const std::array<WordSet, kPlutchiksEmotions.size()> names = {
      WordSet("joy happiness happy joyful serenity ecstasy amusement amused"),
      WordSet("sadness sad emo_sad pensiveness grief sorrow"),
      WordSet("trust acceptance admiration"),
      WordSet("disgust disgusted boredom loathing"),
      WordSet("fear afraid anx anxiety emo_anx apprehension terror nervousness"),
      WordSet("anger angry emo_anger annoyance annoyed rage"),
      WordSet("anticipation anticip interest vigilance"),
      WordSet("surprise surprised distraction amazement")};
  const auto found = std::ranges::find_if(names, [&](const WordSet& set) { return set.contains(name); });
  return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

// Empty for one that is not in the scheme.
std::string_view name_in(Emotions scheme, std::size_t emotion) {
  const std::string_view name = kPlutchiksEmotions[emotion];
  if (scheme == Emotions::plutchik) return name;
  if (name == "trust" || name == "anticipation") return "";
  return name == "joy" ? "happiness" : name;
}

}  // namespace

bool is_emotion(std::string_view name) { return emotion_of(name).has_value(); }

WordLexicon gather_emotions(std::span<const WordLexicon> lexicons, Emotions scheme) {
  LexiconDraft draft(lexicons.front().source);
  std::vector<std::string_view> missing;
  bool has_any = false;
  for (std::size_t emotion = 0; emotion < kPlutchiksEmotions.size(); ++emotion) {
    const std::string_view name = name_in(scheme, emotion);
    if (name.empty()) continue;
    std::map<std::string, double> weights;
    for (const WordLexicon& lexicon : lexicons) {
      std::vector<bool> is_shade;
      is_shade.reserve(lexicon.categories.size());
      for (const Category& category : lexicon.categories)
        is_shade.push_back(emotion_of(category.name) == emotion);
      for (const WordLexicon::Entry& entry : lexicon.entries) {
        draft.add(entry.word).inflection = entry.inflection;
        for (const auto& [category, weight] : entry.weights) {
          if (is_shade[category] && weight > 0) weights[entry.word] = std::max(weights[entry.word], weight);
        }
      }
    }
    if (weights.empty()) missing.push_back(name);
    has_any |= !weights.empty();
    for (const auto& [word, weight] : weights) draft.add(word, draft.category({std::string(name)}), weight);
  }
  if (!has_any) {
    throw InputError(fmt::format("{} has none of {}. Name a lexicon of emotions, such as NRC EmoLex.",
                                 lexicons.front().source, fmt::join(missing, ", ")));
  }
  if (!missing.empty()) draft.note(fmt::format("it has no words for {}.", fmt::join(missing, ", ")));
  return draft.finish();
}

}  // namespace connote
