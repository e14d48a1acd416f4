#pragma once

#include <string_view>

// What the build makes of web/ and fetches from npm: see web/build. A NUL follows each.

namespace connote {

extern const std::string_view kVegaScript;
extern const std::string_view kVegaLiteScript;
// The licences of those two, and of the code within them.
extern const std::string_view kScriptLicences;

// The bundles of web/headless.js, web/chart.js, web/report.js, web/explore.js and web/style.css.
extern const std::string_view kHeadlessScript;
extern const std::string_view kChartScript;
extern const std::string_view kReportScript;
extern const std::string_view kExploreScript;
extern const std::string_view kStyleSheet;

// Arimo, whose letters are as wide as Arial's, so that an SVG file fits in any viewer.
extern const std::string_view kRegularFont;
extern const std::string_view kBoldFont;

}  // namespace connote
