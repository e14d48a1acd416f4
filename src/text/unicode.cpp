#include "text/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace connote {
namespace {

bool is_ascii(std::string_view word) {
  return std::ranges::all_of(word, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::string fold(std::string_view word) {
  std::string folded;
  if (is_ascii(word)) {
    folded = word;
    for (char& letter : folded) {
      if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return folded;
  }
  return icu::UnicodeString::fromUTF8(word)
      .foldCase()
      .findAndReplace(u'’', u'\'')
      .findAndReplace(u'ʼ', u'\'')
      .toUTF8String(folded);
}

std::string composed(std::string word) {
  if (is_ascii(word)) return word;
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString letters =
      icu::Normalizer2::getNFCInstance(status)->normalize(icu::UnicodeString::fromUTF8(word), status);
  word.clear();
  return letters.toUTF8String(word);
}

std::string without_accents(std::string word) {
  if (is_ascii(word)) return word;
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString letters =
      icu::Normalizer2::getNFKDInstance(status)->normalize(icu::UnicodeString::fromUTF8(word), status);
  for (std::int32_t at = letters.length() - 1; at >= 0; --at) {
    if (ublock_getCode(letters[at]) == UBLOCK_COMBINING_DIACRITICAL_MARKS) letters.remove(at, 1);
  }
  word.clear();
  return letters.toUTF8String(word);
}

LetterCase letter_case(std::string_view word) {
  int upper = 0;
  int lower = 0;
  bool starts_upper = false;
  for (std::size_t at = 0; at < word.size();) {
    UChar32 letter = 0;
    U8_NEXT_UNSAFE(word, at, letter);
    if (u_isupper(letter)) {
      starts_upper |= upper + lower == 0;
      ++upper;
    } else if (u_islower(letter)) {
      ++lower;
    }
  }
  if (upper + lower == 0) return LetterCase::none;
  if (upper > 1 && lower == 0) return LetterCase::upper;
  return starts_upper ? LetterCase::capitalised : LetterCase::lower;
}

}  // namespace connote
