#include <algorithm>
#include <numeric>
#include <span>

#include "read/html/page.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

// What an element's tag and names say that it holds.
enum class Hint { none, article, furniture, comments };

// "relatedLinks sidebar_2" gives "related Links sidebar 2".
std::string name_words(Node element) {
  static const Pattern kTopicClass(R"((?:^|\s)(?:tag|category|has|with|no|is|format|topic)-\S+)");
  static const Pattern kHump("([a-z])([A-Z])");
  std::string words;
  for (const auto* attribute : {"class", "id", "itemprop", "role"})
    words.append(element.attribute(attribute)).push_back(' ');
  RE2::GlobalReplace(&words, kTopicClass, " ");
  RE2::GlobalReplace(&words, kHump, R"(\1 \2)");
  std::ranges::replace_if(words, [](char byte) { return byte == '_' || byte == '-'; }, ' ');
  return words;
}

Hint hint_of(Node element, bool holds_quote_or_table) {
  static const Pattern kComments(R"((?i)\b(?:comments?|commentlist|disqus|respond|replies)\b)");
  static const Pattern kArticle(R"((?i)\b(?:article|story|entry|post) +(?:body|content|text)\b)");
  static const Pattern kFurniture(
      R"((?i)\b(?:ads?|advert\w*|author|banner|bio|breadcrumbs?|byline|caption|carousel|complementary|consent|)"
      R"(contentinfo|cookies?|copyright|credits?|cta|date|disclaimer|footer|gallery|header|login|masthead|menu|meta|modal|)"
      R"(nav|navbar|navigation|newsletter|pagination|popular|popup|promo\w*|recirc\w*|recommend\w*|related\w*|)"
      R"(shar(?:e|ing)\w*|side ?bar|sign ?up|slideshow|social|sponsor\w*|subscri\w+|tags|teaser|timestamp|toolbar|trending|widget)\b)");
  static const Pattern kEmbed(R"((?i)\b(?:embed|tweet)\b)");
  if (is_one_of(element.name(), {"html", "body"})) return Hint::none;
  if (element.attribute("itemprop") == "articleBody") return Hint::article;
  const std::string words = name_words(element);
  if (RE2::PartialMatch(words, kComments)) return Hint::comments;
  if (is_one_of(element.name(), {"nav", "aside", "footer", "header", "figcaption", "menu", "address"}))
    return Hint::furniture;
  if (element.name() == "figure" && !holds_quote_or_table) return Hint::furniture;
  if (RE2::PartialMatch(words, kFurniture) && !RE2::PartialMatch(words, kEmbed)) return Hint::furniture;
  return RE2::PartialMatch(words, kArticle) ? Hint::article : Hint::none;
}

std::vector<Hint> hints_of(const WebPage& page) {
  std::vector<Hint> hints(page.elements.size());
  std::vector<bool> holds_quote_or_table(page.elements.size());
  for (std::size_t at = page.elements.size(); at-- > 0;) {
    const WebPage::Element& element = page.elements[at];
    if (element.begin < element.end) hints[at] = hint_of(element.node, holds_quote_or_table[at]);
    if (holds_quote_or_table[at] || is_one_of(element.node.name(), {"blockquote", "table"}))
      holds_quote_or_table[element.parent] = true;
  }
  return hints;
}

bool is_link(const WebPage::Block& block) { return block.linked_bytes > 0.7 * block.text.size(); }

bool has_sentence(const WebPage::Block& block) {
  static const Pattern kStop(R"re([.!?…:]["”’')]*(?:\s|$)|[。！？।])re");
  return RE2::PartialMatch(block.text, kStop);
}

// How much a block looks like an article's text, in bytes.
double prose_in(const WebPage::Block& block) {
  constexpr double kShortestProse = 25;
  if (block.heading_level > 0 || is_link(block)) return 0;
  const double unlinked = block.text.size() - block.linked_bytes;
  return std::max(0.0, unlinked - kShortestProse) * (has_sentence(block) ? 1 : 0.3);
}

// Sums over the blocks of any element in constant time.
class Totals {
 public:
  explicit Totals(const std::vector<double>& values) : sums_(values.size() + 1) {
    std::partial_sum(values.begin(), values.end(), sums_.begin() + 1);
  }

  double in(const WebPage::Element& element) const { return sums_[element.end] - sums_[element.begin]; }

 private:
  std::vector<double> sums_;
};

template <typename Value>
Totals totals_of(const WebPage& page, Value value) {
  std::vector<double> values(page.blocks.size());
  std::ranges::transform(page.blocks, values.begin(), value);
  return Totals(values);
}

// For each element, whether it is in furniture. Names such as "sidebar-layout" also sit on wrappers of the
// whole article, so an element with most of the prose outside comments is no furniture.
std::vector<bool> find_furniture(const WebPage& page, const std::vector<Hint>& hints) {
  const Totals headlines =
      totals_of(page, [](const WebPage::Block& block) { return block.heading_level == 1; });
  std::vector<bool> in_comments(page.elements.size());
  for (std::size_t at = 1; at < page.elements.size(); ++at) {
    in_comments[at] = in_comments[page.elements[at].parent] ||
                      (hints[at] == Hint::comments && headlines.in(page.elements[at]) == 0);
  }
  const auto outside_comments = [&](const WebPage::Block& block) {
    return in_comments[block.element] ? 0 : prose_in(block);
  };
  const Totals prose = totals_of(page, outside_comments);
  const Totals paragraphs =
      totals_of(page, [&](const WebPage::Block& block) { return outside_comments(block) > 0; });
  const double all = prose.in(page.elements.front());
  std::vector<bool> furniture(page.elements.size());
  for (std::size_t at = 1; at < page.elements.size(); ++at) {
    const WebPage::Element& element = page.elements[at];
    // A cookie notice can outweigh a short article, but has few paragraphs.
    const double wrapper_share = headlines.in(element) > 0 ? 0.25 : paragraphs.in(element) > 2 ? 0.5 : 0.9;
    furniture[at] = furniture[element.parent] || (in_comments[at] && all > 0) ||
                    (hints[at] == Hint::furniture && prose.in(element) <= wrapper_share * all);
  }
  return furniture;
}

// The innermost element that has nearly the best balance of prose against links and scraps.
const WebPage::Element& article_of(const WebPage& page, const std::vector<Hint>& hints,
                                   const std::vector<bool>& furniture) {
  constexpr double kNearlyBest = 0.8;
  constexpr double kNamedBonus = 1.3;
  const Totals balance = totals_of(page, [&](const WebPage::Block& block) {
    const double size = block.text.size();
    if (furniture[block.element]) return -0.05 * std::min(size, 100.0);
    return is_link(block) ? -0.5 * size : prose_in(block);
  });
  std::vector<double> scores(page.elements.size());
  for (std::size_t at = 0; at < page.elements.size(); ++at) {
    scores[at] = balance.in(page.elements[at]) * (hints[at] == Hint::article ? kNamedBonus : 1);
  }
  std::size_t best = std::ranges::max_element(scores) - scores.begin();
  if (scores[best] <= 0) return page.elements.front();
  const double enough = kNearlyBest * scores[best];
  for (std::size_t at = best + 1; at < scores.size() && page.elements[at].begin < page.elements[best].end;
       ++at) {
    const WebPage::Element& element = page.elements[at];
    const bool is_one_paragraph = element.end - element.begin == 1 && hints[at] != Hint::article;
    if (scores[at] >= enough && !is_one_paragraph) best = at;
  }
  return page.elements[best];
}

// Notices that sites set among an article's paragraphs.
bool is_notice(const WebPage::Block& block) {
  constexpr std::size_t kLongestNotice = 200;
  static const Pattern kNotice(
      R"((?i)^\W*(?:(?:advertisement|share(?: this.{0,12})?|loading|(?:story|article) continues.*)\W*$|)"
      R"((?:read (?:more|also|next)|related(?: \w+)?|see (?:also|more)|also read|more|watch|photo|image|tags)\s*[:|]|)"
      R"(©|copyright (?:©|\d)|click here|sign up (?:for|to)|subscribe to|follow (?:us|@|.{0,30} on (?:twitter|facebook|instagram))))");
  static const Pattern kPictureCredit(
      R"((?i)(?:\((?:image|photo|picture|credit)\b[^()]*[:/][^()]*\)|[|/] ?getty images\)?)$)");
  return block.text.size() <= kLongestNotice &&
         (RE2::PartialMatch(block.text, kNotice) || RE2::PartialMatch(block.text, kPictureCredit));
}

}  // namespace

std::vector<std::string> main_text(const WebPage& page) {
  const std::vector<Hint> hints = hints_of(page);
  const std::vector<bool> furniture = find_furniture(page, hints);
  const WebPage::Element& article = article_of(page, hints, furniture);
  // The opening paragraphs may stand just above the element that holds the rest.
  const auto is_opening = [&](const WebPage::Block& block) {
    const WebPage::Element& element = page.elements[block.element];
    return element.node.name() == "p" && element.parent == article.parent && has_sentence(block);
  };
  std::size_t begin = article.begin;
  while (begin > 0 && is_opening(page.blocks[begin - 1])) --begin;
  std::vector<const WebPage::Block*> kept;
  for (const WebPage::Block& block : std::span(page.blocks).subspan(begin, article.end - begin)) {
    if (furniture[block.element] || is_notice(block) || (is_link(block) && !block.text.ends_with('.')))
      continue;
    if (block.heading_level != 1 || !kept.empty()) kept.push_back(&block);
  }
  while (!kept.empty() && kept.back()->heading_level > 0) kept.pop_back();
  std::vector<std::string> paragraphs;
  paragraphs.reserve(kept.size());
  for (const WebPage::Block* block : kept) paragraphs.emplace_back(trim(block->text));
  return paragraphs;
}

}  // namespace connote
