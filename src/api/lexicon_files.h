#pragma once

#include <filesystem>

#include "lexicon/lexicon_table.h"
#include "lexicon/verb_lexicon.h"
#include "lexicon/word_norms.h"

// Each reads any kind of table that read_table does, and throws InputError for an unusable one.
namespace connote {

LexiconTable read_lexicon_table(const std::filesystem::path& path);

// A folder stands for Rashkin et al.'s full_frame_info.txt in it.
VerbLexicon read_verb_lexicon(const std::filesystem::path& path);

// A table of four columns may go without a header, as NRC VAD does: word, valence, arousal, dominance.
WordNorms read_word_norms(const std::filesystem::path& path);

}  // namespace connote
