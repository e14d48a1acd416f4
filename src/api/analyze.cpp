#include "connote/analyze.h"

#include "analysis/summary.h"
#include "annotate/annotator.h"
#include "connote/version.h"
#include "pipeline/run.h"
#include "study/model_folder.h"

namespace connote {
namespace {

std::vector<std::string> write_study(const AnalyzeOptions& options) {
  const std::filesystem::path model = model_folder(options.model);
  const Annotator annotator(model, options.roles == Roles::tagger ? RoleSource::tagger : RoleSource::syntax);
  const StudySettings settings = {.method = options.method,
                                  .cast = options.cast,
                                  .roles = std::string(kRolesNames[index_of(options.roles)]),
                                  .keep_duplicates = options.keep_duplicates,
                                  .keep_non_english = options.keep_non_english,
                                  .model_hash = model_hash(model),
                                  .encoder_hash = encoder_hash(model)};
  return run_pipeline(options, {std::string(version()), settings},
                      [&](const Document& document) { return annotator.annotate(document); });
}

}  // namespace

Analysis analyze(const AnalyzeOptions& options) {
  const std::vector<std::string> warnings = write_study(options);
  const Study study(options.study);
  Analysis analysis = {study, summarise(study.corpus())};
  analysis.notes.insert(analysis.notes.end(), warnings.begin(), warnings.end());
  return analysis;
}

}  // namespace connote
