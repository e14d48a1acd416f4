#include "pipeline/engine.h"

#include <fmt/format.h>

#include "annotate/annotator.h"
#include "connote/error.h"
#include "connote/version.h"
#include "model/model_folder.h"
#include "pipeline/summary.h"
#include "read/boilerplate/boilerplate.h"

namespace connote {

Manifest manifest_for(const AnalyzeOptions& options) {
  // A faulty pattern is refused before a study is begun with it.
  std::ignore = Boilerplate(options.boilerplate.patterns, true);
  const std::filesystem::path model = model_folder(options.model);
  return {std::string(version()),
          {.method = options.method,
           .cast = options.cast,
           .roles = std::string(kRolesNames[index_of(options.roles)]),
           .keep_duplicates = options.keep_duplicates,
           .keep_non_english = options.keep_non_english,
           .model_hash = model_hash(model),
           .encoder_hash = encoder_hash(model),
           .keep_boilerplate = options.boilerplate.keep || options.method == Method::paper,
           .boilerplate_patterns = options.boilerplate.patterns}};
}

Annotate load_annotator(const AnalyzeOptions& options) {
  const auto annotator = std::make_shared<const Annotator>(
      model_folder(options.model), options.roles == Roles::tagger ? RoleSource::tagger : RoleSource::syntax);
  return [annotator](const Document& document, const OnRead& on_read) {
    return annotator->annotate(document, on_read);
  };
}

Analysis conclude(const std::filesystem::path& study, const std::vector<std::string>& warnings) {
  Analysis analysis = {Study(study)};
  if (analysis.study.corpus().documents().empty()) {
    throw InputError(
        fmt::format("No document can be analysed. `connote export {} skipped` says why.", study.string()));
  }
  analysis.notes = summarise(analysis.study.corpus());
  analysis.notes.insert(analysis.notes.end(), warnings.begin(), warnings.end());
  return analysis;
}

}  // namespace connote
