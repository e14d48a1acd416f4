#include "model/windows.h"

#include "model/kernels.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kWindowsInBatch = 2;
// A piece's token type is its word's letter case, plus this if it starts the word, twice if the sentence.
constexpr std::uint8_t kStartType = 4;

class Packer {
 public:
  Packer(std::string_view text, std::span<const Word> words, const WordPieces& vocabulary, std::size_t window)
      : text_(text), words_(words), vocabulary_(vocabulary), capacity_(window - 2) {}

  void add(WordRange sentence) {
    sentence_ = sentence;
    pieces_.clear();
    starts_.assign(1, 0);
    for (std::uint32_t word = sentence.begin; word < sentence.end; ++word) {
      vocabulary_.append(words_[word].folded, pieces_);
      if (pieces_.size() - starts_.back() > kMostPiecesInWord) {
        pieces_.erase(pieces_.begin() + starts_.back() + kMostPiecesInWord - 1, pieces_.end() - 1);
      }
      starts_.push_back(pieces_.size());
    }
    for (WordRange rest = sentence; rest.size() > 0;) {
      if (size_of(rest) > room_) open_window(rest.begin);
      const std::uint32_t end = size_of(rest) > room_ ? cut(rest) : rest.end;
      place({rest.begin, end});
      rest.begin = end;
    }
  }

  std::vector<Batch> take() { return std::move(batches_); }

 private:
  std::size_t start_of(std::uint32_t word) const { return starts_[word - sentence_.begin]; }
  std::size_t size_of(WordRange words) const { return start_of(words.end) - start_of(words.begin); }

  // A sentence too long for a window breaks after its strongest late punctuation.
  std::uint32_t cut(WordRange rest) const {
    std::uint32_t best = rest.begin + 1;
    int best_strength = 0;
    for (std::uint32_t end = best; size_of({rest.begin, end}) <= room_; ++end) {
      const std::string& last = words_[end - 1].folded;
      const bool late = 3 * size_of({rest.begin, end}) > room_;
      const int strength = !late ? 0 : last == ";" || last == ":" ? 2 : last == "," || last == "—" ? 1 : 0;
      if (strength >= best_strength) std::tie(best, best_strength) = std::pair(end, strength);
    }
    return best;
  }

  void open_window(std::uint32_t first_word) {
    if (batches_.empty() || batches_.back().windows.size() == kWindowsInBatch) {
      batches_.push_back({{first_word, first_word}});
      window_row_ = 0;
    } else {
      window_row_ += batches_.back().windows.back().size();
    }
    batches_.back().windows.push_back({{vocabulary_.window_start()}, {vocabulary_.window_end()}});
    room_ = capacity_;
  }

  void place(WordRange stretch) {
    Batch& batch = batches_.back();
    Window& window = batch.windows.back();
    window.pop_back();
    for (std::uint32_t word = stretch.begin; word < stretch.end; ++word) {
      const std::size_t first = window.size();
      const auto type = static_cast<std::uint8_t>(letter_case(words_[word].span.in(text_)));
      for (std::size_t at = start_of(word); at < start_of(word + 1); ++at)
        window.push_back({pieces_[at], type});
      window[first].type += word == stretch.begin ? 2 * kStartType : kStartType;
      batch.rows.emplace_back(window_row_ + first, window_row_ + window.size() - 1);
    }
    window.push_back({vocabulary_.window_end()});
    batch.stretches.push_back(stretch);
    batch.words.end = stretch.end;
    room_ -= size_of(stretch);
  }

  std::string_view text_;
  std::span<const Word> words_;
  const WordPieces& vocabulary_;
  std::size_t capacity_;
  std::vector<Batch> batches_;
  std::size_t room_ = 0;
  std::size_t window_row_ = 0;
  WordRange sentence_;
  std::vector<PieceId> pieces_;
  std::vector<std::size_t> starts_;
};

}  // namespace

void check_fit(const HeadSettings& settings, const EncoderShape& shape, const WordPieces& vocabulary,
               const TensorFile& weights) {
  // Some encoders pad their vocabulary to a round size. A vocab.txt that lacks more than this is cut short.
  constexpr std::size_t kMostUnusedPieces = 128;
  if (settings.window < kMostPiecesInWord + 2 || settings.window > shape.positions ||
      settings.meaning_layer > shape.layers || vocabulary.size() > shape.vocabulary ||
      vocabulary.size() + kMostUnusedPieces < shape.vocabulary) {
    weights.reject("it does not fit heads.json and vocab.txt");
  }
}

std::vector<Batch> pack_windows(std::string_view text, const Reading& reading, const WordPieces& vocabulary,
                                std::size_t window) {
  Packer packer(text, reading.words, vocabulary, window);
  for (const Sentence& sentence : reading.sentences) packer.add(sentence.words);
  return packer.take();
}

Matrix word_states(const Batch& batch, Rows piece_states) {
  Matrix states(batch.rows.size(), piece_states.columns());
  for (std::size_t word = 0; word < batch.rows.size(); ++word) {
    add_scaled(states.row(word), piece_states.row(batch.rows[word].first), 0.5F);
    add_scaled(states.row(word), piece_states.row(batch.rows[word].second), 0.5F);
  }
  return states;
}

}  // namespace connote
