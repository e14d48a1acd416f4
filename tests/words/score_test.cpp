#include <gmock/gmock.h>

#include "connote/error.h"
#include "connote/evidence.h"
#include "connote/lexicon.h"
#include "connote/people.h"
#include "corpus/written_study.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::ThrowsMessage;

constexpr const char* kScale = "good\t2\ngreat\t3\nbad\t-2\npraise\t1\nattack\t-3\nlee\t4\n";

class Score : public testing::Test {
 protected:
  LexiconScoreOptions on(std::string_view table, std::string_view lexicon = kScale) const {
    return {{.inputs = {scratch_.write("texts.csv", table)}}, {scratch_.write("lexicon.txt", lexicon)}};
  }
  LexiconScoreOptions on(const WrittenStudy& study) const {
    return {{.inputs = {study.folder()}}, {scratch_.write("lexicon.txt", kScale)}};
  }

  Scratch scratch_;
};

Record some(Record cells) { return cells; }

TEST_F(Score, GivesEachDocumentItsFeatures) {
  const auto rows =
      records(score_lexicon(on("id,text\na,\"Good, great and not bad. Bad!\"\nb,Plain words\n")));
  EXPECT_THAT(rows[0], IsSupersetOf(some({{"doc_id", "a"},
                                          {"words", "6"},
                                          {"matched", "4"},
                                          {"negated", "1"},
                                          {"score", "1.25"},
                                          {"score_indicator", "1"},
                                          {"score_count", "4"},
                                          {"score_weighted", "5"},
                                          {"positive_weight", "7"},
                                          {"negative_weight", "2"},
                                          {"ratio", "3.5"},
                                          {"label", "positive"}})));
  EXPECT_THAT(rows[1], IsSupersetOf(some({{"coverage", "0"},
                                          {"score", ""},
                                          {"score_indicator", "0"},
                                          {"ratio", ""},
                                          {"label", "neutral"}})));
}

TEST_F(Score, TheRatioMustBeOverTheThreshold) {
  auto options =
      on("text\ngood good bad\ngood bad\nbad bad bad good\ngood\n", "good\tpositive\nbad\tnegative\n");
  EXPECT_THAT(cells_of(score_lexicon(options), "label"),
              ElementsAre("positive", "neutral", "negative", "positive"));
  options.threshold = 2;
  EXPECT_THAT(cells_of(score_lexicon(options), "label"),
              ElementsAre("neutral", "neutral", "negative", "positive"));
  options.threshold = 0.5;
  EXPECT_THROW(score_lexicon(options), InputError);
}

TEST_F(Score, SentencesAndMatchesHaveOffsetsInCodePoints) {
  auto options = on("text\nZoë isn’t good. Great!\n");
  options.per = ScoreUnit::sentence;
  options.show_words = true;
  const Table sentences = score_lexicon(options);
  EXPECT_THAT(cells_of(sentences, "start"), ElementsAre("0", "16"));
  EXPECT_THAT(cells_of(sentences, "matched_words"), ElementsAre("good (negated)", "Great"));
  options.per = ScoreUnit::match;
  options.show_words = false;
  EXPECT_THAT(records(score_lexicon(options))[0],
              IsSupersetOf(
                  some({{"start", "10"}, {"end", "14"}, {"weight", "-2"}, {"sentence", "Zoë isn’t good."}})));
}

// The ratings of the five documents have a mean of 1.6 and a standard error of 0.92736, and t(4) is 2.77645.
TEST_F(Score, AGroupHasAnIntervalAndItsWordsAddUp) {
  auto options = on("outlet,text\nVox,good\nvox,great\nVox,bad\nVox,good\nVox,great\nBBC,good\n,bad\n");
  options.by = "outlet";
  const Table table = score_lexicon(options);
  const auto rows = records(table);
  EXPECT_THAT(rows[0], IsSupersetOf(some({{"outlet", "BBC"}, {"score_low", ""}})));
  EXPECT_THAT(rows[1], IsSupersetOf(some({{"outlet", "Vox"}, {"documents", "5"}, {"score_weighted", "8"}})));
  EXPECT_NEAR(number_in(rows[1], "score_high"), 1.6 + 2.77645 * 0.92736, 1e-4);
  EXPECT_THAT(table.notes, testing::Contains(HasSubstr("leaves out 1 document")));
  options.per = ScoreUnit::word;
  options.filters.where = {"outlet=Vox"};
  EXPECT_THAT(cells_of(score_lexicon(options), "weighted"), ElementsAre("4", "6", "-2"));
}

TEST_F(Score, FiltersOnFilesNameTheirSlips) {
  auto options = on("date,outlet,text\n2018-01-01,Vox,good\n2019-05-01,BBC,bad\n");
  options.filters.where = {"year>2018"};
  EXPECT_THAT(cells_of(score_lexicon(options), "score"), ElementsAre("-2"));
  for (const auto& [where, message] : {std::pair("outlet=Fox", "\"Vox\""),
                                       {"gender=female", "need a study"},
                                       {"date>2020", "No document"}}) {
    options.filters.where = {where};
    EXPECT_THAT([&] { score_lexicon(options); }, ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

TEST_F(Score, ALateUnclearDateTakesTheOrderOfALaterOne) {
  std::string table = "date,text\n";
  for (int row = 0; row < 1100; ++row) table += "2020-01-01,good\n";
  auto options = on(table + "02/03/2021,bad\n25/04/2021,bad\n");
  options.by = "month";
  EXPECT_THAT(cells_of(score_lexicon(options), "month"), ElementsAre("2020-01", "2021-03", "2021-04"));
  EXPECT_THROW(score_lexicon(on(table + "02/03/2021,bad\n")), InputError);
  EXPECT_THAT([&] { score_lexicon(on("id,text\na,good\na,bad\n")); },
              ThrowsMessage<InputError>(HasSubstr("repeated")));
}

TEST_F(Score, EmotionsAreGatheredFromTheirShades) {
  auto options = on("text\nglad sob sob irk furious\n",
                    "glad\thappiness\t1\nsob\tgrief\t0.75\nirk\tannoyance\t0.25\nfurious\tanger\t0."
                    "5\nfurious\trage\t1\nhope\ttrust\t1\n");
  options.emotions = Emotions::plutchik;
  EXPECT_THAT(records(score_lexicon(options))[0], IsSupersetOf(some({{"emotion", "sadness"},
                                                                     {"joy_minus_sadness", "-0.1"},
                                                                     {"anger_weighted", "1.25"},
                                                                     {"trust", "0"}})));
  options.emotions = Emotions::ekman;
  const Record row = records(score_lexicon(options))[0];
  EXPECT_EQ(row.at("happiness_count"), "1");
  EXPECT_FALSE(row.contains("trust"));
}

TEST_F(Score, EntriesCanBeInflectedOrLeftOut) {
  auto options = on("text\nLee attacked and praises\n");
  options.inflect = true;
  options.except = {"Lee"};
  EXPECT_THAT(cells_of(score_lexicon(options), "score_weighted"), ElementsAre("-2"));
}

TEST_F(Score, AnEntryThatTheTextWritesAsANameIsLeftOut) {
  auto options = on("text\nLee met Jo Lee and Al Lee in the lee.\nGood. Good! A Good day. GOOD and GOOD\n");
  const Table table = score_lexicon(options);
  EXPECT_THAT(cells_of(table, "score_count"), ElementsAre("1", "5"));
  EXPECT_THAT(table.notes, testing::Contains(HasSubstr("names: Lee.")));
  options.keep_names = true;
  EXPECT_THAT(cells_of(score_lexicon(options), "score_count"), ElementsAre("4", "5"));
}

TEST_F(Score, TheModelRatesWordsWithoutALexicon) {
  auto options =
      on("text\nA wonderful and joyful holiday.\nA horrible and cruel murder.\nIt was not wonderful.\n");
  options.lexicons.clear();
  const Table table = score_lexicon(options);
  EXPECT_THAT(cells_of(table, "label"), ElementsAre("positive", "negative", "negative"));
  EXPECT_GT(number_in(records(table)[0], "dominance"), number_in(records(table)[1], "dominance"));
}

WrittenStudy quarrel() {
  Draft first("a");
  first.add({"Ann Lee", "attack", "Bo Day"}).describe("Ann Lee", "great").quote("Bo Day", "bad bad");
  Draft second("b");
  second.add({"Bo Day", "praise", "Cy Fox"}).describe("Cy Fox", "good");
  return WrittenStudy({first, second});
}

TEST_F(Score, APersonsWordsAreSplitAndFilteredByVoice) {
  const WrittenStudy study(
      {Draft("a").describe("Ann Lee", "great").describe("Ann Lee", "bad").said_by("Bo Day")});
  auto options = on(study);
  options.around = Around::descriptors;
  options.per = ScoreUnit::group;
  options.by = "voice";
  EXPECT_THAT(cells_of(score_lexicon(options), "score_weighted"), ElementsAre("-2", "3"));
  options.filters.where = {"speaker=Day"};
  EXPECT_THAT(cells_of(score_lexicon(options), "voice"), ElementsAre("other"));
}

TEST_F(Score, AStudyIsNarrowedToAPersonsWordsWithoutNames) {
  const WrittenStudy study = quarrel();
  auto options = on(study);
  EXPECT_THAT(cells_of(score_lexicon(options), "score_weighted"), ElementsAre("-4", "3"));
  options.about.names = {"Ann Lee", "Bo Day"};
  EXPECT_THAT(cells_of(score_lexicon(options), "entity"), ElementsAre("Ann Lee", "Bo Day"));
  EXPECT_THAT(cells_of(score_lexicon(options), "score_weighted"), ElementsAre("0", "-6"));
  for (const auto& [around, sum] : {std::pair(Around::descriptors, "3"),
                                    {Around::agent_verbs, "-2"},
                                    {Around::patient_verbs, "-3"},
                                    {Around::speech, "-4"},
                                    {Around::sentences, "-3"}}) {
    options.around = around;
    options.per = ScoreUnit::group;
    EXPECT_THAT(cells_of(score_lexicon(options), "score_weighted"), ElementsAre(sum));
  }
}

TEST_F(Score, QuestionsTakeAWordLexiconForVerbsAndDescriptors) {
  const WrittenStudy study = quarrel();
  PeopleOptions options;
  options.subjects.names = {"Ann Lee"};
  options.scoring.lexicon =
      scratch_.write("induced.csv", "word,warmth,warmth_sd,count\nattack,-1,0.1,5\ngreat,0.5,0.1,9\n");
  const Record row = records(people(study.open(), options))[0];
  EXPECT_THAT(row, IsSupersetOf(some({{"warmth", "-0.25"}, {"warmth_n", "2"}})));
  EXPECT_FALSE(row.contains("count"));
  EXPECT_THAT(cells_of(evidence(study.open(), {options}), "word"), ElementsAre("attack", "great"));
  options.scoring.role = RoleChoice::agent;
  EXPECT_EQ(records(people(study.open(), options))[0].at("warmth"), "-1");
}

TEST_F(Score, ARowFromFewChaptersIsClusteredByBlock) {
  std::vector<Draft> book = {Draft("book")};
  for (const int sentences : {600, 2, 2, 2, 2, 2}) {
    book[0].section("Chapter");
    for (int at = 0; at < sentences; ++at)
      book[0].add({"Ann Day", at % 7 == 0 ? "attack" : "praise", "Bo Day"});
  }
  const WrittenStudy study(book);
  auto options = on(study);
  options.by = "place.section";
  const std::vector<Record> rows = records(score_lexicon(options));
  ASSERT_EQ(rows.size(), 6);
  EXPECT_NE(rows[0].at("score_low"), "");
  EXPECT_EQ(rows[1].at("score_low"), "");
}

TEST_F(Score, ACategoryDoesNotTakeThePlaceOfACount) {
  const WrittenStudy study = quarrel();
  PeopleOptions options;
  options.subjects.names = {"Ann Lee"};
  const Record plain = records(people(study.open(), options))[0];
  options.scoring.lexicon = scratch_.write("own.csv", "word,events,mentions\nattack,-1,2\ngreat,0.5,3\n");
  const Record row = records(people(study.open(), options))[0];
  for (const char* count : {"documents", "mentions", "events"}) EXPECT_EQ(row.at(count), plain.at(count));
  EXPECT_EQ(row.at("lexicon_events"), "-0.25");
}

}  // namespace
}  // namespace connote
