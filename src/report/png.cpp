#include <cmath>
#include <stdexcept>

#include "report/drawing.h"
#include "report/fonts.h"

namespace connote {
namespace {

// Over 300 pixels an inch at the width of a printed page.
constexpr float kPixelsPerPoint = 3;

struct Painter {
  plutovg_canvas_t* canvas;
  Fonts fonts;

  void set(const Colour& colour) const {
    plutovg_canvas_set_rgba(canvas, colour[0], colour[1], colour[2], colour[3]);
  }

  void operator()(const Shape& shape) const {
    for (const auto& [kind, at] : shape.path) {
      if (kind == PathStep::Kind::move) plutovg_canvas_move_to(canvas, at[0], at[1]);
      if (kind == PathStep::Kind::line) plutovg_canvas_line_to(canvas, at[0], at[1]);
      if (kind == PathStep::Kind::curve)
        plutovg_canvas_cubic_to(canvas, at[0], at[1], at[2], at[3], at[4], at[5]);
      if (kind == PathStep::Kind::close) plutovg_canvas_close_path(canvas);
    }
    set(shape.colour);
    plutovg_canvas_set_line_width(canvas, shape.stroke);
    shape.stroke > 0 ? plutovg_canvas_stroke(canvas) : plutovg_canvas_fill(canvas);
  }

  void operator()(const Lettering& lettering) const {
    plutovg_canvas_save(canvas);
    set(lettering.colour);
    plutovg_canvas_translate(canvas, lettering.x, lettering.y);
    plutovg_canvas_rotate(canvas, lettering.angle);
    plutovg_canvas_set_font(canvas, fonts.face(lettering.bold), lettering.size);
    plutovg_canvas_fill_text(canvas, lettering.text.data(), static_cast<int>(lettering.text.size()),
                             PLUTOVG_TEXT_ENCODING_UTF8, 0, 0);
    plutovg_canvas_restore(canvas);
  }
};

}  // namespace

std::string png_of(const Drawing& drawing) {
  const auto pixels = [](float points) { return static_cast<int>(std::floor(points * kPixelsPerPoint)); };
  const std::unique_ptr<plutovg_surface_t, void (*)(plutovg_surface_t*)> surface(
      plutovg_surface_create(pixels(drawing.width), pixels(drawing.height)), plutovg_surface_destroy);
  if (!surface) throw std::runtime_error("The chart is too large for a PNG file. Save it as SVG or PDF.");
  const std::unique_ptr<plutovg_canvas_t, void (*)(plutovg_canvas_t*)> canvas(
      plutovg_canvas_create(surface.get()), plutovg_canvas_destroy);
  plutovg_canvas_scale(canvas.get(), kPixelsPerPoint, kPixelsPerPoint);
  const Painter painter = {canvas.get()};
  for (const auto& mark : drawing.marks) std::visit(painter, mark);
  std::string file;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
  };
  if (!plutovg_surface_write_to_png_stream(surface.get(), append, &file))
    throw std::runtime_error("Cannot encode the chart as PNG.");
  return file;
}

}  // namespace connote
