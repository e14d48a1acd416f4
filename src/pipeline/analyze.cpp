#include "connote/analyze.h"

#include <fmt/format.h>

#include <charconv>

#include "connote/error.h"
#include "pipeline/addition.h"
#include "pipeline/engine.h"
#include "study/completeness.h"

namespace connote {
namespace {

bool read_number(std::string_view text, unsigned& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

std::vector<std::string> write_study(const AnalyzeOptions& options, std::optional<ArrayPart> part) {
  if (options.add && part) throw InputError("⟨add⟩ runs on one machine. Leave out ⟨shard⟩.");
  const Annotate annotate = load_annotator(options);
  if (options.add) return add_to_study(options, manifest_for(options), annotate);
  return run_pipeline(options, manifest_for(options), annotate, part);
}

}  // namespace

Analysis analyze(const AnalyzeOptions& options) {
  return conclude(options.study, write_study(options, std::nullopt));
}

ArrayPart parse_part(std::string_view text) {
  ArrayPart part;
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos || !read_number(text.substr(0, slash), part.index) ||
      !read_number(text.substr(slash + 1), part.count)) {
    throw InputError(fmt::format("⟨shard⟩ takes I/N, such as 3/8, and not \"{}\".", text));
  }
  return part;
}

PartAnalysis analyze_part(const AnalyzeOptions& options, ArrayPart part) {
  std::vector<std::string> notes = write_study(options, part);
  const std::filesystem::path& study = options.study;
  std::string missing = what_is_missing(study, read_manifest(study).value(), list_shards(study));
  if (missing.empty()) {
    Analysis whole = conclude(study, notes);
    return {std::move(whole.study), std::move(whole.notes)};
  }
  notes.insert(notes.begin(),
               {fmt::format("Part {}/{} is done.", part.index, part.count), std::move(missing)});
  return {std::nullopt, std::move(notes)};
}

}  // namespace connote
