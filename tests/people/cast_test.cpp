#include "people/cast.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <deque>
#include <random>

namespace connote {
namespace {

class CastTest : public testing::Test {
 protected:
  // Adds a named person to `documents` new documents, or to the last one if that is 0.
  Appearance& add(std::string_view name, int documents = 1) {
    for (int count = 0; count < std::max(documents, 1); ++count) {
      if (documents > 0) ids_.push_back("d" + std::to_string(ids_.size()));
      appearances_.push_back({.doc_id = ids_.back(), .name = name, .named = true, .mentions = 1});
    }
    return appearances_.back();
  }
  // Adds a document that names `leader`, and takes `name` for them.
  Appearance& add_taken_for(std::string_view name, std::string_view leader, float certainty) {
    add(leader);
    Appearance& part = add(name, 0);
    part.taken_for = leader;
    part.certainty = certainty;
    return part;
  }
  void add_institution(std::string_view name, int documents) {
    for (int count = 0; count < documents; ++count) add(name).type = EntityType::organization;
  }

  // Of the last appearance with this name.
  Identity who(std::string_view name) const {
    const Cast cast = resolve_cast(appearances_);
    const auto found = std::ranges::find(appearances_.rbegin(), appearances_.rend(), name, &Appearance::name);
    return cast.identities.at(static_cast<std::size_t>(cast.identity_of.at(appearances_.rend() - found - 1)));
  }
  std::size_t people() const { return resolve_cast(appearances_).identities.size(); }

  std::deque<std::string> ids_;
  std::vector<Appearance> appearances_;
};

TEST_F(CastTest, JoinsTitlesInitialsNicknamesAccentsAndCapitals) {
  add("Bill Núñez", 3);
  for (const char* name : {"Sen. William Nunez", "William J. Núñez", "BILL NÚÑEZ", "Mr. Núñez", "Núñez"})
    add(name);
  EXPECT_EQ(people(), 1);
  EXPECT_EQ(who("Mr. Núñez").name, "Bill Núñez");
}

TEST_F(CastTest, KeepsApartDifferentFirstNamesMiddleInitialsAndSuffixes) {
  for (const char* name : {"Peter Lowell", "Susan Lowell", "Mrs. Peter Lowell", "Peter Lowell Jr.",
                           "Tom A. Reyes", "Tom B. Reyes", "H.R. Lowell", "Henry Lowell"})
    add(name);
  EXPECT_EQ(people(), 8);
}

TEST_F(CastTest, ATranscriptsPlaceholderIsSomeoneElseInEachDocument) {
  for (const char* label : {"Interviewer", "Speaker 1", "SPEAKER_02", "Participant B", "Unidentified Male"}) {
    appearances_.clear();
    add(label, 3);
    EXPECT_EQ(people(), 3) << label;
    EXPECT_EQ(who(label).work, ids_.back()) << label;
    for (Appearance& appearance : appearances_) appearance.work = "one panel";
    EXPECT_EQ(people(), 1) << label;
  }
}

TEST_F(CastTest, ANameWithARoleOrAParticipantsCodeJoinsAcrossDocuments) {
  for (const char* name : {"Speaker Ida Benton", "Hugo Guest", "P07"}) add(name, 3);
  EXPECT_EQ(people(), 3);
}

TEST_F(CastTest, KeepsMrMrsAndMissApart) {
  for (const char* name : {"Mr. Lowell", "Mrs. Lowell", "Miss Lowell"}) add(name);
  EXPECT_EQ(people(), 3);
}

TEST_F(CastTest, SettlesASurnameByGenderThenTitleThenFame) {
  add("President Clara Benton", 20);
  add("Hugo Benton", 3);
  add("Ida Benton", 2);
  add("President Benton", 0);
  EXPECT_EQ(who("President Benton").name, "Clara Benton");
  add("Clara Benton", 200);
  add("Benton").female_pronouns = 1;
  EXPECT_EQ(who("Benton").name, "Clara Benton");
  add("Benton").male_pronouns = 2;
  EXPECT_NE(who("Benton").name, "Clara Benton");
}

TEST_F(CastTest, LetsNoSlipSpeakForSomeoneFamous) {
  add("Clara Benton", 200);
  add("Miss Clara Benton");
  add("Moss Clara Benton");
  add("Mrs. Benton");
  add("Moss");
  EXPECT_EQ(who("Mrs. Benton").name, "Clara Benton");
  EXPECT_EQ(who("Moss").name, "Moss");
}

TEST_F(CastTest, GivesAnOfficeToWhoeverUsuallyHasIt) {
  add("President Hugo Benton", 400);
  add("Clara Benton", 100);
  add("President Clara Benton");
  add("President Benton", 0);
  EXPECT_EQ(who("President Benton").name, "Hugo Benton");
  add("President Hugo Benton");
  add("Clara Benton", 0);
  add("President Benton", 0);
  EXPECT_EQ(who("President Benton").name, "Hugo Benton");
}

TEST_F(CastTest, TakesATitleAgainstAFirstNameIfPronounsDo) {
  add("Lindsey Benton").male_pronouns = 5;
  add("Mr. Benton");
  EXPECT_EQ(who("Mr. Benton").name, "Lindsey Benton");
}

TEST_F(CastTest, JoinsMisspellingsOfSomeoneFamous) {
  add("Dianne Benton", 20);
  add("Diane Benton");
  add("Volodar Zarensky", 12);
  add("Volodar Zarenskiy", 9);
  EXPECT_EQ(people(), 2);
  add("David Miller", 30);
  add("David Milner");
  add("Marion Lowell", 3);
  add("Marian Lowell");
  EXPECT_EQ(people(), 6);
}

TEST_F(CastTest, DoesNotJoinNamesThatOnlyShareConsonantsOrAStart) {
  add("Simon Kearney", 80);
  add("Clara Benton", 80);
  for (const char* name : {"Simon Crane", "ClaraHughes", "Princess Clara"}) add(name);
  EXPECT_EQ(people(), 5);
}

TEST_F(CastTest, JoinsNamesThatScrapingMangled) {
  add("Clara de Brunt", 3);
  add("Hugo J.D. Quillfeather", 500);
  for (const char* name :
       {"Brunt", "Clara] de Brunt", "Hugo Quillfeather Hugo", "Hugo Quillfeather Quillfeather", "Hugo J.D.",
        "Hugo JD Quillfeather", "Hugo John David Quillfeather"})
    add(name);
  add("Quillfeather Court").mentions = 6;
  EXPECT_EQ(people(), 2);
  add("Quillfeather School");
  EXPECT_EQ(people(), 3);
}

TEST_F(CastTest, TellsAFormalSuffixFromASon) {
  add("Sen. Hugo Benton", 20);
  add("Sen. Hugo Benton III", 3);
  add("Hugo Benton III", 2);
  EXPECT_EQ(people(), 1);
  add("Rev. Peter Lowell", 20);
  add("Rep. Peter Lowell Jr.", 6);
  EXPECT_EQ(people(), 3);
}

TEST_F(CastTest, PartsASonFromHisFatherThoughDocumentsWaver) {
  add("President Ivor Maddox", 70);
  add("Ivor Maddox", 60);
  add("Ivor Maddox Jr.", 3);
  for (const float certainty : {0.35F, 0.5F, 0.55F, 0.6F})
    add_taken_for("Ivor Maddox Jr.", "President Ivor Maddox", certainty);
  EXPECT_EQ(people(), 2);
  EXPECT_EQ(who("Ivor Maddox Jr.").name, "Ivor Maddox Jr.");
}

TEST_F(CastTest, KeepsACommonWordFromARarePersonWhoseSurnameItIs) {
  add("Dexter Zeus", 12);
  add("Zeus", 1200);
  EXPECT_EQ(who("Zeus").name, "Zeus");
}

TEST_F(CastTest, LeavesASurnameWithAWellKnownRelativeWhomTheDocumentNames) {
  add("President Edgar Voss", 900);
  add("Lionel Voss", 200);
  for (int count = 0; count < 100; ++count) {
    add("Lionel Voss");
    add("President Edgar Voss", 0);
  }
  for (int count = 0; count < 150; ++count) add_taken_for("Voss", "Lionel Voss", 0.9F).mentions = 3;
  EXPECT_EQ(who("Voss").name, "Lionel Voss");
}

TEST_F(CastTest, KnowsAnInstitutionInCapitals) {
  add_institution("Newswire", 10);
  add("NEWSWIRE", 2);
  EXPECT_EQ(who("NEWSWIRE").type, EntityType::organization);
}

TEST_F(CastTest, LeavesADoubtfulSurnameToItsDocument) {
  add("Ann Park", 2);
  add("Eva Park", 2);
  add("Park", 2);
  EXPECT_EQ(people(), 4);
  EXPECT_EQ(who("Park").work, ids_.back());
}

TEST_F(CastTest, DoesNotGiveAStrangersFirstNameToSomeoneObscure) {
  add("Maya Ortiz");
  add("Maya");
  EXPECT_EQ(people(), 2);
}

TEST_F(CastTest, KnowsNamesThatAreWholeInOneWord) {
  add("Ida Francis", 2);
  add("Tom Francis", 2);
  add("Pope Francis", 3);
  add("Eva Shakira");
  add("Shakira", 20);
  EXPECT_EQ(people(), 5);
}

TEST_F(CastTest, SeesThroughNamesThatAPageRunsTogether) {
  add("Ann Lowell", 3);
  add("Lowell Ann Marie LowellCourt Upholds");
  add("Ann McLowell");
  EXPECT_EQ(people(), 2);
}

TEST_F(CastTest, OverrulesADocumentThatGivesAFamousSurnameToASon) {
  const auto take_surname_for = [&](std::string_view full_name) {
    add_taken_for("Quarles", full_name, 0.85F).mentions = 6;
  };
  for (int count = 0; count < 150; ++count) take_surname_for("Otto Quarles");
  for (int count = 0; count < 15; ++count) {
    take_surname_for("Otto Quarles");
    add("Otto Quarles Jr.", 0);
  }
  take_surname_for("Otto Quarles Jr.");
  EXPECT_EQ(who("Quarles").name, "Otto Quarles");
  take_surname_for("Greta Quarles");
  EXPECT_EQ(who("Quarles").name, "Greta Quarles");
}

TEST_F(CastTest, PartsNamesakesByOfficeAndSurroundings) {
  for (int count = 0; count < 30; ++count) {
    add(count < 18 ? "Sen. Omar Tilden" : "Gen. Omar Tilden");
    add(count < 18 ? "Senate" : "Army", 0).type = EntityType::organization;
    add(count < 18 ? "Iowa" : "Kabul", 0).type = EntityType::place;
  }
  add("Omar Tilden");
  add("Army", 0).type = EntityType::organization;
  add("Kabul", 0).type = EntityType::place;
  EXPECT_EQ(who("Sen. Omar Tilden").name, "Omar Tilden");
  EXPECT_EQ(who("Omar Tilden").name, "Gen. Omar Tilden");
}

TEST_F(CastTest, KeepsApartACrowdWhoShareASurname) {
  std::deque<std::string> names;
  for (int number = 0; number < 2000; ++number)
    add(names.emplace_back("Cop Smith #" + std::to_string(number)));
  EXPECT_EQ(people(), names.size());
}

TEST_F(CastTest, KeepsEachWorksCastToItself) {
  add("Jack Doyle").work = "one";
  add("Jack").work = "one";
  add("Jack Doyle").work = "two";
  EXPECT_EQ(people(), 2);
  EXPECT_EQ(who("Jack").work, "one");
}

TEST_F(CastTest, JoinsAnAcronymOnlyToACommonExpansion) {
  add_institution("the Harbour Safety Board", 4);
  add_institution("H.S.B.", 9);
  add_institution("Dull Old Name", 1);
  add_institution("DON", 9);
  EXPECT_EQ(people(), 3);
}

TEST_F(CastTest, TakesGenderFromPronounsThenNounsThenFirstNames) {
  add("John Park").female_pronouns = 3;
  add("Robin Quist").male_nouns = 1;
  add("Mary Olsen");
  add("Casey Lund");
  add("Sam Rivera").neutral_pronouns = 3;
  add("Lowells").plural = true;
  add("Young Nora").work = "film";
  Appearance& mixed = add("Jordan Holm");
  mixed.female_pronouns = mixed.male_pronouns = 2;
  const auto gender = [&](std::string_view name) {
    return std::pair(who(name).gender, who(name).gender_source);
  };
  EXPECT_EQ(gender("John Park"), std::pair(Gender::female, GenderSource::pronouns));
  EXPECT_EQ(gender("Robin Quist"), std::pair(Gender::male, GenderSource::nouns));
  EXPECT_EQ(gender("Mary Olsen"), std::pair(Gender::female, GenderSource::first_name));
  EXPECT_EQ(gender("Young Nora"), std::pair(Gender::female, GenderSource::first_name));
  EXPECT_EQ(gender("Sam Rivera"), std::pair(Gender::neutral, GenderSource::pronouns));
  EXPECT_EQ(who("Lowells").gender, Gender::group);
  EXPECT_EQ(who("Casey Lund").gender, Gender::unknown);
  EXPECT_EQ(who("Jordan Holm").gender, Gender::unknown);
}

TEST_F(CastTest, DoesNotDependOnOrder) {
  constexpr std::array kNames = {"Ann Park",  "Annie Park", "A. Park", "Tom Park", "Mr. Park",
                                 "Mrs. Park", "Park",       "Tom",     "Dr. Park", "Tom B. Park"};
  std::mt19937 random(3);
  for (int count = 0; count < 80; ++count)
    add(kNames[random() % kNames.size()], count == 0 || random() % 2).male_pronouns = random() % 2;
  const auto outcome = [&] {
    const Cast cast = resolve_cast(appearances_);
    std::vector<std::string> rows;
    rows.reserve(appearances_.size());
    for (std::size_t at = 0; at < appearances_.size(); ++at) {
      rows.push_back(std::string(appearances_[at].doc_id) +
                     cast.identities[static_cast<std::size_t>(cast.identity_of[at])].name);
    }
    std::ranges::sort(rows);
    return rows;
  };
  const std::vector<std::string> first = outcome();
  for (int round = 0; round < 10; ++round) {
    std::ranges::shuffle(appearances_, random);
    ASSERT_EQ(outcome(), first);
  }
}

}  // namespace
}  // namespace connote
