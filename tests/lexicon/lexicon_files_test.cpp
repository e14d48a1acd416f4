#include "lexicon/lexicon_files.h"

#include <gmock/gmock.h>

#include "connote/error.h"
#include "scratch.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

VerbLexicon lexicon_of(std::string_view content) {
  return read_verb_lexicon(Scratch().write("verbs.csv", content));
}
WordNorms norms_of(std::string_view content) {
  return read_word_norms(Scratch().write("norms.txt", content));
}

using Sides = std::pair<std::optional<float>, std::optional<float>>;

Sides rating(const VerbLexicon& lexicon, std::string_view lemma, std::string_view measure) {
  const Rating& found = lexicon.find(lemma)->ratings.at(lexicon.find_measure(measure).value());
  return {found.agent, found.patient};
}

TEST(VerbLexicon, ReadsSapsLayoutInflectedOrNot) {
  for (const char* content : {"verb,agency,power\nbully,agency_pos,power_agent\nbow to,,power_theme\n",
                              "verb,agency,power\nbullies,agency_pos,power_agent\nbows to,,power_theme\n"}) {
    const VerbLexicon lexicon = lexicon_of(content);
    EXPECT_EQ(rating(lexicon, "bully", "power"), Sides(1, -1));
    EXPECT_EQ(rating(lexicon, "bully", "agency"), Sides(1, std::nullopt));
    EXPECT_EQ(rating(lexicon, "bow to", "power"), Sides(-1, 1));
    EXPECT_EQ(rating(lexicon, "bow to", "agency"), Sides());
    EXPECT_EQ(lexicon.find("bow", "to"), lexicon.find("bow to"));
    EXPECT_EQ(lexicon.find("bow"), nullptr);
    EXPECT_EQ(lexicon.find("bully", "into"), nullptr);
  }
}

TEST(VerbLexicon, PairsRashkinsTwelveColumns) {
  const VerbLexicon lexicon = lexicon_of(
      "verb\tPerspective(wo)\tPerspective(ws)\tPerspective(so)\tEffect(o)\tEffect(s)\tValue(o)\tValuee(s)\t"
      "State(o)\tState(s)\tPerspective(ro)\tPerspective(rs)\tPerspective(os)\n"
      "hail\t1\t2\t3\t4\t5\t6\t7\t8\t9\t10\t11\t12\n");
  EXPECT_THAT(lexicon.measures(),
              ElementsAre("sentiment", "regard", "effect", "value", "state", "reader_sentiment"));
  const std::vector<Sides> expected = {{2, 1}, {12, 3}, {5, 4}, {7, 6}, {9, 8}, {11, 10}};
  for (std::size_t at = 0; at < expected.size(); ++at) {
    EXPECT_EQ(rating(lexicon, "hail", lexicon.measures()[at]), expected[at]);
  }
}

TEST(VerbLexicon, ReadsAUsersTableAndSaysWhatItPassesOver) {
  const VerbLexicon lexicon = lexicon_of(
      "ID;Verb;Care (agent);Patient care;Comment\n1;To  "
      "Nurse;0,5;NA;kind\n2;nurse;1;1;\n3;Gave_Up;negative;;\n4;idle;;;\n");
  EXPECT_THAT(lexicon.measures(), ElementsAre("care"));
  EXPECT_EQ(rating(lexicon, "nurse", "care"), Sides(0.75, 1));
  EXPECT_EQ(rating(lexicon, "give up", "care"), Sides(-1, std::nullopt));
  EXPECT_THAT(lexicon.notes(), ElementsAre(HasSubstr("ID"), HasSubstr("Comment"),
                                           HasSubstr("averaged with it (1)"), HasSubstr("left out (1)")));
}

TEST(VerbLexicon, NamesWhatIsWrong) {
  EXPECT_THAT([] { lexicon_of("verb,power\nhit,1\nbeg,lots\n"); },
              ThrowsMessage<InputError>(HasSubstr("row 3: \"lots\"")));
  EXPECT_THAT([] { lexicon_of("name,power\nhit,1\n"); }, ThrowsMessage<InputError>(HasSubstr("name, power")));
  EXPECT_THAT([] { lexicon_of("verb,agent,subject\nhit,1,1\n"); },
              ThrowsMessage<InputError>(HasSubstr("rates the same")));
}

TEST(VerbLexicon, TakesRatingsAtTheCutOffsAsNeutral) {
  EXPECT_EQ(sign_of(0.25F), Sign::neutral);
  EXPECT_EQ(sign_of(-0.25F), Sign::neutral);
  EXPECT_EQ(sign_of(0.26F), Sign::positive);
  EXPECT_EQ(sign_of(-0.26F), Sign::negative);
}

TEST(WordNorms, ReadsTheGlasgowWarrinerAndNrcLayouts) {
  for (const char* content :
       {"Word,Arousal,ArousalSD,Valence,Dominance\ncalm (sea),1,9,6,5\ncalm (mood),3,9,8,5\n",
        ",Word,V.Mean.Sum,V.SD.Sum,A.Mean.Sum,D.Mean.Sum\n1,Calm,7,1,2,5\n", "calm\t7\t2\t5\n"}) {
    const WordNorms norms = norms_of(content);
    ASSERT_EQ(norms.words.size(), 1U) << content;
    EXPECT_EQ(norms.words[0].entry, "calm");
    EXPECT_THAT(norms.words[0].ratings, ElementsAre(7, 2, 5));
  }
  EXPECT_THROW(norms_of("word,valence\ncalm,7\n"), InputError);
}

TEST(WordNorms, ReadsDecimalCommasAndRefusesARowOfTotals) {
  std::string content = "word;valence;arousal;dominance\ncalm;2,864;4,2;5\n";
  EXPECT_THAT(norms_of(content).words[0].ratings, ElementsAre(2.864F, 4.2F, 5));
  for (char letter = 'a'; letter < 'm'; ++letter)
    content += letter + (";" + std::to_string(letter % 9)) + ";1;1\n";
  EXPECT_THAT([&] { norms_of(content + "Total;55;16;17\n"); },
              ThrowsMessage<InputError>(HasSubstr("\"total\" is rated 55")));
}

}  // namespace
}  // namespace connote
