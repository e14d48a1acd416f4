#pragma once

#include "corpus/corpus.h"
#include "report/answer.h"

// The blind sample of `validate`, with a sheet for each coder in the study's folder `codes`.

namespace connote {

// Each coder's `name`, with how many `items` their sheet has and how many are `coded`.
Json coders_json(const Corpus& corpus);

// A coder's `questions` and `items`. A new coder gets a blank sheet of the items that the others have or, if
// they are the first, of a new sample.
Json sheet_json(const Corpus& corpus, const std::string& coder, std::size_t size);

// Writes a coder's answer to one question on one item. Throws InputError if it is none of the choices.
void record_code(const Corpus& corpus, const std::string& coder, const std::string& item,
                 const std::string& question, const std::string& code);

// The table of `validate --codes`, over the sheets that hold any code.
Answer agreement(const Corpus& corpus);

}  // namespace connote
