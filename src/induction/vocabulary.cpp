#include "induction/vocabulary.h"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "lexicon/lexicon_table.h"
#include "read/text_file.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kMostDimensions = 16'384;
// Squares of such values can be summed in a float.
constexpr double kLargestValue = 1e15;

bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; }

void split_fields(std::string_view line, std::vector<std::string_view>& fields) {
  fields.clear();
  for (auto at = line.begin(); (at = std::find_if_not(at, line.end(), is_blank)) != line.end();) {
    const auto end = std::find_if(at, line.end(), is_blank);
    fields.emplace_back(at, end);
    at = end;
  }
}

template <typename Number>
std::optional<Number> number_in(std::string_view field) {
  Number value{};
  const auto [stop, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  return error == std::errc() && stop == field.data() + field.size() ? std::optional(value) : std::nullopt;
}

class VectorReader {
 public:
  VectorReader(const std::filesystem::path& path, const VectorChoice& choice)
      : text_(InputFile{path}), choice_(choice), unsettled_seeds_(choice.seeds) {}

  Vocabulary read() {
    bool after_return = false;
    for (std::string_view line; !is_done() && !(line = text_.peek_line()).empty(); text_.skip(line.size())) {
      if (!std::exchange(after_return, line.ends_with('\r')) || line != "\n") ++line_;
      split_fields(line, fields_);
      if (!fields_.empty() && (result_.width > 0 || !take_first_line())) take_line();
    }
    const std::string& name = text_.file().name;
    if (lines_ == 0) throw InputError(fmt::format("{} holds no word vectors.", name));
    if (!is_done() && lines_ < promised_) {
      throw InputError(fmt::format("{} is cut short: its first line promises {} words, and it has {}.", name,
                                   promised_, lines_));
    }
    if (is_full() && (unread_ > 0 || !text_.peek(1).empty())) {
      result_.notes.push_back(fmt::format(
          "Only the first {} words of {} are scored. ⟨max-words 0⟩ takes all.", choice_.most, name));
    }
    if (unusable_ > 0) {
      result_.notes.push_back(fmt::format(
          "{}: entries left out as punctuation, numbers, markup or vectors of zeros: {}.", name, unusable_));
    }
    return std::move(result_);
  }

 private:
  struct Kept {
    std::size_t row = 0;
    bool lower_case = false;
  };

  bool is_full() const { return choice_.most > 0 && kept_.size() >= choice_.most; }
  bool is_done() const { return is_full() && unsettled_seeds_.empty(); }

  [[noreturn]] void fail(std::string_view reason) const {
    throw InputError(
        fmt::format("{}, line {}: {}. A file of vectors has a word and its numbers on each line, "
                    "with spaces between them.",
                    text_.file().name, line_, reason));
  }

  // Returns whether it is word2vec's count of words and dimensions.
  bool take_first_line() {
    const auto count = number_in<std::size_t>(fields_[0]);
    const auto width = fields_.size() == 2 && count ? number_in<std::size_t>(fields_[1]) : std::nullopt;
    result_.width = width.value_or(fields_.size() - 1);
    if (result_.width < 2 || result_.width > kMostDimensions) {
      fail(fmt::format("a vector must have from 2 to {} numbers", kMostDimensions));
    }
    promised_ = width ? *count : 0;
    return width.has_value();
  }

  // Some of GloVe's entries have spaces in them, so the numbers are counted from the end.
  void take_line() {
    ++lines_;
    const std::size_t width = result_.width;
    if (fields_.size() <= width)
      fail(fmt::format("it has {} numbers, and not {}", fields_.size() - 1, width));
    const std::string_view last = fields_[fields_.size() - width - 1];
    if (fields_.size() > width + 1 && last.find('.') != last.npos && number_in<double>(last)) {
      fail(fmt::format("it has more than {} numbers", width));
    }
    const std::string_view spelling(fields_[0].begin(), last.end());
    const std::string word = entry_key(spelling);
    const bool is_seed = choice_.seeds.contains(word);
    if (!is_seed && choice_.wanted && !choice_.wanted(word)) return;
    const bool lower_case = fold(spelling) == spelling;
    const auto known = kept_.find(word);
    if (known != kept_.end() && (known->second.lower_case || !lower_case)) return;
    if (known == kept_.end() && !is_seed && is_full()) {
      ++unread_;
      return;
    }
    if (!take_numbers() || !(is_seed || is_lexical(word))) {
      ++unusable_;
      return;
    }
    Kept& kept = kept_.emplace(word, Kept{kept_.size()}).first->second;
    kept.lower_case = lower_case;
    if (kept.row == result_.words.size()) result_.words.push_back(word);
    result_.values.resize(result_.words.size() * width);
    std::ranges::copy(vector_, &result_.values[kept.row * width]);
    if (lower_case) unsettled_seeds_.erase(word);
  }

  // Returns whether the vector has a direction.
  bool take_numbers() {
    vector_.clear();
    for (const std::string_view field : std::span(fields_).last(result_.width)) {
      const auto value = number_in<double>(field);
      if (!value || !(std::abs(*value) <= kLargestValue)) {
        fail(fmt::format("\"{:.40}\" is no usable number", field));
      }
      vector_.push_back(static_cast<float>(*value));
    }
    return std::ranges::any_of(vector_, [](float value) { return std::abs(value) > 1 / kLargestValue; });
  }

  TextStream text_;
  const VectorChoice& choice_;
  std::set<std::string> unsettled_seeds_;
  std::unordered_map<std::string, Kept> kept_;
  std::vector<std::string_view> fields_;
  std::vector<float> vector_;
  Vocabulary result_;
  std::size_t line_ = 0;
  std::size_t lines_ = 0;  // Those with a vector.
  std::size_t promised_ = 0;
  std::size_t unread_ = 0;
  std::size_t unusable_ = 0;
};

}  // namespace

bool is_lexical(std::string_view token) {
  if (token.find_first_of("*<>") != token.npos) return false;
  for (std::int32_t at = 0; at < std::ssize(token);) {
    UChar32 letter = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions)
    U8_NEXT(token.data(), at, static_cast<std::int32_t>(token.size()), letter);
    if (u_isalpha(letter) || u_hasBinaryProperty(letter, UCHAR_EMOJI_PRESENTATION)) return true;
  }
  return false;
}

Vocabulary read_vector_file(const std::filesystem::path& path, const VectorChoice& choice) {
  return VectorReader(path, choice).read();
}

}  // namespace connote
