#include "read/boilerplate/wording.h"

#include <algorithm>
#include <cmath>

#include "text/folded_words.h"

namespace connote {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// Punctuation is its own shape. `is_joined` is for a word with no space before it, as in "Photo/Lee".
Term shape_of(std::string_view word, bool is_joined) {
  if (!has_letter_or_digit(word)) return word;
  if (word.size() > 3 && word.find('@') != std::string_view::npos)
    return Term(word[0] == '@' ? "<handle>" : "<email>");
  if (word.size() > 6 &&
      (word.find("//") != std::string_view::npos || word.find(".co") != std::string_view::npos))
    return Term("<address>");
  if (is_digit(word[0])) {
    if (word.find(':') != std::string_view::npos) return Term("<time>");
    return Term(word.size() == 4 && std::ranges::all_of(word, is_digit) ? "<year>" : "<number>");
  }
  static constexpr Term kShapes[][2] = {{{"<small>"}, {"<+small>"}},
                                        {{"<name>"}, {"<+name>"}},
                                        {{"<capitals>"}, {"<+capitals>"}},
                                        {{"<run>"}, {"<+run>"}}};
  const std::string_view rest = word.substr(1);
  if (std::ranges::none_of(rest, is_capital)) return kShapes[is_capital(word[0]) ? 1 : 0][is_joined];
  return kShapes[std::ranges::none_of(rest, is_small_letter) ? 2 : 3][is_joined];
}

struct Token {
  Term word;
  Term shape;
};

Token token_at(const Outline& outline, std::uint32_t at) {
  const std::string_view word = outline.tokens[at];
  const Term shape = shape_of(word, at > 0 && outline.tokens[at - 1].end() == word.begin());
  const bool is_wordless =
      is_digit(word[0]) || shape.text == "<address>" || shape.text == "<handle>" || shape.text == "<email>";
  return {is_wordless ? shape : Term(word), shape};
}

// `kinds` names the cues: the outer word, both words, both shapes, and the outer word with the inner shape.
void add_end(const Token& outer, const Token& inner, std::string_view kinds, std::vector<WordingCue>& cues) {
  cues.push_back({kinds[0], outer.word});
  cues.push_back({kinds[1], outer.word, inner.word});
  cues.push_back({kinds[2], outer.shape, inner.shape});
  cues.push_back({kinds[3], outer.word, inner.shape});
}

}  // namespace

void find_cues(const Outline& outline, std::size_t sentence, std::vector<WordingCue>& cues) {
  cues.clear();
  const WordRange range = outline.sentences[sentence].tokens;
  const float strength = 2 / std::sqrt(static_cast<float>(range.size() + 3));
  Token before;
  for (std::uint32_t at = range.begin; at < range.end; ++at) {
    const Token token = token_at(outline, at);
    cues.push_back({'w', token.word, {}, strength});
    if (at > range.begin) {
      cues.push_back({'p', before.word, token.word, strength});
      cues.push_back({'s', before.shape, token.shape, strength / 2});
      if (token.shape.text == "<name>") cues.push_back({'n', before.word, {}, strength});
    }
    before = token;
  }
  const bool is_one = range.size() == 1;
  add_end(token_at(outline, range.begin), is_one ? Token() : token_at(outline, range.begin + 1), "abcd",
          cues);
  add_end(before, is_one ? Token() : token_at(outline, range.end - 2), "zyxv", cues);
}

}  // namespace connote
