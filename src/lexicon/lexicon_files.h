#pragma once

#include <filesystem>
#include <variant>

#include "lexicon/verb_lexicon.h"
#include "lexicon/word_lexicon.h"
#include "lexicon/word_norms.h"

// Each takes what read_word_lexicon does, and throws InputError for an unusable file.
namespace connote {

// A verb lexicon where the file is laid out as one.
using Lexicon = std::variant<VerbLexicon, WordLexicon>;
Lexicon read_lexicon(const std::filesystem::path& path);
const std::vector<std::string>& notes_of(const Lexicon& lexicon);

// Takes the words of any table for verbs.
VerbLexicon read_verb_lexicon(const std::filesystem::path& path);

// Any table with a header, with the numbers in its cells.
LexiconTable read_ratings(const std::filesystem::path& path);

WordNorms read_word_norms(const std::filesystem::path& path);

}  // namespace connote
