#include "model/text_encoder.h"

#include <gmock/gmock.h>

#include "model/kernels.h"
#include "model/model.h"
#include "scratch.h"

namespace connote {
namespace {

constexpr const char* kModels = CONNOTE_SOURCE_DIR "/models";

Matrix vectors_of(const TextEncoder& encoder, const std::vector<std::string>& texts) {
  const std::vector<SegmentedText> segmented(texts.begin(), texts.end());
  Matrix vectors(texts.size(), encoder.width());
  encoder.encode(segmented, vectors);
  return vectors;
}

TEST(TextEncoder, GivesATextTheSameVectorInAnyCompany) {
  const TextEncoder encoder(kModels);
  std::string long_text;
  for (int sentence = 0; sentence < 100; ++sentence)
    long_text += "The harbour froze over again that winter. ";
  const std::vector<std::string> texts = {"She loved it.", long_text, "", "He hated every minute."};
  const Matrix together = vectors_of(encoder, texts);
  for (std::size_t at = 0; at < texts.size(); ++at) {
    EXPECT_TRUE(std::ranges::equal(together.row(at), vectors_of(encoder, {texts[at]}).row(0))) << at;
  }
  EXPECT_THAT(together.row(2), testing::Each(0));
}

TEST(TextEncoder, AveragesEarlyStatesAndTheMeaningsOfTheWholeLayers) {
  const std::string text = "Maya thanked Derek. He smiled.";
  const TextEncoder encoder(kModels);
  const Matrix vectors = vectors_of(encoder, {text});
  const Scratch whole;
  std::filesystem::copy(kModels, whole.path());
  std::filesystem::remove(whole / "quick.safetensors");
  const Reading reading = Model(whole.path()).read(text, segment(text), {.meanings = Meanings::all_words});
  const float share = 1.0F / reading.words.size();
  std::vector<float> early(384);
  encoder.read_words(SegmentedText(text), [&](std::size_t, auto state) { add_scaled(early, state, share); });
  std::vector<float> meaning(256);
  for (const Word& word : reading.words) add_scaled(meaning, word.meaning, share);
  EXPECT_TRUE(std::ranges::equal(vectors.row(0).first(384), early));
  EXPECT_TRUE(std::ranges::equal(vectors.row(0).subspan(768, 256), meaning));
}

}  // namespace
}  // namespace connote
