#include "connote/validate.h"

#include "table/builder.h"
#include "validation/items.h"

namespace connote {

Table validation_sheet(const Study& study, const ValidateOptions& options) {
  return sample_sheet(study.corpus(), options);
}

Table validation_report(const Study& study, const std::vector<std::filesystem::path>& sheets,
                        const ValidateOptions& options) {
  return answering("validate codes", coding_report(study.corpus(), sheets, options.filters));
}

}  // namespace connote
