#include "corpus/filters/kinds.h"

#include <fmt/format.h>

#include <ranges>

#include "connote/error.h"
#include "read/lines.h"
#include "read/table.h"
#include "text/inflection.h"
#include "text/unicode.h"
#include "text/word_set.h"
#include "text/wording.h"

namespace connote {
namespace {

std::string singular_of(const std::string& noun) {
  if (noun == "people") return "person";
  if (noun == "children") return "child";
  if (noun == "wives") return "wife";
  if (noun.ends_with("men")) return noun.substr(0, noun.size() - 2) + "an";
  return lemma_of_third_person(noun).value_or(noun);
}

bool fits(std::string_view word, std::string_view pattern) {
  return pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1)) : word == pattern;
}

struct GroupWord {
  std::string group;
  std::string text;
  Phrase phrase;
  bool used = false;
};

std::vector<GroupWord> read_group_words(const std::filesystem::path& path) {
  const TextTable table = read_table(path);
  const std::size_t group = table.column({"group"});
  const std::size_t word = table.column({"word", "words", "pattern"});
  std::vector<GroupWord> words;
  for (const TextTable::Row& row : table.rows) {
    if (row.cells[group].empty() || row.cells[word].empty())
      throw InputError(table.place(row) + ": give both a group and a word for its members.");
    for (const auto part : std::views::split(row.cells[word], '|')) {
      const std::string text = squeeze(std::string_view(part.begin(), part.end()));
      if (!text.empty()) words.push_back({squeeze(row.cells[group]), text, Phrase(text)});
    }
  }
  std::ranges::stable_sort(words, std::greater(),
                           [](const GroupWord& one) { return std::ranges::count(one.text, ' '); });
  return words;
}

}  // namespace

Phrase::Phrase(std::string_view text) {
  static const WordSet articles("a an the");
  static const WordSet pronouns(
      "i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself "
      "she her hers herself "
      "it its itself they them their theirs themselves this that these those who");
  const std::string folded = fold(squeeze(text));
  if (pronouns.contains(folded)) return;
  for (const auto word : std::views::split(folded, ' ')) words_.emplace_back(word.begin(), word.end());
  if (words_.size() > 1 && articles.contains(words_[0])) words_.erase(words_.begin());
  if (!words_.empty()) singular_ = singular_of(words_.back());
}

bool Phrase::ends_in(const Phrase& pattern) const {
  const std::vector<std::string>& wanted = pattern.words_;
  if (wanted.empty() || wanted.size() > words_.size()) return false;
  return (singular_ == pattern.singular_ || fits(words_.back(), wanted.back())) &&
         std::equal(wanted.rbegin() + 1, wanted.rend(), words_.rbegin() + 1,
                    [](const std::string& one, const std::string& word) { return fits(word, one); });
}

bool Phrase::may_end(std::string_view text) const {
  if (words_.empty()) return false;
  const std::string_view last = text.substr(text.find_last_of(" \t\r\n") + 1);
  const auto is_ascii = [](unsigned char letter) { return letter < 128; };
  return last.empty() || words_.back() == "*" || (last[0] | ' ') == (words_.back()[0] | ' ') ||
         !std::ranges::all_of(last, is_ascii);
}

bool is_table_of_groups(std::string_view name) {
  return is_one_of(fold(std::filesystem::path(name).extension().string()), {".csv", ".tsv", ".xlsx"});
}

StudyColumn groups_column(const Corpus& corpus, const std::filesystem::path& path) {
  std::vector<GroupWord> words = read_group_words(path);
  StudyColumn column = {.name = "group", .scope = ColumnScope::person, .takes_unnamed = true};
  column.values = column_of(corpus.identities(), [&](const Identity& one) -> std::string {
    if (one.type != EntityType::person) return "";
    const Phrase phrase(one.name);
    const auto found =
        std::ranges::find_if(words, [&](const GroupWord& word) { return phrase.ends_in(word.phrase); });
    if (found == words.end()) return "";
    found->used = true;
    return found->group;
  });
  std::erase_if(words, [](const GroupWord& word) { return word.used; });
  if (!words.empty())
    column.notes.push_back(fmt::format("In {}, nobody is called {}.", path.string(),
                                       listed(column_of(words, &GroupWord::text))));
  return column;
}

}  // namespace connote
