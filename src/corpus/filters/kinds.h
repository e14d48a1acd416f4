#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/filters/columns.h"

namespace connote {

// The words of a name, or of the phrase that introduces someone unnamed. The last is its noun.
class Phrase {
 public:
  explicit Phrase(std::string_view text);

  // Folded. Both are empty for a bare pronoun, which says nothing of who it is.
  std::string noun() const { return words_.empty() ? "" : words_.back(); }
  const std::string& singular() const { return singular_; }

  // Whether it ends in the words of another, less any article, whatever the number of its noun. A word of
  // that which ends in * stands for all that start so.
  bool ends_in(const Phrase& pattern) const;
  // A quick test that is true of any text whose phrase ends in this one, and of few others.
  bool may_end(std::string_view text) const;

 private:
  std::vector<std::string> words_;
  std::string singular_;
};

// Whether what is given for a column is the path of a file.
bool is_table_of_groups(std::string_view name);

// The column `group` of people, from a table of `group` and `word`. The longest word that fits decides, then
// the first.
StudyColumn groups_column(const Corpus& corpus, const std::filesystem::path& path);

}  // namespace connote
