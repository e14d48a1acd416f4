#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "text/annotation.h"
#include "text/document.h"

namespace connote {

// Turns documents into annotations with the model of one folder.
class Annotator {
 public:
  // Throws InputError if the folder does not hold a whole model.
  explicit Annotator(const std::filesystem::path& model_folder, RoleSource roles = RoleSource::syntax);
  ~Annotator();

  // Safe to call from many threads. Spreads a long document over the calling TBB arena, with the same
  // result at any thread count. `on_read` is as in ReadingOptions.
  Annotation annotate(const Document& document, const std::function<void(double)>& on_read = {}) const;

 private:
  struct Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace connote
