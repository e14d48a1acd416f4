#include <fmt/format.h>
#include <gmock/gmock.h>

#include "connote/error.h"
#include "lexicon/word_lexicon.h"
#include "scratch.h"

namespace connote {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

WordLexicon lexicon_of(std::string_view content, std::string_view name = "lexicon.txt") {
  return read_word_lexicon(Scratch().write(name, content));
}

// "good: positive=1 joy=0.5; bad: …"
std::string spelt(const WordLexicon& lexicon) {
  std::string text;
  for (const WordLexicon::Entry& entry : lexicon.entries) {
    text += (text.empty() ? "" : "; ") + entry.word + ':';
    for (const auto& [category, weight] : entry.weights)
      text += fmt::format(" {}={:.4}", lexicon.categories[category].name, weight);
  }
  return text;
}

std::string entries_of(std::string_view content, std::string_view name = "lexicon.txt") {
  return spelt(lexicon_of(content, name));
}

TEST(LexiconFormats, AfinnHasNoHeaderAndHasPhrases) {
  for (const char* content :
       {"abandon\t-2\nfed up\t-3\nword\t1\n", "abandon -2\r\nfed up  -3\r\nword 1\r\n",
        "abandon,-2\n# Phrases\nfed up,-3\nword,1\n", "term;score\rAbandon;-2,0\rfed_up;−3\rword;1\r"}) {
    const WordLexicon lexicon = lexicon_of(content);
    EXPECT_EQ(spelt(lexicon), "abandon: score=-2; fed up: score=-3; word: score=1") << content;
    EXPECT_EQ(lexicon.categories[0].neutral, 0);
  }
}

TEST(LexiconFormats, VadersSpreadAndRatingsAreNoCategories) {
  EXPECT_EQ(
      entries_of("$:\t-1.5\t0.8\t[-1, -2]\n;)\t0.9\t1.0\t[1, 1]\nlol\t2\t0.5\t[2, 2]\nlol\t3\t0.5\t[3, 3]\n"),
      "$:: score=-1.5; ;): score=0.9; lol: score=2.5");
}

TEST(LexiconFormats, NrcVadComesWithOrWithoutAHeader) {
  for (const std::string header : {"", "Word\tValence\tArousal\tDominance\n"}) {
    const WordLexicon lexicon = lexicon_of(header + "null\t0.25\t0\t0.5\ncalm\t0.9\t0.1\t0.3\n");
    EXPECT_EQ(spelt(lexicon),
              "null: valence=0.25 arousal=0 dominance=0.5; calm: valence=0.9 arousal=0.1 dominance=0.3");
    EXPECT_EQ(lexicon.categories[0].neutral, 0.5);
  }
}

TEST(LexiconFormats, EmoLexListsOnlyItsOnes) {
  const WordLexicon lexicon = lexicon_of(
      "\nabacus\tanger\t0\nabacus\tpositive\t0\nabuse\tanger\t1\nabuse\tpositive\t0\nace\tpositive\t1\n");
  EXPECT_EQ(spelt(lexicon), "abacus:; abuse: anger=1; ace: positive=1");
  EXPECT_FALSE(lexicon.categories[0].is_scale);
  EXPECT_EQ(lexicon.categories[1].pole, Sign::positive);
}

TEST(LexiconFormats, NrcIntensityComesInBothOrders) {
  std::string prose;
  for (int line = 0; line < 30; ++line)
    prose += "This lexicon is for research, and its terms of use follow.\n\n";
  for (const std::string& content :
       {std::string("word\temotion\temotion-intensity-score\nrage\tanger\t0.9\nrage\tfear\t0.5\n"),
        std::string("rage\tanger\t0.9\nrage\tfear\t0.5\n"),
        std::string("rage\t0.9\tanger\nrage\t0.5\tfear\n"),
        prose + "term\tscore\tAffectDimension\nrage\t0.9\tanger\nrage\t0.5\tfear\n",
        prose + "rage\t0.9\tanger\nrage\t0.5\tfear\n"}) {
    EXPECT_EQ(entries_of(content), "rage: anger=0.9 fear=0.5") << content;
    EXPECT_FALSE(lexicon_of(content).categories[0].is_scale);
  }
}

TEST(LexiconFormats, NormsGiveOnlyTheirMeans) {
  EXPECT_EQ(entries_of("Word\tBigram\tConc.M\tConc.SD\tUnknown\tTotal\tPercent_known\tSUBTLEX\tDom_Pos\n"
                       "road map\t1\t4.5\t0.5\t1\t27\t0.96\t0\t0\nidea\t0\t1.6\t1\t0\t30\t1\t900\tNoun\n"),
            "road map: concreteness=4.5; idea: concreteness=1.6");
  const WordLexicon warriner = lexicon_of(
      ",Word,V.Mean.Sum,V.SD.Sum,V.Rat.Sum,A.Mean.Sum,D.Mean.Sum,V.Mean.M\n1,calm,6.9,1,20,1.7,7.4,7\n",
      "w.csv");
  EXPECT_EQ(spelt(warriner), "calm: valence=6.9 arousal=1.7 dominance=7.4");
  EXPECT_EQ(warriner.categories[0].neutral, 5);
  for (const char* header :
       {"Word,Length,Valence,ValenceSD,ValenceN,Concreteness,ConcretenessSD,ConcretenessM\n",
        "Word,Length,VAL_M,VAL_SD,VAL_N,CNC_M,CNC_SD,CNC_N\n",
        "Words,Length,VAL,,,CNC,,\n,,M,SD,N,M,SD,N\n"}) {
    EXPECT_EQ(entries_of(header + std::string("aim (goal),3,8,1,30,3,1,30\naim (point),3,7,1,30,5,1,30\n"),
                         "g.csv"),
              "aim: valence=7.5 concreteness=4");
  }
}

TEST(LexiconFormats, UncertaintyAndCountsAreNoCategories) {
  EXPECT_EQ(entries_of("word,warmth,warmth_low,warmth_high,warmth_sd,confidence,count,documents,seed\n"
                       "kind,0.5,0.4,0.6,0.1,1,7,3,true\ncold,-0.5,-0.6,-0.4,0.1,1,7,3,false\n",
                       "induced.csv"),
            "kind: warmth=0.5; cold: warmth=-0.5");
  EXPECT_EQ(
      entries_of(
          "word,score,score_low,score_high,score_sd,raters,best_count,worst_count\nkind,0.5,,,0.1,4,2,0\n",
          "a.csv"),
      "kind: score=0.5");
  EXPECT_EQ(entries_of("word,label,agreement,votes,raters,decided_by\nkind,positive,1,3,3,majority\n"
                       "odd,,0.5,1,2,tie\nvile,negative,1,3,3,majority\n",
                       "a.csv"),
            "kind: positive=1; vile: negative=1");
}

TEST(LexiconFormats, WordsMayHaveLabelsInPlaceOfScores) {
  for (const char* content :
       {"word,sentiment\ngood,positive\nbad,negative\n", "good\tpositive\nbad\tnegative\n",
        "word,positive,negative\ngood,1,0\nbad,0,1\n", "DicTerm,positive,negative\ngood,X,\nbad,,X\n"}) {
    EXPECT_EQ(entries_of(content), "good: positive=1; bad: negative=1") << content;
  }
}

TEST(LexiconFormats, AJsonObjectMapsWordsToScores) {
  EXPECT_EQ(entries_of(R"({"good": 2, "word": 0.5, "bad": -1})", "words.json"),
            "good: score=2; word: score=0.5; bad: score=-1");
}

TEST(LexiconFormats, HuAndLiusListsComeAloneOrAsAFolder) {
  const Scratch folder;
  const auto positive =
      folder.write("positive-words.txt", ";;;;\n; Opinion Lexicon, with notes\n;\n\na+\ngood\n");
  folder.write("negative-words.txt", ";;;;\r\n\r\nna\xefve\r\nf**k\r\n");
  EXPECT_EQ(spelt(read_word_lexicon(positive)), "a+: positive=1; good: positive=1");
  EXPECT_EQ(spelt(read_word_lexicon(folder.path())),
            "a+: positive=1; good: positive=1; naïve: negative=1; f**k: negative=1");
}

TEST(LexiconFormats, LiwcTakesSpacesAndBareCarriageReturns) {
  for (const char* content :
       {"%\n1\tCare.Virtue\n2\tposemo (Positive Emotion)\n%\nsafe*\t1\ncivil rights\t1\t2\n",
        "%\r01    Care.Virtue\r02    posemo\r%\r\rsafe*    01\rcivil rights  01 02 \r"}) {
    EXPECT_EQ(entries_of(content, "a.dic"), "safe*: care_virtue=1; civil rights: care_virtue=1 posemo=1");
  }
}

TEST(LexiconFormats, LiwcsConditionsAreEntriesOfTheirOwn) {
  const WordLexicon lexicon =
      lexicon_of("%\n1\ta\n2\tb\n3\tc\n%\nkind\t<of>1/2\t3\nlike\t(1 2)3/2\n(to) like\t1\n", "a.dic");
  EXPECT_EQ(spelt(lexicon),
            "kind: b=1 c=1; kind of: a=1 c=1; like: b=1; (#a) like: c=1; (#b) like: c=1; (to) like: a=1");
}

TEST(LexiconFormats, AColumnsNameDoesNotMakeAVerbLexicon) {
  EXPECT_EQ(entries_of(",Word,V.Mean.Sum,V.Mean.Y,V.Mean.O\n1,blue,6.53,6.1,4.98\n", "a.csv"),
            "blue: valence=6.53");
  EXPECT_EQ(entries_of("DicTerm,verb,tone_pos\nhappy,,X\nran,X,X\n", "a.dicx"),
            "happy: tone_pos=1; ran: verb=1 tone_pos=1");
  EXPECT_EQ(entries_of("item,verb,agent,care_o\nnurse,0,1,1\nran,1,0,0\n", "a.csv"),
            "nurse: agent=1 care_o=1; ran: verb=1");
}

TEST(LexiconFormats, OneThatCanMatchNoWordIsRefused) {
  for (const char* content : {"word,score\nhappy#a#1,1\nsad.a.01,-1\n", "word,score\n101,1\n102,-1\n"})
    EXPECT_THAT([&] { lexicon_of(content, "a.csv"); },
                ThrowsMessage<InputError>(HasSubstr("can match no word")))
        << content;
}

TEST(LexiconFormats, WordStatListsWordsUnderTheirCategories) {
  EXPECT_EQ(entries_of("NEGATIVE\r\n\tLOSS (1)\r\n\tFINE (1)\r\nMODAL WEAK\r\n\tMAY (1)\r\n", "a.cat"),
            "loss: negative=1; fine: negative=1; may: modal_weak=1");
}

TEST(LexiconFormats, AnInquirerWordWithoutSharesTakesItsFirstSense) {
  EXPECT_EQ(entries_of("Entry,Positiv,Negativ\nFINE#1,Positiv,\nFINE#2,,Negativ\nFINE#3,,\n", "a.csv"),
            "fine: positive=1");
}

TEST(LexiconFormats, AnInducedScaleTurnsAtZero) {
  EXPECT_EQ(lexicon_of("word,warmth,confidence,seed\nkind,0.4,1,true\nmild,0.1,0.8,false\n", "a.csv")
                .categories[0]
                .neutral,
            0);
}

TEST(LexiconFormats, MpqaHasPolarityStrengthAndStems) {
  const WordLexicon lexicon = lexicon_of(
      "type=weaksubj len=1 word1=abuse pos1=verb stemmed1=y priorpolarity=negative\n"
      "type=strongsubj len=1 word1=brag pos1=adj stemmed1=n m priorpolarity=both\n");
  EXPECT_EQ(spelt(lexicon), "abuse: negative=1 weaksubj=1; brag: positive=1 negative=1 strongsubj=1");
  EXPECT_EQ(lexicon.entries[0].inflection, Inflection::all);
  EXPECT_EQ(lexicon.entries[1].inflection, Inflection::none);
}

TEST(LexiconFormats, AnInquirerWordTakesTheCategoriesOfMostOfItsUses) {
  EXPECT_EQ(
      entries_of("Entry,Source,Positiv,Negativ,Econ@,ECON,Othtags,Defined\r"
                 "FINE#1,H4,Positiv,,,,Modif,\"| 90% adj: Good, excellent\"\r"
                 "FINE#2,H4,,Negativ,Econ@,,Noun,| 10% noun: A fee\rTAX,H4,,Negativ,Econ@,ECON,Noun,|\r",
                 "inquirer.csv"),
      "fine: positive=1; tax: negative=1 econ_broad=1 econ=1");
}

TEST(LexiconFormats, VerbLexiconsAreWordLexiconsToo) {
  EXPECT_EQ(
      entries_of("verb,agency,power\nbullies,agency_pos,power_agent\nbows to,,power_theme\n", "sap.csv"),
      "bully: agency=1 power=1; bow to: power=-1");
  EXPECT_EQ(entries_of("verb\tPerspective(wo)\tPerspective(ws)\nhail\t0.5\t0.25\n"),
            "hail: sentiment_agent=0.25 sentiment_theme=0.5");
}

TEST(LexiconFormats, AMalformedLineIsNamedByItsNumber) {
  const std::string clue = "type=weaksubj len=1 word1=a pos1=adj stemmed1=n priorpolarity=";
  for (const std::string& content : std::vector<std::string>{
           "a\t1\nb\t2\nc\tmany\nd\t3\n", "a\t1\nb\t2\nc\nd\t3\n", "a 1\nb 2\nc\nd 3\n",
           "a\t1\nb\t2\nc\t1\t2\nd\t3\n", "word,score\na,1\nb,1..2\nc,2\n",
           "a\tjoy\t1\nb\tjoy\t0\nc\t1\nd\tjoy\t1\n", "a\nb\nc\t1\nd\n", "%\n1\ta\nb\n%\nc\t1\n",
           fmt::format("{0}both\n\n{0}sour\n", clue), "%\n1\ta\n1\tb\n%\nc\t1\n"}) {
    EXPECT_THAT([&] { lexicon_of(content); },
                ThrowsMessage<InputError>(testing::ContainsRegex("(line|row) 3:")))
        << content;
  }
  for (const std::string entry : {"c\t9", "c", "c\t1\tx"}) {
    EXPECT_THAT([&] { lexicon_of("%\n1\ta\n%\n" + entry); }, ThrowsMessage<InputError>(HasSubstr("line 4:")));
  }
  EXPECT_THAT([] { lexicon_of("a\t#DIV/0!\nb\t2\nc\t1\n"); }, ThrowsMessage<InputError>(HasSubstr("row 1:")));
  EXPECT_THAT([] { lexicon_of("a\nb\t2\nc\t1\nd\t3\n"); }, ThrowsMessage<InputError>(HasSubstr("line 1:")));
}

TEST(LexiconFormats, AnAlignedTableIsNoListOfPhrases) {
  EXPECT_THAT([] { lexicon_of("word   score  seed\ngood   0.410  true\nrain  -0.120  false\n"); },
              ThrowsMessage<InputError>(HasSubstr("Save it as a .csv")));
}

}  // namespace
}  // namespace connote
