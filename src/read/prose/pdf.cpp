#include <fmt/format.h>

#include <ranges>
#include <unordered_map>

#include "read/lines.h"
#include "read/prose/pdftotext.h"
#include "read/prose/prose.h"
#include "read/screenplay/elements.h"
#include "read/screenplay/script.h"
#include "read/words.h"

namespace connote {
namespace {

using Lines = std::vector<std::string_view>;

std::vector<Lines> pages_of(std::string_view text) {
  std::vector<Lines> pages;
  for (const auto page : std::views::split(text, '\f')) {
    pages.push_back(split_lines(trim(std::string_view(page.begin(), page.end()))));
  }
  if (text.ends_with('\f')) pages.pop_back();
  return pages;
}

std::string without_digits(std::string_view line) {
  std::string pattern(line);
  std::erase_if(pattern, [](char byte) { return byte >= '0' && byte <= '9'; });
  return squeeze(pattern);
}

// Takes page numbers, and lines that recur at the top or bottom of many pages, off each page.
void strip_running_heads(std::vector<Lines>& pages) {
  constexpr std::size_t kLeastPages = 3;
  constexpr int kDepth = 2;
  for (int edge = 0; edge < 2 * kDepth; ++edge) {
    std::unordered_map<std::string, std::size_t> uses;
    for (Lines& page : pages) {
      std::ranges::reverse(page);
      if (!page.empty()) ++uses[without_digits(page.back())];
    }
    for (Lines& page : pages) {
      if (page.size() < 2) continue;
      const std::string pattern = without_digits(page.back());
      const bool recurs = uses[pattern] >= std::max(kLeastPages, pages.size() / 3) &&
                          !ends_sentence(pattern) && !is_one_of(pattern, {"Chapter", "CHAPTER"});
      if (recurs || is_page_number(page.back())) page.pop_back();
      while (!page.empty() && page.back().empty()) page.pop_back();
    }
  }
}

// A PDF has lines and no paragraphs. One ends at a short line, or at a gap after a full stop.
std::vector<Paragraph> paragraphs_of(const std::vector<Lines>& pages) {
  std::vector<std::size_t> widths;
  for (const std::string_view line : std::views::join(pages)) widths.push_back(line.size());
  std::ranges::sort(widths);
  const double full_width = widths[widths.size() * 4 / 5];
  std::vector<Paragraph> paragraphs;
  std::string_view above;
  bool after_gap = false;
  for (const std::string_view line : std::views::join(pages)) {
    if (line.empty()) {
      after_gap = true;
      continue;
    }
    const bool goes_on = line.front() >= 'a' && line.front() <= 'z';
    const bool is_short = above.size() < (ends_sentence(above) || after_gap ? 0.8 : 0.5) * full_width;
    if (paragraphs.empty() || (!goes_on && (is_short || (after_gap && ends_sentence(above)))))
      paragraphs.emplace_back();
    std::string& text = paragraphs.back().text;
    text.append(text.empty() ? "" : " ").append(line);
    above = line;
    after_gap = false;
  }
  return paragraphs;
}

}  // namespace

ReadDocument read_pdf(const InputFile& file) {
  const std::string text = pdftotext(file, PdfText::in_reading_order);
  std::vector<Lines> pages = pages_of(text);
  if (letter_runs(text).empty()) {
    throw UnreadableFile(file, "the PDF is a scan with no text; run OCR on it first, as with ocrmypdf");
  }
  if (auto script = read_laid_out_script(pdftotext(file, PdfText::as_laid_out))) return std::move(*script);
  const std::size_t empty = std::ranges::count_if(pages, &Lines::empty);
  strip_running_heads(pages);
  ReadDocument reading = read_paragraphs(paragraphs_of(pages));
  if (4 * empty > pages.size() && empty > 1) {
    reading.doubt = fmt::format("{} of its {} pages have no text, and may be scans", empty, pages.size());
  }
  return reading;
}

}  // namespace connote
