#include "text/words.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

bool is_blank(UChar32 c) {
  return c <= ' ' || (c >= 0x7F && (u_isUWhiteSpace(c) || u_iscntrl(c) || c == 0xFFFC));
}
bool is_mark(UChar32 c) { return c >= 0x300 && (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0; }
bool is_letter(UChar32 c) { return c != u'ʼ' && u_isalpha(c); }
bool is_alphanumeric(UChar32 c) { return c < 0x80 ? is_ascii_alphanumeric(c) : is_letter(c) || u_isdigit(c); }
bool is_apostrophe(UChar32 c) { return c == '\'' || c == u'’' || c == u'ʼ'; }
bool is_joiner(UChar32 c) { return c == 0xAD || c == 0x200C || c == 0x200D || c == 0x2060; }

bool is_abbreviation(std::string_view word) {
  static const WordSet always(
      "jr sr esq inc corp ltd co bros dept univ ave blvd rd etc vs v approx cf viz al vol pp jan feb apr jun "
      "jul aug sep sept oct nov dec calif fla ariz colo conn ga kan ky md mich minn mo mont neb nev okla "
      "tenn va vt wis wyo ala ind ft mt ph.d");
  static const WordSet capitalised("mass ill wash ore pa la ark del mar");
  const std::string folded = fold(word);
  if (is_short_title(folded) || always.contains(folded)) return true;
  if (capitalised.contains(folded)) return letter_case(word) == LetterCase::capitalised;
  // The last letter of "U.S." or "p.m.".
  return word.size() >= 3 && word[word.size() - 2] == '.' && is_letter(word.back());
}

// A quick test that "cannot", "gonna", "wanna" and "gotta" pass, in any letter case.
bool may_be_fused(std::string_view word) {
  return word.size() >= 5 && (word[2] | ' ') == (word[3] | ' ') && word.size() <= 6;
}

// The length in bytes of the clitic that ends a word: "n't" of "didn't", "not" of "cannot".
std::size_t clitic_size(std::string_view word) {
  if (!may_be_fused(word) && std::ranges::all_of(word, is_ascii_alphanumeric)) return 0;
  const std::string folded = fold(word);
  if (folded == "cannot") return 3;
  if (folded == "gonna" || folded == "wanna" || folded == "gotta") return 2;
  constexpr std::array<std::string_view, 7> kClitics = {"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"};
  for (const std::string_view clitic : kClitics) {
    if (folded.size() <= clitic.size() || !folded.ends_with(clitic)) continue;
    std::size_t begin = word.size();
    U8_BACK_N_UNSAFE(word, begin, clitic.size());
    return word.size() - begin;
  }
  return 0;
}

class Scanner {
 public:
  Scanner(std::string_view text, ByteSpan part, std::vector<ByteSpan>& words)
      : text_(text.substr(0, part.end)), at_(part.begin), words_(words) {}

  void run() {
    for (take_plain_words(); at_ < text_.size(); take_plain_words()) {
      const UChar32 first = peek(at_);
      const std::uint32_t begin = at_;
      at_ = next(at_);
      if (is_blank(first)) continue;
      if (is_alphanumeric(first) || ((first == '#' || first == '@') && is_letter(peek(at_)))) {
        word(begin);
      } else {
        symbol(begin, first);
      }
    }
  }

 private:
  UChar32 peek(std::uint32_t at) const {
    UChar32 c = 0;
    if (at < text_.size()) U8_NEXT_UNSAFE(text_, at, c);
    return c;
  }
  std::uint32_t next(std::uint32_t at) const {
    U8_FWD_1_UNSAFE(text_, at);
    return at;
  }
  std::string_view since(std::uint32_t begin) const { return text_.substr(begin, at_ - begin); }

  // Most words are ASCII letters and digits with a space after them, and need none of the rules below.
  void take_plain_words() {
    for (std::uint32_t end = at_; end < text_.size(); at_ = ++end) {
      while (end < text_.size() && is_ascii_alphanumeric(text_[end])) ++end;
      if (end == text_.size() || text_[end] != ' ' || may_be_fused({text_.data() + at_, end - at_})) return;
      if (end > at_) words_.push_back({at_, end});
    }
  }

  void symbol(std::uint32_t begin, UChar32 first) {
    const bool exclaims = first == '!' || first == '?';
    const bool repeats = first < 0x80 && std::string_view(".-*=_`'").find(first) != std::string_view::npos;
    for (UChar32 c = peek(at_); is_mark(c) || (repeats && c == first) || (exclaims && (c == '!' || c == '?'));
         c = peek(at_)) {
      at_ = next(at_);
    }
    words_.push_back({begin, at_});
  }

  void word(std::uint32_t begin) {
    for (UChar32 previous = peek(begin); at_ < text_.size(); at_ = next(at_)) {
      const UChar32 c = peek(at_);
      if (!is_alphanumeric(c) && !is_mark(c) && !joins(since(begin), previous, c)) break;
      previous = c;
    }
    if (text_.substr(at_).starts_with("://") || since(begin).starts_with("www.")) {
      address();
    } else if (peek(at_) == '.' && peek(at_ + 1) != '.' && takes_full_stop(begin)) {
      ++at_;
    }
    const auto clitic = static_cast<std::uint32_t>(clitic_size(since(begin)));
    words_.push_back({begin, at_ - clitic});
    if (clitic > 0) words_.push_back({at_ - clitic, at_});
  }

  // Whether the character `c` at the cursor lies inside a word that has run as far as `word`.
  bool joins(std::string_view word, UChar32 previous, UChar32 c) const {
    static const WordSet prefixes(
        "e x non anti co pre re ex post mid semi multi pro sub inter un de counter neo ultra mis");
    if (c == ' ') return false;
    const UChar32 following = peek(next(at_));
    if (c == '*') return following == '*' || (is_letter(following) && u_islower(following));
    if (!is_alphanumeric(following)) return false;
    if (is_joiner(c) || c == '_' || c == '@') return true;
    if (is_apostrophe(c)) return is_letter(following);
    if (c == ',' || c == ':' || c == '/') return u_isdigit(previous) && u_isdigit(following);
    if (c == '&') return u_isupper(previous) && u_isupper(following);
    if (c == '-') return word.size() < 8 && u_islower(following) && prefixes.contains(fold(word));
    if (c != '.') return false;
    if (u_isdigit(following)) return u_isdigit(previous);
    // "Babe.net" and "U.S" are words, "left.She" and "Mr.Smith" are not.
    return u_islower(following) || (is_letter(previous) && !is_letter(peek(next(next(at_)))));
  }

  bool takes_full_stop(std::uint32_t begin) const {
    const std::string_view word = since(begin);
    if (word.size() > 12) return false;
    if (next(begin) == at_ && word != "I" && u_isupper(peek(begin))) return true;
    if (word == "No") return peek(at_ + 1) == ' ' && u_isdigit(peek(at_ + 2));
    return is_abbreviation(word);
  }

  void address() {
    const std::uint32_t least = at_;
    while (at_ < text_.size() && peek(at_) < 0x7F && !is_blank(peek(at_)) && text_[at_] != '"') ++at_;
    while (at_ > least && std::string_view(".,;:!?)]>'").find(text_[at_ - 1]) != std::string_view::npos)
      --at_;
  }

  std::string_view text_;
  std::uint32_t at_;
  std::vector<ByteSpan>& words_;
};

}  // namespace

bool is_short_title(std::string_view word) {
  static const WordSet titles(
      "mr mrs ms mx messrs mme mlle dr drs prof sen sens rep reps gov pres gen lt col maj capt cpt sgt cpl "
      "pvt "
      "pfc adm cmdr brig det insp supt rev fr hon st atty amb sec");
  return titles.contains(word);
}

std::uint32_t count_words(std::string_view text) {
  std::uint32_t words = 0;
  bool in_word = false;
  for (std::size_t at = 0; at < text.size();) {
    UChar32 character = 0;
    U8_NEXT_UNSAFE(text, at, character);
    const bool is_space = character <= ' ' || (character >= 0x80 && u_isUWhiteSpace(character));
    words += !is_space && !in_word;
    in_word = !is_space;
  }
  return words;
}

void split_words(std::string_view text, ByteSpan part, std::vector<ByteSpan>& words) {
  Scanner(text, part, words).run();
}

}  // namespace connote
