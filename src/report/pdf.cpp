#include <fmt/format.h>
#include <hpdf.h>

#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>

#include "report/assets.h"
#include "report/drawing.h"

namespace connote {
namespace {

// One page of vectors, with text that can be selected and its font embedded, as journals ask.
class PdfPage {
 public:
  PdfPage(float width, float height) {
    HPDF_SetCompressionMode(file_.get(), HPDF_COMP_ALL);
    HPDF_UseUTFEncodings(file_.get());
    page_ = HPDF_AddPage(file_.get());
    HPDF_Page_SetWidth(page_, width);
    HPDF_Page_SetHeight(page_, height);
    HPDF_Page_Concat(page_, 1, 0, 0, -1, 0, height);
  }

  void operator()(const Shape& shape) {
    set(shape.colour);
    HPDF_Page_SetLineWidth(page_, shape.stroke);
    for (const auto& [kind, at] : shape.path) {
      if (kind == PathStep::Kind::move) HPDF_Page_MoveTo(page_, at[0], at[1]);
      if (kind == PathStep::Kind::line) HPDF_Page_LineTo(page_, at[0], at[1]);
      if (kind == PathStep::Kind::curve) HPDF_Page_CurveTo(page_, at[0], at[1], at[2], at[3], at[4], at[5]);
      if (kind == PathStep::Kind::close) HPDF_Page_ClosePath(page_);
    }
    shape.stroke > 0 ? HPDF_Page_Stroke(page_) : HPDF_Page_Fill(page_);
  }

  void operator()(const Lettering& lettering) {
    set(lettering.colour);
    const float cosine = std::cos(lettering.angle);
    const float sine = std::sin(lettering.angle);
    HPDF_Page_BeginText(page_);
    HPDF_Page_SetFontAndSize(page_, font(lettering.bold), lettering.size);
    HPDF_Page_SetTextMatrix(page_, cosine, sine, sine, -cosine, lettering.x, lettering.y);
    HPDF_Page_ShowText(page_, lettering.text.c_str());
    HPDF_Page_EndText(page_);
  }

  // libharu keeps its first error and does nothing after it, so one check is enough.
  std::string bytes() {
    HPDF_SaveToStream(file_.get());
    if (const HPDF_STATUS error = HPDF_GetError(file_.get()); error != HPDF_OK)
      throw std::runtime_error(fmt::format("Cannot write the chart as PDF: libharu's error {:#x}.", error));
    HPDF_UINT32 size = HPDF_GetStreamSize(file_.get());
    std::string file(size, '\0');
    HPDF_ReadFromStream(file_.get(), reinterpret_cast<HPDF_BYTE*>(file.data()), &size);
    return file;
  }

 private:
  HPDF_Font font(bool bold) {
    HPDF_Font& font = fonts_[bold];
    if (font != nullptr) return font;
    const std::string_view data = bold ? kBoldFont : kRegularFont;
    const char* name = HPDF_LoadTTFontFromMemory(file_.get(), reinterpret_cast<const HPDF_BYTE*>(data.data()),
                                                 data.size(), HPDF_TRUE);
    return font = HPDF_GetFont(file_.get(), name, "UTF-8");
  }

  void set(const Colour& colour) {
    HPDF_Page_SetRGBFill(page_, colour[0], colour[1], colour[2]);
    HPDF_Page_SetRGBStroke(page_, colour[0], colour[1], colour[2]);
    HPDF_ExtGState& opacity = opacities_[colour[3]];
    if (opacity == nullptr) {
      opacity = HPDF_CreateExtGState(file_.get());
      HPDF_ExtGState_SetAlphaFill(opacity, colour[3]);
      HPDF_ExtGState_SetAlphaStroke(opacity, colour[3]);
    }
    HPDF_Page_SetExtGState(page_, opacity);
  }

  std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, void (*)(HPDF_Doc)> file_{HPDF_New(nullptr, nullptr),
                                                                             HPDF_Free};
  HPDF_Page page_ = nullptr;
  std::map<bool, HPDF_Font> fonts_;
  std::map<float, HPDF_ExtGState> opacities_;
};

}  // namespace

std::string pdf_of(const Drawing& drawing) {
  PdfPage page(drawing.width, drawing.height);
  for (const auto& mark : drawing.marks) std::visit(page, mark);
  return page.bytes();
}

}  // namespace connote
