#pragma once

#include <map>
#include <string>

#include "corpus/filters/selection.h"

namespace connote {

// The title or job that the selected documents give each of some people most often, such as "health
// secretary". It is empty for someone who is given none.
std::map<IdentityId, std::string> roles_of(const Corpus& corpus, const Selection& selection,
                                           std::span<const IdentityId> people);

}  // namespace connote
