#include <gmock/gmock.h>

#include "cli/program.h"

namespace connote {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

class Plot : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(run_connote({"analyze", CONNOTE_SOURCE_DIR "/examples/news.csv", "-o", study_}).status, 0);
  }

  // The SVG that the command draws, once it is known to print its table as it does without --plot.
  std::string plotted(Words command) const {
    const std::string table = run_connote(command).out;
    command.insert(command.end(), {"--plot", scratch_ / "plot.svg"});
    const Outcome outcome = run_connote(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, table);
    return file_content(scratch_ / "plot.svg");
  }

  Scratch scratch_;
  std::string study_ = scratch_ / "study";
};

TEST_F(Plot, GoesWithEachQuestion) {
  EXPECT_THAT(plotted({"people", study_}), HasSubstr(">Conrad Whitlow<"));
  EXPECT_THAT(plotted({"series", study_, "Whitlow"}), HasSubstr(">Month<"));
  EXPECT_THAT(plotted({"compare", study_, "--group", "gender", "female", "male"}), HasSubstr(">Power gap<"));
  EXPECT_THAT(plotted({"network", study_, "-o", scratch_ / "a.graphml"}), HasSubstr("more power than whom"));
  EXPECT_THAT(plotted({"describe", study_}), HasSubstr(">mayor<"));
  EXPECT_THAT(plotted({"evidence", study_, "Whitlow"}), HasSubstr(">Conrad Whitlow: power<"));
  EXPECT_THAT(plotted({"actions", study_}), HasSubstr(">say<"));
  EXPECT_THAT(plotted({"people", study_, "Whitlow", "--by", "voice,outlet"}),
              HasSubstr("by voice and outlet"));
  EXPECT_THAT(plotted({"sources", study_, "--by", "outlet,year"}), HasSubstr(">Share of the sources<"));
  EXPECT_THAT(plotted({"sources", study_, "--table", "people"}), HasSubstr("quoted most"));
  EXPECT_THAT(plotted({"network", study_, "--kind", "speech"}), HasSubstr("Who speaks to whom"));
  EXPECT_THAT(plotted({"network", study_, "--bechdel"}), HasSubstr(">All works<"));
}

TEST_F(Plot, GoesWithTheCommandsAboutWords) {
  const std::string lexicon = scratch_.write("tone.csv", "word,tone\npraise,1\nthanked,2\naccused,-2\n");
  EXPECT_THAT(plotted({"words", "contrast", study_, "--split", "2031-06-01"}), HasSubstr(">Log-odds ratio<"));
  EXPECT_THAT(plotted({"words", "potts", study_, "--rating", "outlet", "--word", "harbor"}),
              HasSubstr(">harbor<"));
  const Words score = {"lexicon", "score", study_, "--lexicon", lexicon, "--per"};
  for (const auto& [unit, text] :
       {std::pair("document", ">documents<"), std::pair("person", ">Teresa Okafor<"),
        std::pair("group", ">All of the text<"), std::pair("word", ">accused<")}) {
    Words command = score;
    command.emplace_back(unit);
    EXPECT_THAT(plotted(command), HasSubstr(text));
  }
}

TEST_F(Plot, GoesWithNewLexiconsAndModels) {
  EXPECT_THAT(
      plotted({"lexicon", "induce", study_, "--positive", "praised,won", "--negative", "accused,lost"}),
      HasSubstr(">induced<"));
  const std::string ratings =
      scratch_.write("ratings.csv", "word,rater,label\ngood,a,2\ngood,b,1\nbad,a,-2\nbad,b,-1\n");
  EXPECT_THAT(plotted({"lexicon", "adjudicate", ratings}), HasSubstr(">good<"));
  EXPECT_THAT(plotted({"lexicon", "adjudicate", ratings, "--agreement"}), HasSubstr(">Krippendorff alpha<"));
  std::string reviews = "text,label\n";
  for (int at = 0; at < 40; ++at)
    reviews += "Film " + std::to_string(at) + (at % 2 == 0 ? " was good,up\n" : " was bad,down\n");
  const std::string table = scratch_.write("reviews.csv", reviews);
  const std::string model = scratch_ / "reviews.affect";
  EXPECT_THAT(plotted({"affect", "evaluate", table, "--features", "words"}), HasSubstr(">baseline<"));
  EXPECT_THAT(plotted({"affect", "train", table, "--features", "words", "-o", model}), HasSubstr(">good<"));
  EXPECT_THAT(plotted({"affect", "predict", model, table}), HasSubstr(">down<"));
}

TEST_F(Plot, IsRefusedBeforeTheQuestionIsAsked) {
  const Outcome unknown = run_connote({"people", "no-such-study", "--plot", scratch_ / "a.jpg"});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr(".svg, .png"));
  EXPECT_THAT(run_connote({"people", study_, "--plot", study_ + "/manifest.json"}).err,
              HasSubstr("a part of a study"));
  EXPECT_THAT(run_connote({"people", study_, "--plot", scratch_ / "a.json", "-o", scratch_ / "a.json"}).err,
              HasSubstr("same file"));
  EXPECT_THAT(run_connote({"validate", study_, "--plot", scratch_ / "a.svg"}).err, HasSubstr("--codes"));
}

TEST_F(Plot, AndTheReportAreWrittenWhereAsked) {
  EXPECT_EQ(run_connote({"report", study_, "-o", scratch_ / "report.html"}).status, 0);
  const std::string page = file_content(scratch_ / "report.html");
  EXPECT_THAT(page.substr(0, 100), StartsWith("<!doctype html>"));
  EXPECT_TRUE(run_connote({"report", study_}).out == page);
  EXPECT_NE(page.find("won the harbor contract"), std::string::npos);
  EXPECT_EQ(run_connote({"report", study_, "--no-text"}).out.find("won the harbor"), std::string::npos);
}

}  // namespace
}  // namespace connote
