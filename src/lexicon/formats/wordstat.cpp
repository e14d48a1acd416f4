#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_draft.h"
#include "read/pattern.h"

// WordStat's .cat file, as Loughran and McDonald's: each category's name, and below it lines like "ABANDON
// (1)".
namespace connote {
namespace {

const Pattern& entry_line() {
  static const Pattern kEntry(R"((.+?) \(1\))");
  return kEntry;
}

}  // namespace

bool is_wordstat(const LexiconLines& file) {
  return file.mostly([](std::string_view line) { return RE2::FullMatch(line, entry_line()); }) &&
         !RE2::FullMatch(file.lines.front().text, entry_line());
}

WordLexicon read_wordstat(const LexiconLines& file) {
  LexiconDraft draft(file.source);
  std::string category;
  for (const LexiconLines::Line& line : file.lines) {
    std::string_view word;
    if (!RE2::FullMatch(line.text, entry_line(), &word)) {
      category = label_key(line.text);
      if (category.empty()) file.refuse(line, "a line needs a category's name, or a word and (1)");
    } else if (word.starts_with('@')) {
      file.refuse(line, "WordStat's rules are not followed");
    } else {
      draft.add(entry_key(word), draft.category({.name = category, .negatable = false}));
    }
  }
  return draft.finish();
}

}  // namespace connote
