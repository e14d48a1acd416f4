#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace connote {

// Red, green, blue and opacity, each from 0 to 1.
using Colour = std::array<float, 4>;

struct PathStep {
  enum class Kind : char { move = 'M', line = 'L', curve = 'C', close = 'Z' };
  Kind kind = Kind::close;
  std::array<float, 6> at{};  // A point, or for a curve its two controls and its end.
};

struct Shape {
  std::vector<PathStep> path;
  Colour colour{};
  float stroke = 0;  // The width of its line. 0 fills it.
};

struct Lettering {
  std::string text;
  float x = 0;  // Where its baseline starts.
  float y = 0;
  float angle = 0;  // Clockwise, in radians.
  float size = 0;
  bool bold = false;
  Colour colour{};
};

// A chart as Vega lays it out, in points from its top left corner.
struct Drawing {
  float width = 0;
  float height = 0;
  std::vector<std::variant<Shape, Lettering>> marks;
};

// Takes a Vega-Lite specification.
Drawing draw(std::string_view spec);

// Each gives the bytes of a file.
std::string png_of(const Drawing& drawing);
std::string pdf_of(const Drawing& drawing);

}  // namespace connote
