#pragma once

#include <plutovg.h>

#include <memory>
#include <string_view>

namespace connote {

// The regular and the bold face of the charts' font.
class Fonts {
 public:
  plutovg_font_face_t* face(bool bold) const { return bold ? bold_.get() : regular_.get(); }
  float width(std::string_view text, float size, bool bold) const;

 private:
  using Face = std::unique_ptr<plutovg_font_face_t, void (*)(plutovg_font_face_t*)>;
  static Face load(bool bold);

  Face regular_ = load(false);
  Face bold_ = load(true);
};

}  // namespace connote
