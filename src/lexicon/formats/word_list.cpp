#include <fmt/format.h>

#include <algorithm>

#include "connote/error.h"
#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_draft.h"
#include "lexicon/score_columns.h"
#include "read/format.h"
#include "read/table.h"

namespace connote {
namespace {

// "good   0.410   true", as a terminal shows a table. Empty cells leave no trace there.
bool is_aligned_row(std::string_view line) {
  const std::size_t gap = line.find("  ");
  return gap != std::string_view::npos &&
         std::ranges::any_of(fields_of(line.substr(gap)),
                             [](std::string_view field) { return parse_number(field).has_value(); });
}

}  // namespace

bool is_word_list(const LexiconLines& file) {
  return file.mostly([](std::string_view line) {
    const std::vector<std::string_view> fields = fields_of(line);
    return line.find_first_of("\t,;|") == std::string_view::npos &&
           (fields.size() == 1 || !parse_number(fields.back()));
  });
}

std::string list_name(std::string_view file) {
  constexpr std::string_view kEnding = "_words";
  std::string name = label_key(without_extensions(std::filesystem::path(file).filename()));
  if (name.ends_with(kEnding)) name.resize(name.size() - kEnding.size());
  return name.empty() ? "listed" : name;
}

WordLexicon read_word_list(const LexiconLines& file) {
  constexpr std::size_t kMostWords = 10;
  if (file.mostly(is_aligned_row)) {
    throw InputError(fmt::format(
        "{}: its columns are lined up with spaces, and cannot be told apart. Save it as a .csv or .tsv file.",
        file.source));
  }
  LexiconDraft draft(file.source);
  const std::uint32_t category = draft.category({list_name(file.source)});
  for (const LexiconLines::Line& line : file.lines) {
    std::string_view word = line.text;
    if (word.size() > 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
    if (&line == &file.lines.front() && names_entries(word)) {
      draft.note(fmt::format("its first line, \"{}\", is taken for a header.", word));
      continue;
    }
    if (word.find('\t') != std::string_view::npos || fields_of(word).size() > kMostWords)
      file.refuse(line, "the other lines have one word or phrase each, and this has more");
    draft.add(entry_key(word), category);
  }
  return draft.finish();
}

}  // namespace connote
