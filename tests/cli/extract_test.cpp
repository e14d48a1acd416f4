#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/program.h"

namespace connote {
namespace {

using testing::HasSubstr;

TEST(Extract, WritesJsonLinesThatReadBackTheSame) {
  const Outcome first =
      run_connote({"extract", "-"}, "id;Date;text\na;13.01.2018;Maya won.\nb;;Maya won.\nc;;\n");
  EXPECT_EQ(first.status, 0);
  EXPECT_EQ(first.out,
            "{\"id\":\"a\",\"text\":\"Maya won.\",\"date\":\"2018-01-13\"}\n"
            "{\"id\":\"b\",\"text\":\"Maya won.\",\"date\":\"\"}\n");
  EXPECT_EQ(first.err, "standard input, row 4: the row has no text\n");
  EXPECT_EQ(run_connote({"extract", "-"}, first.out).out, first.out);
}

TEST(Extract, GivesOtherFormatsEveryColumn) {
  EXPECT_EQ(run_connote({"extract", "-", "--format", "csv"},
                        R"([{"text": "One.", "a": 1}, {"text": "Two.", "b": 2}])")
                .out,
            "id,text,a,b\nstdin:1,One.,1,\nstdin:2,Two.,,2\n");
}

TEST(Extract, TagsTheLinesOfAScreenplay) {
  EXPECT_EQ(run_connote({"extract", "--lines", "-"}, "INT. CAR - DAY\n\nMAYA\nGo.\n").out,
            "line,tag,text,speaker,scene,doc_id\n1,S,INT. CAR - "
            "DAY,,1,stdin\n2,O,,,1,stdin\n3,C,MAYA,,1,stdin\n4,D,Go.,MAYA,1,stdin\n");
  const Outcome prose = run_connote({"extract", "--lines", "-"}, "Maya won.");
  EXPECT_EQ(prose.status, 2);
  EXPECT_THAT(prose.err, HasSubstr("not a screenplay"));
}

TEST(Extract, DoesNotOverwriteItsInput) {
  const Scratch scratch;
  const std::string file = scratch.write("a.csv", "text\nMaya won.\n");
  EXPECT_EQ(run_connote({"extract", file, "-o", file}).status, 2);
  EXPECT_EQ(file_content(file), "text\nMaya won.\n");
}

TEST(Commands, OverwriteNoFileThatAnOptionReads) {
  const Scratch scratch;
  const std::string content = "id,count\n1,2\n2,3\n";
  const std::string table = scratch.write("a.csv", content);
  const std::string texts = scratch.write("b.csv", "id,text\n1,Maya won.\n");
  const std::vector<std::vector<std::string>> calls = {
      {"glmm", table, "count ~ 1", "-o", table},
      {"extract", texts, "--meta", table, "-o", table},
      {"people", "study", "--lexicon", table, "-o", table},
      {"validate", "study", "--codes", table, "-o", table},
      {"affect", "train", table, "-o", table},
      {"words", "contrast", texts, "--against", table, "-o", table}};
  for (const std::vector<std::string>& call : calls) {
    EXPECT_THAT(run_connote(call).err, HasSubstr("would be overwritten")) << call[0];
    EXPECT_EQ(file_content(table), content) << call[0];
  }
  scratch.write("study/manifest.json", "{}");
  const std::string people = scratch.write("study/people.csv", content);
  EXPECT_THAT(run_connote({"extract", texts, "-o", people}).err, HasSubstr("a part of a study"));
  EXPECT_EQ(file_content(people), content);
}

}  // namespace
}  // namespace connote
