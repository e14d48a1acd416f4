#include "connote/memory_table.h"

#include <arrow/json/from_string.h>
#include <arrow/table.h>

#include "read/files.h"
#include "read/metadata.h"
#include "read/table.h"

namespace connote {
namespace {

using testing::ElementsAre;

std::shared_ptr<arrow::Table> texts_with(const std::string& column,
                                         const std::shared_ptr<arrow::DataType>& type, const char* json) {
  return arrow::Table::Make(
      arrow::schema({{"Body", arrow::utf8()}, {column, type}}),
      {arrow::json::ArrayFromJSONString(arrow::utf8(), R"(["Maya won.", null, "Jo lost."])").ValueOrDie(),
       arrow::json::ArrayFromJSONString(type, json).ValueOrDie()});
}

TEST(MemoryTable, GivesDocumentsAsAFileDoes) {
  const MemoryTable table(texts_with("Date", arrow::utf8(), R"(["01/02/2024", "", "13/02/2024"])"), "news");
  const Everything read = read_all({table.path()});
  EXPECT_THAT(read.ids(), ElementsAre("news:1", "news:3"));
  EXPECT_EQ(metadata_value(read.documents.at(0), "date"), "2024-02-01");
  EXPECT_EQ(read.unread.at(0).source, "news, row 2");
}

TEST(MemoryTable, StandsForAnyTableWhileItLives) {
  std::string path;
  {
    const MemoryTable table(texts_with("count", arrow::int64(), "[1, 2, 3]"), "counts");
    const MemoryTable namesake(texts_with("count", arrow::int64(), "[4, 5, 6]"), "counts");
    path = table.path();
    EXPECT_EQ(read_table(path).source, "counts");
    EXPECT_THAT(read_table(path).rows.at(2).cells, ElementsAre("Jo lost.", "3"));
  }
  EXPECT_THROW(read_table(path), InputError);
}

TEST(MemoryTable, DatesATimeByItsOwnZone) {
  const auto dates_in = [](const char* zone) {
    const MemoryTable table(texts_with("date", arrow::timestamp(arrow::TimeUnit::MILLI, zone),
                                       R"(["2024-01-02T04:30:00Z", null, "2024-07-02T04:30:00Z"])"),
                            "news");
    const Everything read = read_all({table.path()});
    return std::string(metadata_value(read.documents.at(0), "date")) + " " +
           std::string(metadata_value(read.documents.at(1), "date"));
  };
  EXPECT_EQ(dates_in("UTC"), "2024-01-02 2024-07-02");
  EXPECT_EQ(dates_in("America/New_York"), "2024-01-01 2024-07-02");
  EXPECT_EQ(dates_in("-08:00"), "2024-01-01 2024-07-01");
}

}  // namespace
}  // namespace connote
