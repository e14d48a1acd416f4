#include "read/files.h"
#include "read/metadata.h"

namespace connote {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;

TEST(DocumentReader, NamesDocumentsByTheirPathsInOrder) {
  const Scratch folder;
  folder.write("b/Mr. Lee.txt.gz", gzipped("Lee spoke."));
  folder.write("a.csv", "A title\ntext,n\nMaya won.,1\n\nJo lost.,2\n");
  folder.write("c.jsonl", R"({"id": 17, "body": "Derek ran."})");
  folder.write(".hidden.txt", "Never read.");
  folder.write("study/manifest.json", "{}");
  folder.write("study/documents/0.txt", "Never read.");
  const Everything read = read_all({folder.path()});
  EXPECT_THAT(read.ids(), ElementsAre("a:1", "a:2", "b/Mr. Lee", "17"));
  EXPECT_THAT(read.documents[1].source, testing::EndsWith("a.csv, row 5"));
  EXPECT_TRUE(read.unread.empty());
}

TEST(DocumentReader, LeavesPlainTextUnchanged) {
  const std::string text = "  Maya\r\nwon.\r\n\r\n" + repeated("é€😀", 50'000);
  EXPECT_EQ(read_one("a.txt", text).text, text);
  EXPECT_EQ(read_one("a.csv", "id,text\n1,\"" + text + "\"\n").text, text);
}

TEST(DocumentReader, ReadsWindows1252FarIntoAFile) {
  const std::string plain = repeated("Maya won. ", 20'000);
  EXPECT_EQ(read_one("a.txt", plain + "\x93Zo\xeb\x94 \xe9").text, plain + "“Zoë” é");
}

TEST(DocumentReader, GoesOnPastBadFilesAndRows) {
  const Scratch folder;
  folder.write("a.txt", "");
  folder.write("b.txt", repeated(std::string_view("\0\1\2\xff\x03", 5), 99));
  folder.write("c.jsonl", "{\"text\": \"One.\"}\n{\"text\": \n{\"text\": null}\n{\"text\": \"Four.\"}\n");
  folder.write("d.png", "picture");
  folder.write("e.csv", "a,b\n1,2\n");
  folder.write("f.txt.gz", gzipped(repeated("Maya won. ", 999)).substr(0, 30));
  const Everything read = read_all({folder.path()});
  EXPECT_THAT(read.ids(), ElementsAre("c:1", "c:4"));
  std::vector<std::string> reasons;
  reasons.reserve(read.unread.size());
  for (const Unread& unread : read.unread) reasons.push_back(unread.id + " " + unread.reason);
  EXPECT_THAT(reasons, ElementsAre("a the file has no text", HasSubstr("b the file is binary"),
                                   HasSubstr("c:2 the line is not valid JSON"), "c:3 the row has no text",
                                   HasSubstr("not read from a folder"), HasSubstr("e no column holds text"),
                                   HasSubstr("f the file is damaged")));
}

TEST(DocumentReader, StopsBeforeAnyWorkOnAMissingFileOrRepeatedId) {
  const Scratch folder;
  const auto first_of = [](const std::vector<std::string>& inputs) {
    return [=] { DocumentReader(inputs).next(); };
  };
  const std::string good = folder.write("x/a.txt", "Maya won.");
  EXPECT_THAT(first_of({good, folder / "gone.csv"}),
              ThrowsMessage<InputError>(HasSubstr("gone.csv: no such file")));
  EXPECT_THAT(first_of({good, folder.write("y/a.md", "Jo lost.")}),
              ThrowsMessage<InputError>(HasSubstr("\"a\" is repeated")));
  EXPECT_THAT(
      first_of({folder.write("t.csv", "id,text\n1,One.\n2,Two.\n1,Three.\n")}),
      ThrowsMessage<InputError>(AllOf(HasSubstr("row 2 and"), HasSubstr("row 4"), HasSubstr("⟨id-column⟩"))));
}

TEST(DocumentReader, FindsTheTextColumnOrNamesTheCandidates) {
  EXPECT_EQ(read_one("a.csv", "n,Remarks\n1,Maya won the prize.\n").text, "Maya won the prize.");
  const std::string unclear = "summary,remarks\nMaya won the prize.,Jo lost it all again.\n";
  EXPECT_THAT(refusal_of("a.csv", unclear), HasSubstr("summary or remarks; choose with ⟨text-column⟩"));
  EXPECT_THAT(read_file("a.csv", unclear, {.text_column = "Summary"}).texts(),
              ElementsAre("Maya won the prize."));
  EXPECT_THAT(refusal_of("a.csv", unclear, {.text_column = "story"}),
              HasSubstr("the columns are: summary, remarks"));
}

TEST(DocumentReader, TellsATableFromProseWithoutAnExtension) {
  EXPECT_THAT(read_file("piped", "key;date;story\n1;2020;Maya won.\n").texts(), ElementsAre("Maya won."));
  for (const char* prose : {"Content\nMaya won.\n", "Mind, body, text\nMaya won.\n"})
    EXPECT_EQ(read_one("a.txt", prose).text, prose);
}

TEST(DocumentReader, ReadsASavedNewsApiResponse) {
  const Everything read =
      read_file("a.json", R"({"status": "ok", "articles": [{"source": {"id": null, "name": "Vox"},
      "Title": "A win", "publishedAt": "2018-01-13T10:00:00Z", "content": "Maya won… [+1200 chars]"}]})");
  EXPECT_THAT(
      read.documents.at(0).metadata,
      testing::IsSupersetOf({Pair("outlet", "Vox"), Pair("title", "A win"), Pair("date", "2018-01-13")}));
  EXPECT_THAT(passages_of(read.documents[0]), ElementsAre("Maya won… "));
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("connote collect")));
  EXPECT_THAT(refusal_of("a.json", R"({"status": "error", "message": "Too many requests"})"),
              HasSubstr("Too many requests"));
}

TEST(DocumentReader, KeepsARecordThatHasAListNamedLikeAResponse) {
  const Everything records = read_file("a.jsonl", R"({"id": "a", "full_text": "Maya won.", "items": []}
      {"id": "b", "full_text": "Jo lost the race.", "data": [{"likes": 1}]})");
  EXPECT_THAT(records.ids(), ElementsAre("a", "b"));
  const Everything responses = read_file("a.jsonl", R"({"status": "ok", "articles": []}
      {"note": "This note is longer than the list of rows.", "data": [{"id": "c", "text": "Jo ran."}]})");
  EXPECT_THAT(responses.ids(), ElementsAre("c"));
  EXPECT_TRUE(responses.unread.empty());
}

TEST(DocumentReader, TakesTheOrderOfDatesFromTheWholeTable) {
  const std::string unclear = "date,text\n" + repeated("01/02/2024,Maya won.\n", 2000);
  const auto first_date = [](const Everything& read) {
    return std::string(metadata_value(read.documents.at(0), "date"));
  };
  EXPECT_EQ(first_date(read_file("a.csv", unclear + "13/02/2024,Jo lost.\n")), "2024-02-01");
  EXPECT_EQ(first_date(read_file("a.csv", unclear, {.date_order = DateOrder::month_first})), "2024-01-02");
  EXPECT_THAT(refusal_of("a.csv", unclear),
              AllOf(HasSubstr("row 2: the date 01/02/2024"), HasSubstr("⟨date-order ")));
}

TEST(DocumentReader, TakesTheDateOrderOfOneRowFilesFromEachOther) {
  const Scratch folder;
  folder.write("a.json", R"({"date": "12/1/16", "text": "Maya won."})");
  folder.write("other.csv", "date,text\n13/1/16,Jo lost.\n14/1/16,Jo won.\n");
  EXPECT_THROW(read_all({folder.path()}), InputError);
  folder.write("b.json", R"({"date": "1/21/18", "text": "Maya lost."})");
  EXPECT_THAT(read_all({folder.path()}).documents.at(0).metadata, ElementsAre(Pair("date", "2016-12-01")));
  folder.write("c.json", R"({"date": "21/1/18", "text": "Maya left."})");
  EXPECT_THROW(read_all({folder.path()}), InputError);
}

TEST(DocumentReader, RefusesAStudy) {
  EXPECT_THAT([] { read_all({CONNOTE_SOURCE_DIR "/tests/fixtures/format-1/study"}); },
              testing::ThrowsMessage<InputError>(HasSubstr("is a study, not documents")));
}

TEST(DocumentReader, KeepsAndReportsADateThatItCannotRead) {
  const Everything read = read_file("a.csv", "Date,text\nlast spring,Maya won.\n");
  EXPECT_THAT(read.documents.at(0).metadata,
              ElementsAre(Pair("date", ""), Pair("input_date", "last spring")));
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("\"last spring\" in row 2")));
}

TEST(DocumentReader, ReportsADateOfTheMetadataThatItCannotRead) {
  const Scratch folder;
  const auto text = folder.write("one.txt", "Maya won.");
  const auto meta = folder.write("meta.csv", "file,date\none,last spring\n");
  EXPECT_THAT(read_all({text}, {.meta = meta}).warnings, ElementsAre(HasSubstr("\"last spring\" in row 2")));
}

TEST(DocumentReader, JoinsMetadataByIdOrFileName) {
  const Scratch folder;
  folder.write("one.txt", "Maya won.");
  folder.write("more/two.txt", "Jo lost.");
  const auto meta =
      folder.write("meta.csv", "File;Outlet;date\none;Vox;5 May 2020\ntwo.txt;Post;\nthree;Sun;\n");
  const Everything read = read_all({folder.path()}, {.meta = meta});
  ASSERT_THAT(read.ids(), ElementsAre("more/two", "one"));
  EXPECT_THAT(read.documents[0].metadata, ElementsAre(Pair("outlet", "Post")));
  EXPECT_THAT(read.documents[1].metadata, ElementsAre(Pair("outlet", "Vox"), Pair("date", "2020-05-05")));
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("1 of its ids match no document: \"three\"")));
}

TEST(DocumentReader, ProgressFollowsTheRows) {
  const Scratch folder;
  DocumentReader reader({folder.write("a.jsonl", repeated("{\"text\": \"Maya won the prize.\"}\n", 10'000))});
  for (int row = 1; reader.next(); ++row) ASSERT_NEAR(reader.progress(), row / 10'000.0, 0.05);
  EXPECT_EQ(reader.progress(), 1);
}

}  // namespace
}  // namespace connote
