#include <map>
#include <utility>

#include "read/lines.h"
#include "read/markup.h"
#include "read/pattern.h"
#include "read/prose/prose.h"
#include "read/zip.h"

namespace connote {
namespace {

// Whether a run's properties hide it, if they say.
std::optional<bool> hides(Node properties) {
  const Node vanish = properties.child("vanish");
  if (!vanish) return std::nullopt;
  return !is_one_of(vanish.attribute("val"), {"0", "false", "off"});
}

struct Style {
  bool starts_chapter = false;
  std::optional<bool> is_hidden;
  std::string based_on;
};

class Styles {
 public:
  // A style's id depends on Word's language, and its name does not.
  explicit Styles(const Zip& zip) {
    static const Pattern kChapter("(?i)heading [12]");
    constexpr auto kPart = "word/styles.xml";
    if (zip.contains(kPart)) {
      const Markup styles = zip.xml(kPart);
      for (const Node style : styles.root().children("style")) {
        by_id_.emplace(
            style.attribute("styleId"),
            Style{RE2::FullMatch(style.child("name").attribute("val"), kChapter), hides(style.child("rPr")),
                  std::string(style.child("basedOn").attribute("val"))});
      }
    }
    for (const char* id : {"Heading1", "Heading2"}) by_id_[id].starts_chapter = true;
  }

  bool starts_chapter(std::string_view id) const {
    const auto style = by_id_.find(id);
    return style != by_id_.end() && style->second.starts_chapter;
  }

  bool is_hidden(std::string_view id) const {
    constexpr int kLongestChain = 16;
    for (int step = 0; step < kLongestChain && !id.empty(); ++step) {
      const auto style = by_id_.find(id);
      if (style == by_id_.end()) break;
      if (style->second.is_hidden) return *style->second.is_hidden;
      id = style->second.based_on;
    }
    return false;
  }

 private:
  std::map<std::string, Style, std::less<>> by_id_;
};

// The text as Word shows it with all changes accepted.
class Body {
 public:
  explicit Body(const Zip& zip) : styles_(zip) {}

  // A text box follows the paragraph that it is anchored in.
  std::vector<Paragraph> paragraphs_in(Node container) const {
    std::vector<Paragraph> paragraphs;
    std::vector<Node> boxes;
    const auto add_boxes = [&] {
      for (const Node box : std::exchange(boxes, {}))
        std::ranges::move(paragraphs_in(box), std::back_inserter(paragraphs));
    };
    bool runs_on = false;
    for (const Node node : container.find_all("p")) {
      const std::string_view style = node.child("pPr").child("pStyle").attribute("val");
      if (!runs_on) paragraphs.emplace_back();
      append_runs(node, style, paragraphs.back().text, boxes);
      paragraphs.back().starts_chapter = styles_.starts_chapter(style);
      const Node mark = node.child("pPr").child("rPr");
      runs_on = mark.child("del") || mark.child("moveFrom") || hides(mark).value_or(false);
      if (!runs_on) add_boxes();
    }
    add_boxes();
    return paragraphs;
  }

 private:
  bool is_hidden(Node run, std::string_view paragraph_style) const {
    const Node properties = run.child("rPr");
    return hides(properties)
        .value_or(styles_.is_hidden(properties.child("rStyle").attribute("val")) ||
                  styles_.is_hidden(paragraph_style));
  }

  void append_runs(Node parent, std::string_view style, std::string& text, std::vector<Node>& boxes) const {
    for (const Node node : parent.children()) {
      const std::string_view name = node.name();
      if (name == "t") text += node.text();
      if (name == "tab") text += '\t';
      if (name == "br" || name == "cr") text += '\n';
      if (name == "noBreakHyphen") text += '-';
      if (name == "txbxContent") boxes.push_back(node);
      // A text box is stored twice, the second time as a fallback.
      if (is_one_of(name, {"del", "moveFrom", "pPr", "rPr", "rt", "Fallback", "txbxContent"})) continue;
      if (name != "r" || !is_hidden(node, style)) append_runs(node, style, text, boxes);
    }
  }

  Styles styles_;
};

}  // namespace

ReadDocument read_docx(const InputFile& file) {
  const Zip zip(file);
  return read_paragraphs(Body(zip).paragraphs_in(zip.xml("word/document.xml").root()));
}

}  // namespace connote
