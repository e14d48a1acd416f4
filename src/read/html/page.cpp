#include "read/html/page.h"

#include <unordered_set>
#include <utility>

#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

// Notes, their marks and page numbers, as EPUB 3 and ARIA name them.
bool is_apparatus(Node element) {
  static const Pattern kType(
      R"((?:^|\s)(?:noteref|pagebreak|page-list|toc|landmarks|annotation|annoref|(?:foot|end|rear)?notes?)(?:\s|$))");
  static const Pattern kRole(R"(\bdoc-(?:noteref|pagebreak|pagelist|toc|footnote|endnotes?)\b)");
  const std::string_view type = element.attribute("epub:type");
  const std::string_view role = element.attribute("role");
  return (!type.empty() && RE2::PartialMatch(type, kType)) ||
         (!role.empty() && RE2::PartialMatch(role, kRole));
}

bool is_unseen(Node element) {
  static const Pattern kHidden(R"((?i)display\s*:\s*none|visibility\s*:\s*hidden)");
  static const Pattern kForScreenReaders(R"((?i)\b(?:sr-only|visually-?hidden|screen-reader-text)\b)");
  return is_one_of(element.name(),
                   {"title", "script", "style", "noscript", "template", "svg", "iframe", "object", "video",
                    "audio", "canvas", "button", "select", "textarea", "label", "dialog", "rt"}) ||
         (element.has_attribute("hidden") && element.name() != "body") ||
         (RE2::PartialMatch(element.attribute("style"), kHidden) &&
          !is_one_of(element.name(), {"html", "body"})) ||
         RE2::PartialMatch(element.attribute("class"), kForScreenReaders);
}

bool is_inline(std::string_view name) {
  static const std::unordered_set<std::string_view> kNames = {
      "a",      "abbr",   "acronym", "b",   "bdi",  "big",  "cite", "code", "del", "dfn",  "em",    "font",
      "i",      "img",    "ins",     "kbd", "mark", "nobr", "q",    "ruby", "s",   "samp", "small", "span",
      "strike", "strong", "sub",     "sup", "time", "tt",   "u",    "var",  "wbr", "td",   "th"};
  return kNames.contains(name);
}

class Flattener {
 public:
  WebPage flatten(Node root) && {
    add_element(root);
    return std::move(page_);
  }

 private:
  void add_element(Node node) {
    end_block();
    const std::size_t parent = std::exchange(current_, page_.elements.size());
    page_.elements.push_back({node, parent, page_.blocks.size()});
    const std::string_view name = node.name();
    const auto outer = std::pair(heading_level_, preformatted_);
    if (name.size() == 2 && name[0] == 'h' && name[1] >= '1' && name[1] <= '6')
      heading_level_ = name[1] - '0';
    preformatted_ |= name == "pre";
    add_children(node);
    end_block();
    std::tie(heading_level_, preformatted_) = outer;
    page_.elements[current_].end = page_.blocks.size();
    current_ = parent;
  }

  void add_children(Node parent) {
    for (const Node node : parent.children()) {
      const std::string_view name = node.name();
      if (node.is_text()) {
        add_text(node.text());
      } else if (name == "br") {
        add_break();
      } else if (is_unseen(node) || is_apparatus(node)) {
        continue;
      } else if (is_inline(name) && !wraps_blocks(node)) {
        const bool is_link = name == "a" && node.has_attribute("href");
        links_ += is_link;
        add_children(node);
        links_ -= is_link;
        if (name == "td" || name == "th") add_text(" ");
      } else {
        add_element(node);
      }
    }
  }

  static bool wraps_blocks(Node node) {
    return node.name() != "a" && std::ranges::any_of(node.children(), [](Node child) {
             return is_one_of(child.name(), {"p", "div", "table"});
           });
  }

  // As a browser does, but a no-break space is kept, since scripts are indented with it.
  void add_text(const std::string& text) {
    const std::size_t before = text_.size();
    for (const char byte : text) {
      const bool is_space = byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
      if (!is_space || preformatted_) {
        text_ += byte;
      } else if (!text_.empty() && text_.back() != ' ' && text_.back() != '\n') {
        text_ += ' ';
      }
    }
    if (links_ > 0) linked_bytes_ += text_.size() - before;
  }

  void add_break() {
    if (text_.ends_with('\n') && !preformatted_) return end_block();
    if (text_.ends_with(' ')) text_.pop_back();
    if (!text_.empty()) text_ += '\n';
  }

  void end_block() {
    if (const std::string_view shown = trim(text_); !shown.empty()) {
      text_.resize(span_of(shown, text_).end);
      page_.blocks.push_back({text_, std::min(linked_bytes_, text_.size()), current_, heading_level_});
    }
    text_.clear();
    linked_bytes_ = 0;
  }

  WebPage page_;
  std::string text_;
  std::size_t linked_bytes_ = 0;
  std::size_t current_ = 0;
  int links_ = 0;
  int heading_level_ = 0;
  bool preformatted_ = false;
};

}  // namespace

WebPage flatten_page(Node root) { return Flattener().flatten(root); }

std::string whole_text(const WebPage& page) {
  std::string text;
  for (const WebPage::Block& block : page.blocks) text.append(text.empty() ? "" : "\n\n").append(block.text);
  return text;
}

}  // namespace connote
