#include <set>

#include "read/lines.h"
#include "read/markup.h"
#include "read/pattern.h"
#include "read/prose/prose.h"
#include "read/zip.h"

namespace connote {
namespace {

// The text as Word shows it with all changes accepted.
void append_runs(Node parent, std::string& text) {
  for (const Node node : parent.children()) {
    const std::string_view name = node.name();
    if (name == "t") text += node.text();
    if (name == "tab") text += '\t';
    if (name == "br" || name == "cr") text += '\n';
    if (name == "noBreakHyphen") text += '-';
    if (name == "p" && !text.empty()) text += "\n\n";
    // A text box is stored twice, the second time as a fallback.
    if (!is_one_of(name, {"del", "moveFrom", "pPr", "Fallback"})) append_runs(node, text);
  }
}

// A style's id depends on Word's language, and its name does not.
std::set<std::string, std::less<>> chapter_styles(const Zip& zip) {
  static const Pattern kChapter("(?i)heading [12]");
  constexpr auto kPart = "word/styles.xml";
  std::set<std::string, std::less<>> ids = {"Heading1", "Heading2"};
  if (!zip.contains(kPart)) return ids;
  const Markup styles = zip.xml(kPart);
  for (const Node style : styles.root().children("style")) {
    if (RE2::FullMatch(style.child("name").attribute("val"), kChapter))
      ids.emplace(style.attribute("styleId"));
  }
  return ids;
}

}  // namespace

ReadDocument read_docx(const InputFile& file) {
  const Zip zip(file);
  const auto styles = chapter_styles(zip);
  const Markup document = zip.xml("word/document.xml");
  std::vector<Paragraph> paragraphs;
  for (const Node node : document.root().find_all("p")) {
    Paragraph& paragraph = paragraphs.emplace_back();
    append_runs(node, paragraph.text);
    paragraph.starts_chapter = styles.contains(node.child("pPr").child("pStyle").attribute("val"));
  }
  return read_paragraphs(paragraphs);
}

}  // namespace connote
