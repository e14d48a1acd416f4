#include "question.h"

namespace connote::cli {

std::filesystem::path& add_study_argument(Command& command) {
  auto& folder = command.hold<std::filesystem::path>();
  command.option("STUDY", folder, "The folder that `connote analyze` wrote").required();
  return folder;
}

void add_filters(Command& command, Filters& filters) {
  command
      .option("--where", filters.where,
              "Keep what meets a condition, such as outlet=Vox, 'date>=2018-01-13' or gender=female")
      .value_name("CONDITION");
  command.option("--mentioning", filters.mentioning, "Keep the documents that mention this name")
      .value_name("NAME");
}

}  // namespace connote::cli
