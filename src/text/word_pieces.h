#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace connote {

// A line of vocab.txt, counted from 0.
enum class PieceId : std::uint32_t {};

// Splits words into the pieces of an uncased BERT vocabulary, as Hugging Face's BertTokenizer does.
class WordPieces {
 public:
  // Throws InputError if the file is missing or lacks [UNK], [CLS] or [SEP].
  explicit WordPieces(const std::filesystem::path& vocabulary_file);

  // Appends at least one piece for a word of valid UTF-8. A word that spells "[SEP]" is ordinary text.
  void append(std::string_view word, std::vector<PieceId>& pieces) const;

  PieceId window_start() const { return window_start_; }  // [CLS]
  PieceId window_end() const { return window_end_; }      // [SEP]
  PieceId unknown() const { return unknown_; }            // [UNK]
  std::size_t size() const;

 private:
  struct Vocabulary;

  void append_run(std::string_view run, std::vector<PieceId>& pieces) const;

  std::shared_ptr<const Vocabulary> vocabulary_;
  PieceId window_start_;
  PieceId window_end_;
  PieceId unknown_;
};

}  // namespace connote
