#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_draft.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

using Line = LexiconLines::Line;

bool is_divider(const Line& line) { return line.text == "%"; }

class LiwcReader {
 public:
  explicit LiwcReader(const LexiconLines& file) : file_(file), draft_(file.source) {}

  WordLexicon read() {
    const auto divider = std::find_if(file_.lines.begin() + 1, file_.lines.end(), is_divider);
    if (divider == file_.lines.end())
      file_.refuse(file_.lines.front(), "no second % closes the list of categories that starts here");
    for (const Line& line : std::span(file_.lines.begin() + 1, divider)) add_category(line);
    for (const Line& line : std::span(divider + 1, file_.lines.end())) add_entry(line);
    return draft_.finish();
  }

 private:
  // "31 posemo (Positive Emotions)" is posemo.
  void add_category(const Line& line) {
    static const Pattern kCategory(R"((\d{1,9})\s+([^(\t]+).*)");
    int number = 0;
    std::string name;
    if (!RE2::FullMatch(line.text, kCategory, &number, &name) || label_key(name).empty())
      file_.refuse(line, "a category needs a number and then a name");
    names_.emplace(number, label_key(name));
    const Category category = {.name = label_key(name), .negatable = false, .convention = Convention::liwc};
    if (!categories_.emplace(number, draft_.category(category)).second)
      file_.refuse(line, "an earlier category has this number");
  }

  // A code is a category's number. "<of>131/125" is 131 before "of" and else 125, and "(2 134)125/464" is 125
  // after a word of those categories and else 464.
  void add_entry(const Line& line) {
    static const std::string kCode = R"((?:<([^>]+)>(\d{1,9})/?|\(([\d ]+)\)(\d{1,9})/?)?(\d{1,9})?)";
    static const Pattern kNextCode(R"([\s,]*)" + kCode);
    static const Pattern kSpacedEntry(R"((\S+(?: +[^\s\d<(]\S*)*))");
    std::string_view codes = line.text;
    std::string entry(codes.substr(0, codes.find('\t')));
    if (entry.size() < codes.size()) {
      codes.remove_prefix(entry.size());
    } else {
      RE2::Consume(&codes, kSpacedEntry, &entry);
    }
    if (codes.empty()) file_.refuse(line, "a word needs the number of a category after it");
    const std::string word = with_named_condition(entry_key(entry));
    std::vector<int> always;
    std::vector<int> otherwise;
    std::vector<std::pair<std::string, int>> phrases;
    while (!codes.empty()) {
      std::string next;
      std::string previous;
      std::optional<int> before_next;
      std::optional<int> after_previous;
      std::optional<int> number;
      RE2::Consume(&codes, kNextCode, &next, &before_next, &previous, &after_previous, &number);
      if (!number && !before_next && previous.empty())
        file_.refuse(line, "only the numbers of categories may follow a word");
      for (const std::string_view one : fields_of(previous))
        phrases.emplace_back(with_named_condition(fmt::format("({}) {}", one, word)), *after_previous);
      if (before_next) phrases.emplace_back(entry_key(fmt::format("{} {}", word, next)), *before_next);
      if (number) (before_next || after_previous ? otherwise : always).push_back(*number);
    }
    for (const int number : otherwise) add(line, word, number);
    for (const int number : always) add(line, word, number);
    for (const auto& [phrase, own] : phrases) {
      add(line, phrase, own);
      for (const int number : always) add(line, phrase, number);
    }
  }

  void add(const Line& line, const std::string& word, int number) {
    const auto category = categories_.find(number);
    if (category == categories_.end())
      file_.refuse(line, fmt::format("category {} is not listed at the top of the file", number));
    draft_.add(word, category->second);
  }

  // "(53) like" is "like" after a word of category 53.
  std::string with_named_condition(const std::string& entry) const {
    static const Pattern kNumbered(R"(\((\d{1,9})\) (.+))");
    int number = 0;
    std::string word;
    if (!RE2::FullMatch(entry, kNumbered, &number, &word) || !names_.contains(number)) return entry;
    return entry_key(fmt::format("(#{}) {}", names_.at(number), word));
  }

  const LexiconLines& file_;
  LexiconDraft draft_;
  std::map<int, std::uint32_t> categories_;
  std::map<int, std::string> names_;
};

}  // namespace

bool is_liwc(const LexiconLines& file) { return !file.lines.empty() && is_divider(file.lines.front()); }

WordLexicon read_liwc(const LexiconLines& file) { return LiwcReader(file).read(); }

}  // namespace connote
