#include <map>

#include "read/dates.h"
#include "read/html/charset.h"
#include "read/html/page.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/pattern.h"
#include "read/prose/prose.h"
#include "read/web/address.h"
#include "read/zip.h"

namespace connote {
namespace {

// The parts of the book in reading order, without its table of contents and notes.
std::vector<std::string> spine_of(Node package, const std::string& package_part) {
  static const Pattern kContents(R"((?:^|\s)nav(?:\s|$))");
  std::map<std::string_view, Node> items;
  for (const Node item : package.child("manifest").children("item")) items[item.attribute("id")] = item;
  std::vector<std::string> parts;
  for (const Node entry : package.child("spine").children("itemref")) {
    const auto item = items.extract(entry.attribute("idref"));
    if (!item || entry.attribute("linear") == "no" ||
        RE2::PartialMatch(item.mapped().attribute("properties"), kContents))
      continue;
    if (item.mapped().attribute("media-type").starts_with("image/")) continue;
    parts.push_back(linked_part(package_part, percent_decoded(item.mapped().attribute("href"))));
  }
  return parts;
}

// Read as HTML, since XHTML uses entities that only its DTD declares.
void add_part(const Zip& zip, const std::string& part, std::vector<Paragraph>& paragraphs) {
  static const Pattern kEmptyElement(R"(<(title|script|style|span|a|div|aside)(\s[^<>]*)?/>)");
  std::string xhtml = decode_page(zip.at(part));
  RE2::GlobalReplace(&xhtml, kEmptyElement, R"(<\1\2></\1>)");
  const Markup markup = Markup::html(xhtml, zip.file());
  bool is_first = true;
  for (WebPage::Block& block : flatten_page(markup.root()).blocks) {
    const bool starts_chapter = block.heading_level > 0 && (block.heading_level <= 2 || is_first) &&
                                (is_first || !paragraphs.back().starts_chapter);
    paragraphs.push_back({std::move(block.text), starts_chapter});
    is_first = false;
  }
}

}  // namespace

ReadDocument read_epub(const InputFile& file) {
  constexpr auto kEncryption = "META-INF/encryption.xml";
  const Zip zip(file);
  const std::string package_part(
      zip.xml("META-INF/container.xml").root().find("rootfile").attribute("full-path"));
  const Markup package = zip.xml(package_part);
  std::vector<Paragraph> paragraphs;
  for (const std::string& part : spine_of(package.root(), package_part)) {
    if (zip.contains(kEncryption) && zip.at(kEncryption).find(part) != std::string::npos) {
      throw UnreadableFile(file, "the book is protected by DRM");
    }
    add_part(zip, part, paragraphs);
  }
  ReadDocument reading = read_paragraphs(paragraphs);
  Document& book = reading.document;
  if (book.kind == DocumentKind::prose) book.kind = DocumentKind::book;
  const Node metadata = package.root().child("metadata");
  set_metadata(book, "title", squeeze(metadata.find("title").text()));
  set_metadata(book, "author", squeeze(metadata.find("creator").text()));
  set_metadata(book, "date", iso_date(metadata.find("date").text()).value_or(""));
  return reading;
}

}  // namespace connote
