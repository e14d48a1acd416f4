#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/tables/records.h"

namespace connote {

// What a news database gives of one article.
struct Article {
  std::string text;
  std::string title;
  std::string date;  // As written.
  std::string outlet;
  std::string byline;
  Fields others;

  // A field that comes again is joined to the first.
  void add(const std::string& name, std::string_view value);
};

struct NewsExport {
  std::vector<Article> articles;
  std::optional<std::size_t> stated;  // How many articles it says that it holds.
  std::optional<std::size_t> found;   // How many its search found, of which it may hold one batch.
  bool is_cut_short = false;
};

// Trimmed lines that are not blank, each a view into one text.
using Lines = std::span<const std::string_view>;

// From the start of the first to the end of the last.
std::string_view text_of(Lines lines);

// The date that starts a line such as "July 1, 2019 Monday 9:20 AM GMT". Empty if none does.
std::string_view leading_date(std::string_view line);

// Each gives nothing if the lines are not its database's export.
std::optional<NewsExport> read_nexis_uni(Lines lines);
std::optional<NewsExport> read_lexis_nexis(Lines lines);
std::optional<NewsExport> read_factiva(Lines lines);
std::optional<NewsExport> read_proquest(Lines lines);

NewsExport read_factiva_xml(const InputFile& file);

// The export that a text is, whatever the format of its file.
std::optional<NewsExport> read_news_export(std::string_view text);

// Whether several lines are the marks that Nexis sets between articles.
bool has_ends_of_articles(std::string_view text);

// Its articles as rows of `text`, `title`, `date`, `outlet`, `byline` and others. Throws UnreadableFile if it
// has none.
std::unique_ptr<RecordSource> records_of(NewsExport news, const InputFile& file);

}  // namespace connote
