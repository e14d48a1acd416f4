#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/lexicon_table.h"
#include "lexicon/verb_lexicon.h"
#include "lexicon/word_lexicon.h"
#include "read/input_file.h"

// Each format's test and reader. Readers throw InputError, with its number, for a malformed line.
namespace connote {

// The lines of a text file that are neither blank nor comments.
struct LexiconLines {
  struct Line {
    std::size_t number = 0;
    std::string text;  // Trimmed.
  };

  // It has none if the file is a spreadsheet, JSON or Parquet.
  explicit LexiconLines(const InputFile& file);

  // "FILE, line N", to begin a message.
  std::string place(const Line& line) const;
  [[noreturn]] void refuse(const Line& line, std::string_view reason) const;
  // Whether over half of them pass.
  bool mostly(bool (*test)(std::string_view)) const;

  std::string source;
  std::vector<Line> lines;
};

// The parts of a line between its spaces and tabs.
std::vector<std::string_view> fields_of(std::string_view line);

bool is_liwc(const LexiconLines& file);
WordLexicon read_liwc(const LexiconLines& file);

bool is_mpqa(const LexiconLines& file);
WordLexicon read_mpqa(const LexiconLines& file);

bool is_wordstat(const LexiconLines& file);
WordLexicon read_wordstat(const LexiconLines& file);

// A word on each line, as Hu and Liu's are. The file's name is that of the one category.
bool is_word_list(const LexiconLines& file);
WordLexicon read_word_list(const LexiconLines& file);
std::string list_name(std::string_view file);

// Any table that read_table takes, or one with spaces between its columns. One without a header gets the
// names of its layout: AFINN's, VADER's or one of the NRC's.
LexiconTable read_lexicon_table(const InputFile& file, const LexiconLines& lines);

bool is_inquirer(const LexiconTable& table);
WordLexicon read_inquirer(const LexiconTable& table);

// A column for each category, or a row for each word and category.
WordLexicon read_scored_words(const LexiconTable& table);

// The verbs in all their forms, with a category for each measure and participant.
WordLexicon words_of(const VerbLexicon& verbs);

}  // namespace connote
