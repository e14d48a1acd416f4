#include "report/drawing.h"

#include <nlohmann/json.hpp>

#include "report/chart_engine.h"

namespace connote {
namespace {

using nlohmann::json;

Shape shape_of(const json& mark) {
  Shape shape = {.colour = mark.at("colour"), .stroke = mark.at("stroke")};
  for (const json& step : mark.at("path")) {
    PathStep& added = shape.path.emplace_back(static_cast<PathStep::Kind>(step[0].get<std::string>()[0]));
    for (std::size_t at = 1; at < step.size(); ++at) added.at.at(at - 1) = step[at];
  }
  return shape;
}

Lettering lettering_of(const json& mark) {
  return {mark.at("text"), mark.at("x"),    mark.at("y"),     mark.at("angle"),
          mark.at("size"), mark.at("bold"), mark.at("colour")};
}

}  // namespace

Drawing draw(std::string_view spec) {
  const json recorded = json::parse(ChartEngine(ChartEngine::Load::vega).call("drawingOf", spec));
  Drawing drawing = {recorded.at("width"), recorded.at("height")};
  for (const json& mark : recorded.at("marks")) {
    if (mark.contains("path")) {
      drawing.marks.emplace_back(shape_of(mark));
    } else {
      drawing.marks.emplace_back(lettering_of(mark));
    }
  }
  return drawing;
}

}  // namespace connote
