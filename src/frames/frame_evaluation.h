#pragma once

#include <span>
#include <string>
#include <vector>

#include "frames/rated_sentences.h"
#include "frames/word_vectors.h"
#include "stats/classification.h"

namespace connote {

// One row of Field et al.'s Table 2, 3 or 4.
struct Trial {
  int table = 0;
  FrameDimension dimension{};
  std::string level;
  std::vector<Prediction> predictions;
  std::vector<Prediction> majority;  // Of the commonest training class for everything. Empty in Table 4.
};

struct VerbSplit {
  LabelledVerbs train;
  LabelledVerbs dev;
  LabelledVerbs test;
};

// Ten seeded ways to split the verbs into thirds.
std::vector<VerbSplit> seeded_thirds(const LabelledVerbs& verbs);

// Table 2: each test verb is labelled from its mean vector (`type`), and by a vote of its uses (`token`).
std::vector<Trial> held_out_verbs(const PolarityFitter& fitter, FrameDimension dimension,
                                  std::span<const VerbSplit> splits, const WordVectors& vectors);

// Table 3: the rated sentences of test verbs are labelled from the verb's mean vector (`verb`), from its
// vector there (`sentence`), and by a head that is fitted to the other verbs' sentences
// (`sentence_training`).
std::vector<Trial> held_out_sentences(const PolarityFitter& fitter, FrameDimension dimension,
                                      const VerbSplit& split, std::span<const RatedSentence> sentences);

// Someone whose power people rated after reading some documents, with what those documents give.
struct RankedEntity {
  std::size_t entity = 0;
  double rated = 0;
  double by_heads = 0;
  double by_lexicon = 0;
  double mentions = 0;
};

// Table 4: whether each score orders two entities of one step as they were rated. A tied score is wrong.
std::vector<Trial> ranked_pairs(std::span<const std::vector<RankedEntity>> steps);

}  // namespace connote
