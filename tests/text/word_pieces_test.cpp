#include "text/word_pieces.h"

#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "scratch.h"

namespace connote {
namespace {

std::vector<PieceId> pieces_of(const WordPieces& vocabulary, std::string_view word) {
  std::vector<PieceId> pieces;
  vocabulary.append(word, pieces);
  return pieces;
}

TEST(WordPieces, AreThoseOfHuggingFace) {
  const WordPieces vocabulary(CONNOTE_SOURCE_DIR "/models/vocab.txt");
  std::ifstream cases(CONNOTE_SOURCE_DIR "/tests/fixtures/word-pieces.jsonl");
  std::size_t count = 0;
  for (std::string line; std::getline(cases, line); ++count) {
    auto [word, expected] = nlohmann::json::parse(line).get<std::pair<std::string, std::vector<PieceId>>>();
    if (expected.empty()) expected = {vocabulary.unknown()};
    EXPECT_EQ(pieces_of(vocabulary, word), expected) << line;
  }
  EXPECT_GT(count, 50U);
}

TEST(WordPieces, KeepEarlierPiecesWhenAWordIsUnknown) {
  const Scratch scratch;
  const WordPieces vocabulary(scratch.write("vocab.txt", "[SEP]\r\n[CLS]\r\n[UNK]\r\nun\r\n##do\r\n"));
  std::vector<PieceId> pieces = {vocabulary.window_start()};
  for (const char* word : {"Undo", "undone", "[SEP]"}) vocabulary.append(word, pieces);
  pieces.push_back(vocabulary.window_end());
  const PieceId unknown{2};
  EXPECT_EQ(pieces, (std::vector{PieceId{1}, PieceId{3}, PieceId{4}, unknown, unknown, unknown, unknown,
                                 PieceId{0}}));
}

TEST(WordPieces, RefuseAMissingOrForeignVocabulary) {
  const Scratch scratch;
  EXPECT_THROW(WordPieces(scratch / "none.txt"), InputError);
  EXPECT_THROW(WordPieces(scratch.write("vocab.txt", "<s>\n</s>\n")), InputError);
}

}  // namespace
}  // namespace connote
