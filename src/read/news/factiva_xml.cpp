#include "read/lines.h"
#include "read/markup.h"
#include "read/news/articles.h"
#include "read/text_file.h"

namespace connote {

NewsExport read_factiva_xml(const InputFile& file) {
  const Markup markup = Markup::xml(read_text(file), file);
  NewsExport news;
  for (const Node node : markup.root().find_all("article")) {
    const auto field = [&](std::string_view name) { return squeeze(node.child(name).text()); };
    const std::string date = field("publicationDate");
    Article article{"", field("headline"), date.substr(0, date.find('T')), field("sourceName"),
                    field("byline")};
    for (const char* part : {"leadParagraph", "tailParagraphs"}) {
      for (const Node paragraph : node.child(part).find_all("paragraph"))
        article.text.append(article.text.empty() ? "" : "\n\n").append(squeeze(paragraph.text()));
    }
    article.add("section", field("sectionName"));
    article.add("language", field("baseLanguage"));
    article.add("accession_number", field("accessionNo"));
    news.articles.push_back(std::move(article));
  }
  const Node set = markup.root().find("ppsarticleResultSet");
  if (const double count = parse_number(set.attribute("count")).value_or(0); count > 0 && count < 1e9)
    news.stated = static_cast<std::size_t>(count);
  return news;
}

}  // namespace connote
