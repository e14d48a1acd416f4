#pragma once

#include <string>

#include "lexicon/catalogue.h"

namespace connote {

// Downloads a lexicon from `host` into kept_file(), which appears only if the checksum is right.
void fetch_lexicon(const PublishedLexicon& lexicon, const std::string& host);

}  // namespace connote
