#include "connote/affect.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <tbb/task_arena.h>

#include "connote/error.h"
#include "corpus/written_study.h"
#include "stats/random.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::array kGlad = {"wonderful", "delightful", "excellent", "lovely", "pleasant"};
constexpr std::array kSad = {"terrible", "horrible", "dreadful", "miserable", "nasty"};

// Forty reviews. `cells` gives the rest of the row of a glad or a sad one, which may be about a meal.
std::string reviews(const std::string& header,
                    const std::function<std::string(bool glad, bool meal)>& cells) {
  std::string table = "text," + header + "\n";
  for (const std::string_view thing : {"meal", "film", "room", "trip"}) {
    for (const bool glad : {true, false}) {
      for (const char* word : glad ? kGlad : kSad) {
        table += fmt::format("The {} was {}.,{}\n", thing, word, cells(glad, thing == "meal"));
      }
    }
  }
  return table;
}

std::string plain_reviews() {
  return reviews("label", [](bool glad, bool) { return glad ? "glad" : "sad"; });
}

auto refuses(const std::string& reason) { return ThrowsMessage<InputError>(HasSubstr(reason)); }

class Affect : public testing::Test {
 protected:
  AffectTraining on(std::string_view table, std::vector<std::string> labels = {}) const {
    return {
        .table = scratch_.write("labelled.csv", table), .labels = std::move(labels), .features = {"words"}};
  }
  Table train(const AffectTraining& options) const { return train_affect({options, model_}); }
  Table predict(const std::string& texts, bool sentences = false) const {
    return predict_affect({{.inputs = {scratch_.write("new.csv", "text\n" + texts)}}, model_, sentences});
  }

  Scratch scratch_;
  std::filesystem::path model_ = scratch_ / "model.affect";
};

Record overall(const EvaluateAffectOptions& options) { return records(evaluate_affect(options))[0]; }

TEST_F(Affect, LearnsOneLabelAndShowsItsWords) {
  const Record heaviest = records(train(on(plain_reviews())))[0];
  EXPECT_EQ(heaviest.at("label"), "glad");
  EXPECT_EQ(heaviest.at("rows"), "20");
  const Table table = predict("A lovely day\nA nasty day\n");
  EXPECT_THAT(cells_of(table, "label"), ElementsAre("glad", "sad"));
  EXPECT_NEAR(number_in(records(table)[0], "p_glad") + number_in(records(table)[0], "p_sad"), 1, 1e-6);
}

TEST_F(Affect, KnowsUnseenWordsByTheEncoder) {
  AffectTraining options = on(plain_reviews());
  options.features = {};
  train(options);
  EXPECT_THAT(cells_of(predict("The hotel was superb.\nThe hotel was disgusting.\n"), "label"),
              ElementsAre("glad", "sad"));
}

TEST_F(Affect, KeepsItsLexiconInsideTheModel) {
  AffectTraining options = on(plain_reviews());
  options.features = {"lexicons"};
  std::string lexicon = "word,score\nzork,2\nblag,-2\n";
  for (std::size_t at = 0; at < kGlad.size(); ++at)
    lexicon += fmt::format("{},2\n{},-2\n", kGlad[at], kSad[at]);
  options.lexicons = {scratch_.write("lexicon.csv", lexicon)};
  EXPECT_EQ(records(train(options))[0].at("feature"), "score_weighted");
  std::filesystem::remove(options.lexicons[0]);
  EXPECT_THAT(cells_of(predict("It is zork\nIt is blag\nIt is not zork\n"), "label"),
              ElementsAre("glad", "sad", "sad"));
}

TEST_F(Affect, LearnsSeveralLabelsFromListsOrColumns) {
  const std::string texts = "The meal was lovely.\nThe film was nasty.\n";
  train(on(reviews("label", [](bool glad, bool meal) {
    return fmt::format("\"{}{}\"", meal ? "food, " : "", glad ? "joy" : "pain");
  })));
  const Table from_lists = predict(texts);
  EXPECT_THAT(cells_of(from_lists, "labels"), ElementsAre("food;joy", "pain"));
  train(on(
      reviews("food,joy,pain",
              [](bool glad, bool meal) { return fmt::format("{},{},{:d}", meal ? "x" : "", glad, !glad); }),
      {"food", "joy", "pain"}));
  EXPECT_EQ(records(predict(texts)), records(from_lists));
}

TEST_F(Affect, LearnsNumbersOnTheirOwnScale) {
  train(on(reviews("valence,price",
                   [](bool glad, bool meal) {
                     return fmt::format("{},{}", glad ? 7.5 : 2.5, meal ? 5000 : 1000);
                   }),
           {"valence", "price"}));
  const Record row = records(predict("The meal was lovely.\n"))[0];
  EXPECT_NEAR(number_in(row, "valence"), 7.5, 0.5);
  EXPECT_NEAR(number_in(row, "price"), 5000, 400);
  EXPECT_LT(number_in(row, "valence_low"), number_in(row, "valence_high"));
}

TEST_F(Affect, GivesASentenceTheSamePredictionAloneInATextAndInAStudy) {
  AffectTraining options = on(plain_reviews());
  options.features = {};
  train(options);
  const Record alone = records(predict("Ann Lee praised Bo Chen.\n"))[0];
  const Record second = records(predict("Café life is nasty. Ann Lee praised Bo Chen.\n", true))[1];
  EXPECT_EQ(second.at("start"), "20");
  EXPECT_EQ(second.at("p_glad"), alone.at("p_glad"));
  const WrittenStudy study({Draft("a").add({"Ann Lee", "praised", "Bo Chen"})});
  EXPECT_THAT(cells_of(predict_affect({{.inputs = {study.folder()}}, model_}), "p_glad"),
              ElementsAre(alone.at("p_glad")));
  const Table people =
      predict_affect({{.inputs = {study.folder()}, .about = {{"Ann Lee", "Bo Chen"}}}, model_});
  EXPECT_THAT(cells_of(people, "entity"), ElementsAre("Ann Lee", "Bo Chen"));
}

TEST_F(Affect, SavesTheSameBytesAtAnyThreadCount) {
  AffectTraining options = on(plain_reviews());
  options.features = {};
  train(options);
  const std::string first = file_content(model_);
  tbb::task_arena(1).execute([&] { train(options); });
  EXPECT_TRUE(file_content(model_) == first);
}

// Pruning by PMI over all rows would pick the words that happen to fit the held-out labels.
TEST_F(Affect, FindsNothingInRandomLabels) {
  Random random(1);
  std::string table = "text,label\n";
  for (int row = 0; row < 200; ++row) {
    for (int word = 0; word < 30; ++word) table += fmt::format("w{} ", random.below(1500));
    table += row % 2 == 0 ? ",a\n" : ",b\n";
  }
  EvaluateAffectOptions options{on(table)};
  options.prune = Pruning::pmi;
  options.max_ngrams = 100;
  const Record accuracy = overall(options);
  EXPECT_LT(number_in(accuracy, "low"), 0.5);
  EXPECT_EQ(accuracy.at("baseline"), "0.5");
}

TEST_F(Affect, KeepsAnAuthorsRowsInOneFold) {
  std::string table = "author,text,label\n";
  for (int row = 0; row < 200; ++row)
    table += fmt::format("a{0},signed name{0} on day{1},{2}\n", row / 5, row, row / 5 % 2);
  EvaluateAffectOptions options{on(table)};
  EXPECT_LT(number_in(overall(options), "value"), 0.7);
  options.group = "none";
  EXPECT_GT(number_in(overall(options), "value"), 0.95);
}

TEST_F(Affect, KeepsCopiesOfATextInOneFold) {
  EvaluateAffectOptions options{on(plain_reviews() + "the MEAL was  wonderful.,glad\n")};
  options.predictions = true;
  const auto rows = records(evaluate_affect(options));
  EXPECT_EQ(rows.back().at("row"), "42");
  EXPECT_EQ(rows.back().at("fold"), rows.front().at("fold"));
}

TEST_F(Affect, TestsAModelOnlyOnTextsThatItHasNotSeen) {
  train(on(plain_reviews()));
  EvaluateAffectOptions options{{.table = scratch_ / "labelled.csv"}, model_};
  EXPECT_THAT([&] { overall(options); }, refuses("trained on every text"));
  options.table = scratch_.write(
      "test.csv",
      plain_reviews() +
          "A lovely day,Glad\nA nasty day,glad\nA lovely box,bored\nA nasty box,sad\nNo label here,\n");
  const Table table = evaluate_affect(options);
  EXPECT_EQ(records(table)[0].at("n"), "4");
  EXPECT_EQ(records(table)[0].at("value"), "0.5");
  EXPECT_THAT(table.notes, Contains(HasSubstr("never gives bored")));
  EXPECT_THAT(table.notes, Contains(HasSubstr("lacking a text or a label: 1")));
}

TEST_F(Affect, RefusesLabelsThatAreUnclear) {
  EXPECT_THAT([&] { train(on("text,label\na b c,\"3,4\"\nd e f,3\ng h i,\"4,125\"\nj k l,4\n")); },
              refuses("⟨task "));
  EXPECT_THAT([&] { train(on("text,label\na b c,1.5\nd e f,2.5\ng h i,high\nj k l,4\n")); },
              refuses("row 4: \"high\""));
  EXPECT_THAT([&] { train(on(reviews("label", [](bool, bool) { return "same"; }))); },
              refuses("nothing to learn"));
  EXPECT_THAT([&] { train(on("text,mood\na b c,x\n")); }, refuses("⟨label⟩"));
}

TEST_F(Affect, NeverWritesAModelOverAnotherFile) {
  const AffectTraining options = on(plain_reviews());
  EXPECT_THAT([&] { train_affect({options, options.table}); }, refuses("is not an affect model"));
  EXPECT_EQ(file_content(options.table), plain_reviews());
}

// The file has features of all four kinds, so any change to how they are read shows here.
TEST_F(Affect, OpensAModelOfFormat1) {
  model_ = CONNOTE_SOURCE_DIR "/tests/fixtures/format_1.affect";
  EXPECT_NEAR(number_in(records(predict("The trip was not lovely.\n"))[0], "p_glad"), 0.8392, 1e-3);
}

TEST_F(Affect, SaysWhyAModelCannotBeRead) {
  train(on(plain_reviews()));
  const std::string whole = file_content(model_);
  const auto with = [&](const std::string& content) {
    scratch_.write("model.affect", content);
    return [this] { predict("A day\n"); };
  };
  std::string flipped = whole;
  flipped[whole.size() / 2] ^= 1;
  EXPECT_THAT(with(flipped), refuses("is damaged"));
  EXPECT_THAT(with(whole.substr(0, whole.size() - 1)), refuses("is damaged"));
  EXPECT_THAT(with(whole.substr(0, 16)), refuses("is damaged"));
  EXPECT_THAT(with("connote-affect 2" + whole.substr(16)), refuses("format 2"));
  EXPECT_THAT(with(plain_reviews()), refuses("is not a model"));
}

}  // namespace
}  // namespace connote
