#include "text/word_pieces.h"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <fstream>
#include <ranges>
#include <string>

#include "connote/error.h"

namespace connote {
namespace {

constexpr std::size_t kLongestRun = 100;  // In code points. BERT gives [UNK] for anything longer.
constexpr std::string_view kContinuation = "##";

struct SpellingHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view spelling) const { return boost::hash_value(spelling); }
};
using PieceMap = boost::unordered_flat_map<std::string, PieceId, SpellingHash, std::equal_to<>>;

bool is_ascii_alphanumeric(UChar32 letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9');
}

bool is_dropped(UChar32 letter) {
  if (letter == '\t' || letter == '\n' || letter == '\r') return false;
  return letter == 0xFFFD || (U_GET_GC_MASK(letter) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK)) != 0;
}

bool is_ideograph(UChar32 letter) {
  constexpr std::pair<UChar32, UChar32> kBlocks[] = {
      {0x3400, 0x4DBF},   {0x4E00, 0x9FFF},   {0xF900, 0xFAFF},  {0x20000, 0x2A6DF},
      {0x2A700, 0x2B81F}, {0x2B920, 0x2CEAF}, {0x2F800, 0x2FA1F}};
  return std::ranges::any_of(kBlocks,
                             [&](auto block) { return block.first <= letter && letter <= block.second; });
}

bool stands_alone(UChar32 letter) {
  if (letter < 0x80) return !is_ascii_alphanumeric(letter);
  return u_ispunct(letter) || is_ideograph(letter);
}

// Lower case without accents or control characters, with spaces around punctuation and ideographs.
std::string normalise(std::string_view word) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString letters =
      icu::Normalizer2::getNFDInstance(status)->normalize(icu::UnicodeString::fromUTF8(word), status);
  icu::UnicodeString runs;
  for (std::int32_t at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    const UChar32 letter = letters.char32At(at);
    if (is_dropped(letter) || u_charType(letter) == U_NON_SPACING_MARK) continue;
    if (u_isUWhiteSpace(letter)) {
      runs.append(u' ');
    } else if (stands_alone(letter)) {
      runs.append(u' ').append(letter).append(u' ');
    } else {
      runs.append(u_tolower(letter));
    }
  }
  std::string result;
  return runs.toUTF8String(result);
}

std::size_t count_code_points(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

}  // namespace

struct WordPieces::Vocabulary {
  PieceMap starts;
  PieceMap continuations;  // Without their "##".
  std::size_t size = 0;
  std::size_t longest = 0;  // In bytes.
};

WordPieces::WordPieces(const std::filesystem::path& vocabulary_file) {
  auto vocabulary = std::make_shared<Vocabulary>();
  std::ifstream file(vocabulary_file);
  for (std::string line; std::getline(file, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const auto id = static_cast<PieceId>(vocabulary->size++);
    vocabulary->longest = std::max(vocabulary->longest, line.size());
    if (line.starts_with(kContinuation)) {
      vocabulary->continuations[line.substr(kContinuation.size())] = id;
    } else {
      vocabulary->starts[line] = id;
    }
  }
  const auto marker = [&](std::string_view name) {
    const auto found = vocabulary->starts.find(name);
    if (found != vocabulary->starts.end()) return found->second;
    throw InputError(fmt::format("{} is missing or has no line {}. Restore the model's vocabulary.",
                                 vocabulary_file.string(), name));
  };
  window_start_ = marker("[CLS]");
  window_end_ = marker("[SEP]");
  unknown_ = marker("[UNK]");
  vocabulary_ = std::move(vocabulary);
}

std::size_t WordPieces::size() const { return vocabulary_->size; }

void WordPieces::append(std::string_view word, std::vector<PieceId>& pieces) const {
  const std::size_t before = pieces.size();
  if (word.size() == 1 && word[0] > ' ' && word[0] <= '~' && stands_alone(word[0])) {
    append_run(word, pieces);
  } else if (std::ranges::all_of(word, is_ascii_alphanumeric)) {
    std::string lower(word);
    for (char& letter : lower) letter |= 'a' - 'A';  // Digits have that bit already.
    append_run(lower, pieces);
  } else {
    const std::string runs = normalise(word);
    for (const auto run : std::views::split(runs, ' ')) append_run({run.begin(), run.end()}, pieces);
  }
  if (pieces.size() == before) pieces.push_back(unknown_);
}

// Takes the longest piece that fits, again and again. If any part has none, the whole run is unknown.
void WordPieces::append_run(std::string_view run, std::vector<PieceId>& pieces) const {
  if (run.size() > kLongestRun && count_code_points(run) > kLongestRun) return pieces.push_back(unknown_);
  const std::size_t before = pieces.size();
  for (const PieceMap* known = &vocabulary_->starts; !run.empty(); known = &vocabulary_->continuations) {
    std::size_t length = std::min(run.size(), vocabulary_->longest);
    auto found = known->find(run.substr(0, length));
    while (found == known->end() && --length > 0) found = known->find(run.substr(0, length));
    if (found == known->end()) {
      pieces.resize(before);
      return pieces.push_back(unknown_);
    }
    pieces.push_back(found->second);
    run.remove_prefix(length);
  }
}

}  // namespace connote
