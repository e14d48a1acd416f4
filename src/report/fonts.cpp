#include "report/fonts.h"

#include "report/assets.h"

namespace connote {

Fonts::Face Fonts::load(bool bold) {
  const std::string_view file = bold ? kBoldFont : kRegularFont;
  return {plutovg_font_face_load_from_data(file.data(), file.size(), 0, nullptr, nullptr),
          plutovg_font_face_destroy};
}

float Fonts::width(std::string_view text, float size, bool bold) const {
  return plutovg_font_face_text_extents(face(bold), size, text.data(), static_cast<int>(text.size()),
                                        PLUTOVG_TEXT_ENCODING_UTF8, nullptr);
}

}  // namespace connote
