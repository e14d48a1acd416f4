#include "connote/report.h"

#include "connote/error.h"
#include "report/report.h"
#include "table/whole_file.h"
#include "text/unicode.h"

namespace connote {

std::string report(const Study& study, const ReportOptions& options) {
  return report_html(study.corpus(), options);
}

void write_report(const Study& study, const std::filesystem::path& path, const ReportOptions& options) {
  if (const std::string extension = fold(path.extension().string());
      !extension.empty() && extension != ".html" && extension != ".htm") {
    throw InputError("A report is an HTML file, and " + path.string() + " is not. End the name in .html.");
  }
  WholeFile file(path);
  file.write(report(study, options));
  file.commit();
}

}  // namespace connote
