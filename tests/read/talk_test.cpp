#include <fmt/format.h>

#include "read/files.h"
#include "read/talk_samples.h"

namespace connote {
namespace {

using testing::ElementsAre;

TEST(Plays, SpeechesGoToTheirSpeakersAndDirectionsAreAction) {
  const Document play = read_one("a.txt", kPlay);
  EXPECT_EQ(play.kind, DocumentKind::screenplay);
  EXPECT_THAT(section_titles(play), ElementsAre("SCENE I. An office.", "SCENE II."));
  EXPECT_THAT(passages_of(play),
              ElementsAre("Enter MAYA and DEREK.", "MAYA: Where is it,\nsir?", "She seizes his arm.",
                          "DEREK: Gone.", "Derek hides the key.", "DEREK: I never had it.", "MAYA: Then go.",
                          "Exit DEREK.", "DEREK: I am free."));
}

TEST(Plays, EachCommonLayoutGivesTheSameSpeeches) {
  for (const auto& [maya, derek] : Parts{{"MAYA. ", "DEREK. "},
                                         {"MAYA.\n", "DEREK.\n"},
                                         {"MAYA.\u00a0", "DEREK.\u00a0"},
                                         {"MAYA\n", "DEREK\n"},
                                         {"MAYA\t", "DEREK\t"},
                                         {"MAYA: ", "DEREK: "},
                                         {"Maya: ", "Derek: "},
                                         {"_Maya_. ", "_Derek_. "},
                                         {"  Maya. ", "  Derek. "}}) {
    for (const std::string gap : {"\n", "\n\n", "\r\n\r\n"}) {
      const std::string text =
          "ACT I" + gap + repeated(fmt::format("{1}Give it to me.{0}{2}I will not.{0}", gap, maya, derek), 2);
      EXPECT_THAT(passages_of(read_one("a.txt", text)),
                  ElementsAre("MAYA: Give it to me.", "DEREK: I will not.", "MAYA: Give it to me.",
                              "DEREK: I will not."))
          << text;
    }
  }
}

TEST(Plays, ANameMayComeOnceOrHaveAWrappedDirection) {
  EXPECT_THAT(passages_of(read_one("a.txt",
                                   "Title: The Ledger\n\nFIRST ACT\n\nSCENE\n\nMaya. How much?\n\nPorter. "
                                   "Sixpence.\n\nJo (from the\nhall). Maya?\n\nMaya. Yes!\n\nJo. Come.\n")),
              ElementsAre("MAYA: How much?", "PORTER: Sixpence.", "JO: Maya?", "MAYA: Yes!", "JO: Come."));
}

TEST(Transcripts, AnEpisodesScenesAreAction) {
  EXPECT_THAT(
      passages_of(read_one("a.txt",
                           "[Scene: A cafe. Jo enters.]\n\nMaya: Hi!\n\nJo: (sighs) No. (She sits.)\n\nMaya "
                           "and Jo: Cheers!\n\nJo: Bye.\n")),
      ElementsAre("A cafe. Jo enters.", "MAYA: Hi!", "JO: No.", "She sits.", "MAYA: Cheers!", "JO: Bye."));
}

TEST(Transcripts, InitialsAndQAndAAreTheNamedSpeakers) {
  const Document interview = read_one("a.txt", kInterview);
  EXPECT_EQ(interview.kind, DocumentKind::prose);
  EXPECT_THAT(passages_of(interview),
              ElementsAre("Interview with Maya Okafor, 3 May 1998", "Interviewer: When did you start?",
                          "Maya Okafor: In 1961", "Maya Okafor: at the mill (the old one).",
                          "Maya Okafor: Look: it was hard.", "Interviewer: And then?", "Maya Okafor: I left.",
                          "Interviewer: Why?", "Maya Okafor: They fired me.", "Maya Okafor: That is all."));
}

TEST(Transcripts, TimesAndRolesAreNoPartOfAName) {
  for (const std::string label : {"@  00:03\n", "00:03 @\n", "@ (00:03):\n", "@: (00:03)\n",
                                  "[00:00:03] @: ", "@, NEWS ANCHOR: ", "**@:** ", "00:00:03\n@: "}) {
    const auto said = [&](const char* name, const char* words) {
      return std::string(label).replace(label.find('@'), 1, name) + words + "\n\n";
    };
    EXPECT_THAT(
        passages_of(
            read_one("a.txt", repeated(said("Jo Hara", "Why?") + said("Maya Okafor", "For pay."), 2))),
        ElementsAre("Jo Hara: Why?", "Maya Okafor: For pay.", "Jo Hara: Why?", "Maya Okafor: For pay."))
        << label;
  }
}

TEST(Transcripts, ProseWithLabelsIsNone) {
  const std::string narration =
      repeated("The council met on Monday and argued about the bridge until it was late.\n\n", 30);
  for (const std::string& text :
       {repeated("Claim: The bridge is safe.\n\nFact: It is not.\n\n", 3),
        repeated("LONDON. It rained.\n\n", 4),
        fmt::format("{0}{1}{0}", narration, repeated("Lund: Why?\n\nOkafor: For pay.\n\n", 2))}) {
    EXPECT_FALSE(read_one("a.txt", text).passages) << text;
  }
}

TEST(Subtitles, ASentenceRunsAcrossCuesAndADashIsAnotherSpeaker) {
  const Document film = read_one("a.srt", kSubtitles);
  EXPECT_THAT(passages_of(film), ElementsAre("Maya, where did you put the keys?", "Ask Derek & Jo.",
                                             "MAYA: I won't.", "door slams"));
  EXPECT_EQ(read_file("a.txt", kSubtitles).tags, "DODODON");
}

TEST(Subtitles, WebVttNamesVoicesAndMayRoll) {
  const Document meeting = read_one(
      "a.vtt",
      "WEBVTT\n\nNOTE not said\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v Jo Hara>Why did you</v>\n\n"
      "00:02.000 --> 00:03.000\nWhy did you\n<00:02.500><c>leave?</c>\n\n00:03.000 --> 00:04.000\nMaya "
      "Okafor: For pay.\n");
  EXPECT_EQ(meeting.kind, DocumentKind::prose);
  EXPECT_THAT(passages_of(meeting), ElementsAre("Jo Hara: Why did you leave?", "Maya Okafor: For pay."));
}

}  // namespace
}  // namespace connote
