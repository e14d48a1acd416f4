#include "read/html/html.h"

#include "read/html/page.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/news/articles.h"
#include "read/pattern.h"
#include "read/prose/prose.h"
#include "read/screenplay/script.h"
#include "read/talk/talk.h"

namespace connote {
namespace {

// The page as a screenplay or a Project Gutenberg book, which are read whole.
std::optional<ReadDocument> whole_work(const WebPage& page) {
  std::string preformatted;
  std::vector<Paragraph> paragraphs;
  for (const WebPage::Block& block : page.blocks) {
    if (page.elements[block.element].node.name() == "pre") preformatted += block.text + "\n\n";
    paragraphs.push_back({block.text, block.heading_level == 2});
  }
  if (auto script = read_laid_out_script(preformatted)) return script;
  ReadDocument reading = read_paragraphs(paragraphs);
  if (reading.document.kind == DocumentKind::prose) return std::nullopt;
  return reading;
}

// All of a page, with Factiva's field codes for the headlines and bylines that it marks only in its HTML.
std::string export_text(WebPage page) {
  bool follows_headline = false;
  for (WebPage::Block& block : page.blocks) {
    const Node element = page.elements[block.element].node;
    if (follows_headline && element.attribute("class") == "author") block.text.insert(0, "BY\t");
    follows_headline = element.attribute("id") == "hd";
    if (follows_headline) block.text = "HD\t" + squeeze(block.text);
  }
  return whole_text(page);
}

ReadDocument article(const WebPage& page, const PageFacts& facts, const InputFile& file) {
  std::string text;
  for (const std::string& paragraph : main_text(page))
    text.append(text.empty() ? "" : "\n\n").append(paragraph);
  // A page that a script fills in may still state its article for search engines.
  if (4 * text.size() < facts.article_body.size())
    text = Markup::html(facts.article_body, file).root().text();
  if (trim(text).empty())
    throw UnreadableFile(file,
                         "the page has no article text; a script may fill it in, so save it from a browser");
  if (auto dialogue = read_dialogue(text, span_of(text, text))) return std::move(*dialogue);
  return {{.text = std::move(text)}};
}

}  // namespace

ReadDocument read_html(std::string_view html, const InputFile& file, std::string_view address) {
  static const Pattern kSavedFrom(R"(<!-- saved from url=\(\d+\)(\S+) -->)");
  std::string_view saved_from;
  for (std::string_view rest = html; RE2::FindAndConsume(&rest, kSavedFrom, &saved_from);) {
  }
  const Markup markup = Markup::html(html, file);
  const WebPage page = flatten_page(markup.root());
  if (std::string text = export_text(page); read_news_export(text)) return {{.text = std::move(text)}};
  const PageFacts facts = page_facts(markup.root(), address.empty() ? saved_from : address);
  std::optional<ReadDocument> reading = whole_work(page);
  if (!reading) reading = article(page, facts, file);
  set_metadata(reading->document, "title", facts.title);
  set_metadata(reading->document, "date", facts.date);
  set_metadata(reading->document, "outlet", facts.outlet);
  set_metadata(reading->document, "url", facts.url);
  return std::move(*reading);
}

}  // namespace connote
