#pragma once

#include <string>
#include <vector>

#include "connote/boilerplate.h"
#include "connote/input.h"
#include "connote/table.h"

namespace connote {

struct ExtractOptions {
  // Files, folders, or "-" for standard input.
  std::vector<std::string> inputs;
  ReadOptions read;
  // Gives screenplays a row for each line: `line` (from 1), `tag`, `text`, `speaker`, `scene` and `doc_id`.
  bool lines = false;
  // Gives a row for each passage that analyze() would leave out: `doc_id`, `outlet`, `start`, `end`, `reason`
  // and `text`.
  bool list_boilerplate = false;
  BoilerplateOptions boilerplate;
};

// The documents of the inputs as `id`, `text` and their metadata. None is set aside as a copy or for its
// language. The notes name what could not be read. Throws InputError if nothing could.
Table extract(const ExtractOptions& options);

// Writes that table and returns its notes. Documents go to standard output as JSON Lines unless a format is
// named, and in that format they stream, whatever their number.
std::vector<std::string> extract(const ExtractOptions& options, OutputOptions output);

}  // namespace connote
