#include "connote/chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "connote/error.h"
#include "report/chart_engine.h"
#include "report/drawing.h"
#include "report/figure.h"
#include "table/whole_file.h"
#include "text/unicode.h"

namespace connote {
namespace {

struct Format {
  std::string_view extension;
  std::string (*bytes)(const Chart&);
};

constexpr std::array<Format, 5> kFormats = {{
    {".svg", [](const Chart& chart) { return chart.svg(); }},
    {".png", [](const Chart& chart) { return chart.png(); }},
    {".pdf", [](const Chart& chart) { return chart.pdf(); }},
    {".html", [](const Chart& chart) { return chart.html(); }},
    {".json", [](const Chart& chart) { return chart.spec() + '\n'; }},
}};

const Format& format_of(const std::filesystem::path& path) {
  const auto* format = std::ranges::find(kFormats, fold(path.extension().string()), &Format::extension);
  if (format != kFormats.end()) return *format;
  throw InputError(fmt::format(
      "A chart cannot be saved as \"{}\". End the name in .svg, .png, .pdf, .html or .json.", path.string()));
}

}  // namespace

std::string Chart::svg() const { return ChartEngine(ChartEngine::Load::vega).call("svgOf", spec_); }
std::string Chart::png() const { return png_of(draw(spec_)); }
std::string Chart::pdf() const { return pdf_of(draw(spec_)); }
std::string Chart::html() const { return figure_html(page_); }

void Chart::save(const std::filesystem::path& path) const {
  replace_file(path, format_of(path).bytes(*this));
}

Chart chart(const Table& table) {
  Figure figure = figure_of(table);
  return {std::move(figure.spec), std::move(figure.page)};
}

Chart chart(const Network& network) { return chart(network.edges); }

void check_chart_path(const std::filesystem::path& path) { format_of(path); }

}  // namespace connote
