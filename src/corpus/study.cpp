#include "connote/study.h"

#include "corpus/corpus.h"

namespace connote {

Study::Study(const std::filesystem::path& folder) : corpus_(std::make_shared<const Corpus>(folder)) {}

}  // namespace connote
