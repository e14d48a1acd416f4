#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "read/duplicates.h"
#include "read/language.h"

namespace connote {
namespace {

using testing::ElementsAre;
using Words = std::vector<std::string>;
constexpr auto kStays = std::nullopt;

// Words whose frequencies follow Zipf's law, as those of any two long works do.
Words random_words(std::size_t count, unsigned seed) {
  std::mt19937 random(seed);
  Words words(count);
  for (std::string& word : words)
    word = "w" + std::to_string(std::lround(std::pow(5000.0, random() / 4294967296.0)));
  return words;
}

std::string joined(const Words& words) {
  std::string text;
  for (const std::string& word : words) text += word + ' ';
  return text;
}

struct Entry {
  std::string text;
  std::string date;
  std::string id;
  std::string group;
};

std::vector<std::optional<std::size_t>> copies_among(std::vector<Entry> entries) {
  std::vector<SignedDocument> documents;
  for (Entry& entry : entries) {
    entry.text = duplicate_signature(entry.text);
    documents.push_back({entry.id, entry.date, entry.text, entry.group});
  }
  return find_copies(documents);
}

TEST(FindCopies, KeepsTheEarliestThenTheFirstById) {
  const std::string text = joined(random_words(400, 1));
  EXPECT_THAT(
      copies_among(
          {{text, "", "a"}, {text, "2020-02-01", "b"}, {text, "2020-01-01", "d"}, {text, "2020-01-01", "c"}}),
      ElementsAre(3, 3, 3, kStays));
  EXPECT_THAT(copies_among({{text, "", "a", "Vox"}, {text, "", "b", "Post"}, {text, "", "c", "Vox"}}),
              ElementsAre(kStays, kStays, 0));
}

TEST(FindCopies, FindsEveryLightlyEditedCopyAndNothingElse) {
  constexpr unsigned kArticles = 300;
  std::vector<Entry> entries;
  std::vector<std::optional<std::size_t>> expected;
  for (unsigned seed = 0; seed < kArticles; ++seed) {
    Words words = random_words(500, seed);
    entries.push_back({joined(words), "2020-01-01"});
    words[100] = words[300] = "edited";
    entries.push_back({"From the WIRE: " + joined(words), "2020-01-02"});
    expected.insert(expected.end(), {kStays, 2 * seed});
  }
  EXPECT_EQ(copies_among(entries), expected);
}

TEST(FindCopies, NeedsBothTheWordCountsAndTheSequences) {
  EXPECT_THAT(copies_among({{joined(random_words(100'000, 1))}, {joined(random_words(100'000, 2))}}),
              ElementsAre(kStays, kStays));
  const std::string article = joined(random_words(300, 1));
  EXPECT_THAT(copies_among({{article}, {article + joined(Words(25, "correction"))}}),
              ElementsAre(kStays, kStays));
}

TEST(FindCopies, SetsAShortTextAsideOnlyForTheSameWords) {
  EXPECT_THAT(
      copies_among({{"Maya shoved Derek."}, {"Derek shoved Maya."}, {"MAYA shoved Derek"}, {"?"}, {"!"}}),
      ElementsAre(kStays, kStays, 0, kStays, kStays));
}

TEST(IsNonEnglish, KnowsOtherLanguages) {
  for (const char* text : {"La alcaldesa dimitió el lunes después de una larga auditoría de las cuentas de "
                           "la ciudad, y su segundo le dio las gracias por su trabajo.",
                           "Die Bürgermeisterin trat am Montag nach einer langen Prüfung der Bücher zurück, "
                           "und ihr Stellvertreter dankte ihr für die Arbeit in der Stadt.",
                           "La maire a démissionné lundi après un long audit des comptes de la ville, et son "
                           "adjoint a pris la parole pour la remercier de son travail.",
                           "Мэр ушла в отставку в понедельник после долгой проверки счетов города, и "
                           "заместитель поблагодарил её.",
                           "市长在对该市账目进行长期审计之后于星期一辞职，她的副手感谢她多年来为这座城市所做"
                           "的工作，并在市政厅宣誓就职，随后向记者发表了简短的讲话。"}) {
    EXPECT_TRUE(is_non_english(text)) << text;
  }
}

TEST(IsNonEnglish, NeedsFewerSignsInALongText) {
  std::string text;
  for (int copies = 0; copies < 6; ++copies) {
    text +=
        "Wali Kota Maya Okafor mundur hari Senin setelah pemeriksaan panjang terhadap buku kota dan Derek "
        "Lund mengucapkan terima kasih. ";
    if (copies == 0) {
      EXPECT_FALSE(is_non_english(text));
    }
  }
  EXPECT_TRUE(is_non_english(text));
}

TEST(IsNonEnglish, NeverGuessesFromShortTextsOrNames) {
  for (const char* text : {"", "Hola, ¿qué tal?", "MAYA shoves DEREK.",
                           "Guests: José de la Peña, Zoë van der Berg, René du Pré, Ana dos Santos, Luis de "
                           "León, Émile Le Roux, Søren af Ugglas, Ines da Silva.",
                           "Maya runs. Derek follows, trips, falls. Glass everywhere. Sirens wail. Jo waits "
                           "outside, engine running, lights off. Maya jumps in. Tires squeal.",
                           "She told the crowd that \"la lucha de los pueblos no termina en la calle\", and "
                           "they cheered her for an hour before the police came."}) {
    EXPECT_FALSE(is_non_english(text)) << text;
  }
}

}  // namespace
}  // namespace connote
