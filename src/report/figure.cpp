#include "report/figure.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "report/answer.h"
#include "report/assets.h"
#include "report/chart_engine.h"
#include "report/page.h"
#include "table/cells.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::size_t kMostRows = 2'000'000;

}  // namespace

Figure figure_of(const Table& table) {
  ChartEngine engine(ChartEngine::Load::specifications);
  if (engine.call("canDraw", table.question).empty()) {
    throw InputError(table.question.empty() ? "This table has no chart."
                                            : fmt::format("The table of `{}` has no chart.", table.question));
  }
  if (row_count(table) > kMostRows) {
    throw InputError(fmt::format("A chart takes at most {}, and this table has {}. Narrow the question.",
                                 counted(kMostRows, "row"), counted(row_count(table), "row")));
  }
  std::string page = engine.call("figureJson", embeddable(answer_of(table, table.question)));
  return {Json::parse(page).at("spec"), std::move(page)};
}

std::string figure_html(const std::string& page) {
  const Json figure = Json::parse(page);
  return html_of({figure.at("title"), kChartScript, embeddable(figure)});
}

}  // namespace connote
