#include "text/institution_name.h"

#include <algorithm>

#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {

std::string institution_key(std::string_view name) {
  static const WordSet legal_forms("inc corp corporation ltd llc plc co");
  std::string key = without_accents(fold(name));
  std::erase_if(key, [](char c) { return c == '.' || c == ',' || c == '\'' || c == '"'; });
  std::ranges::replace_if(key, [](char c) { return c == '-' || c == '\n' || c == '\r' || c == '\t'; }, ' ');
  key.erase(std::unique(key.begin(), key.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
            key.end());
  if (key.starts_with("the ")) key.erase(0, 4);
  const std::size_t last = key.rfind(' ');
  if (last != key.npos && legal_forms.contains(std::string_view(key).substr(last + 1))) key.erase(last);
  return key;
}

std::string initials_of(std::string_view key) {
  static const WordSet minor("of the and for on in &");
  std::string initials;
  for (std::size_t begin = 0; begin < key.size();) {
    const std::size_t end = std::min(key.find(' ', begin), key.size());
    if (end > begin && !minor.contains(key.substr(begin, end - begin))) initials += key[begin];
    begin = end + 1;
  }
  return initials.size() > 1 ? initials : "";
}

bool is_acronym(std::string_view name) {
  return name.size() <= 10 && name.find(' ') == name.npos && letter_case(name) == LetterCase::upper;
}

}  // namespace connote
