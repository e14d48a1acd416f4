#include "frames/frame_ratings.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>
#include <ranges>

#include "connote/error.h"

namespace connote {
namespace {

constexpr std::size_t kFewestVerbs = 15;

}  // namespace

std::optional<float> frame_rating(const VerbLexicon& lexicon, const VerbLexicon::Entry& entry,
                                  FrameDimension dimension) {
  const std::string_view name = name_of(dimension);
  const auto measure = lexicon.find_measure(name.substr(0, name.find('_')));
  if (!measure) return std::nullopt;
  const Rating& rating = entry.ratings[*measure];
  const std::optional<float> value =
      dimension == FrameDimension::sentiment_theme ? rating.patient : rating.agent;
  if (value && std::abs(*value) > 1) {
    throw InputError(fmt::format("{}: {} is {} for \"{}\". Rescale the ratings to run from -1 to 1.",
                                 lexicon.source(), name, *value, entry.verb));
  }
  return value;
}

void FrameRatings::add(const Model& model, const VerbLexicon& lexicon) {
  const std::vector<VerbLexicon::Entry>& entries = lexicon.entries();
  std::vector<std::string> lemmas(entries.size());
  tbb::parallel_for(std::size_t{0}, entries.size(),
                    [&](std::size_t at) { lemmas[at] = lemma_of_entry(model, entries[at].verb); });
  bool any = false;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    for (const FrameDimension dimension : kFrameDimensions) {
      const std::optional<float> rating = frame_rating(lexicon, entries[at], dimension);
      if (rating) ratings_[dimension][lemmas[at]].push_back(*rating);
      any = any || rating;
    }
  }
  if (!any) {
    throw InputError(lexicon.source() +
                     ": no column is named power, agency, sentiment_agent or sentiment_theme.");
  }
}

std::set<std::string> FrameRatings::lemmas() const {
  std::set<std::string> lemmas;
  for (const auto& verbs : ratings_ | std::views::values) {
    for (const std::string& lemma : verbs | std::views::keys) lemmas.insert(lemma);
  }
  return lemmas;
}

LabelledVerbs FrameRatings::labelled(FrameDimension dimension, const WordVectors& vectors) const {
  LabelledVerbs verbs;
  std::set<Sign> signs;
  if (rates(dimension)) {
    for (const auto& [lemma, ratings] : ratings_.at(dimension)) {
      const float mean = std::reduce(ratings.begin(), ratings.end()) / static_cast<float>(ratings.size());
      signs.insert(verbs.emplace_back(LabelledVerb{lemma, sign_of(mean), vectors.verb(lemma).mean()}).sign);
    }
  }
  if (verbs.size() < kFewestVerbs || signs.size() < 2) {
    throw InputError(
        fmt::format("Learning {} takes at least {} rated verbs, not all of one sign. There are {}.",
                    name_of(dimension), kFewestVerbs, verbs.size()));
  }
  return verbs;
}

}  // namespace connote
