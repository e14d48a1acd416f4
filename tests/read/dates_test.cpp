#include "read/dates.h"

#include <gtest/gtest.h>

namespace connote {
namespace {

TEST(IsoDate, ReadsOneDayInManySpellings) {
  for (const char* text :
       {"2018-01-13", " 2018/1/13 ", "20180113", "2018-01-13T23:59:00-08:00", "2018-01-13 00:00:00.000Z",
        "13/01/2018", "1/13/18 4:05 PM", "13.01.2018", "13-Jan-18", "January 13th, 2018",
        "Jan. 13, 2018 at 9:30 a.m. EST", "Sat, 13 Jan 2018 10:00:00 +0000", "Sat Jan 13 10:00:00 +0000 2018",
        "13th of January 2018", "43113", "1515844800", "1515844800000"}) {
    EXPECT_EQ(iso_date(text), "2018-01-13") << text;
  }
}

TEST(IsoDate, KeepsAYearOrMonthAsItIs) {
  EXPECT_EQ(iso_date("1994"), "1994");
  EXPECT_EQ(iso_date("Sept 1994"), "1994-09");
  EXPECT_EQ(iso_date("1994-9"), "1994-09");
}

TEST(IsoDate, RefusesWhatIsNoDate) {
  for (const char* text : {"", "soon", "2018-02-30", "13/13/2018", "42", "Smarch 1, 2018"})
    EXPECT_EQ(iso_date(text), std::nullopt) << text;
}

TEST(IsoDate, DoesNotGuessTheOrder) {
  EXPECT_TRUE(is_ambiguous_date("01/02/2024"));
  EXPECT_EQ(iso_date("01/02/2024"), std::nullopt);
  EXPECT_EQ(iso_date("01/02/2024", DateOrder::day_first), "2024-02-01");
  EXPECT_EQ(iso_date("01/02/2024", DateOrder::month_first), "2024-01-02");
  EXPECT_EQ(iso_date("02/02/2024"), "2024-02-02");
}

}  // namespace
}  // namespace connote
