#include "lexicon/word_norms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "connote/error.h"

namespace connote {

WordNorms::WordNorms(const LexiconTable& table) {
  const auto column = [&](std::initializer_list<std::string_view> names) {
    if (const auto found = table.find_column(names)) return *found;
    throw InputError(fmt::format(
        "{}: word norms need columns named word, valence, arousal and dominance. Its columns are: {}",
        table.source, fmt::join(table.header, ", ")));
  };
  const std::array columns = {column({"valence", "v_mean_sum", "val", "v"}),
                              column({"arousal", "a_mean_sum", "arou", "a"}),
                              column({"dominance", "d_mean_sum", "dom", "d"})};
  const auto without_sense = [](std::string_view word) { return entry_key(word.substr(0, word.find('('))); };
  words = rated_rows(table, column({"word", "words", "term", "lemma"}), columns, without_sense, notes);
}

}  // namespace connote
