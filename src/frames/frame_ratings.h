#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "frames/word_vectors.h"
#include "lexicon/verb_lexicon.h"

namespace connote {

// An entry's rating on one of the dimensions that have a head.
std::optional<float> frame_rating(const VerbLexicon& lexicon, const VerbLexicon::Entry& entry,
                                  FrameDimension dimension);

// The ratings that some verb lexicons give on those dimensions, by lemma.
class FrameRatings {
 public:
  // A verb that is rated again gets its mean. Throws InputError for a rating outside -1 to 1, and for a
  // lexicon with none of the dimensions.
  void add(const Model& model, const VerbLexicon& lexicon);

  bool rates(FrameDimension dimension) const { return ratings_.contains(dimension); }
  std::set<std::string> lemmas() const;

  // In the order of their lemmas. Throws InputError if they are too few or too alike to learn from.
  LabelledVerbs labelled(FrameDimension dimension, const WordVectors& vectors) const;

 private:
  std::map<FrameDimension, std::map<std::string, std::vector<float>>> ratings_;
};

}  // namespace connote
