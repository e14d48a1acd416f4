#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connote/boilerplate.h"
#include "connote/input.h"
#include "connote/method.h"
#include "connote/study.h"

namespace connote {

// What finds agents and patients: rules over the parse, or Martinez et al.'s tagger.
enum class Roles { syntax, tagger };
inline constexpr std::array<std::string_view, 2> kRolesNames = {"syntax", "tagger"};

struct Progress {
  double done = 0;     // From 0 to 1.
  double resumed = 0;  // The part of that which an earlier run did.
  std::size_t documents = 0;
};

struct AnalyzeOptions {
  // Files, folders, or "-" for standard input.
  std::vector<std::string> inputs;
  // A new or empty folder, or the study that the same input and options began.
  std::filesystem::path study;
  ReadOptions read;
  // Empty means the model that comes with connote.
  std::filesystem::path model;
  Roles roles = Roles::syntax;
  CastScope cast = CastScope::automatic;
  // The default for the study's questions. `paper` also sets aside documents whose URL contains "video", and
  // keeps boilerplate.
  Method method = Method::standard;
  bool keep_duplicates = false;
  bool keep_non_english = false;
  // 0 means one for each core. The study is the same at any number.
  unsigned threads = 0;
  // Called after each document, and many times a second within a long one, from any thread, one call at a
  // time. To cancel, throw from it: analyze() throws that on, and a later call resumes.
  std::function<void(const Progress&)> on_progress;
  // Adds to a finished study, which has the same options, the documents whose ids it lacks.
  bool add = false;
  BoilerplateOptions boilerplate;
};

struct Analysis {
  Study study;
  // What it holds, what was set aside, and what the reader should hear of.
  std::vector<std::string> notes;
};

// Analyses the inputs into a study. Throws InputError for unusable input or a folder that is not this
// study's.
Analysis analyze(const AnalyzeOptions& options);

// One of `count` runs that share the work on a study, as the tasks of a Slurm array do. `index` may count
// from 0 or from 1, as 0 is the same part as `count`.
struct ArrayPart {
  unsigned index = 1;
  unsigned count = 1;
};

// Reads "3/8". Throws InputError for anything else.
ArrayPart parse_part(std::string_view text);

struct PartAnalysis {
  // Set if the study is whole. Else the notes say which parts it lacks.
  std::optional<Study> study;
  std::vector<std::string> notes;
};

// Analyses one part of the inputs. All parts take the same options, and may run in any order or at once.
// Together they write the study that analyze() would.
PartAnalysis analyze_part(const AnalyzeOptions& options, ArrayPart part);

}  // namespace connote
