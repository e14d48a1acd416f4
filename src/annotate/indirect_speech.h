#pragma once

#include <span>
#include <vector>

#include "annotate/speakers.h"

namespace connote {

// The speech that the model finds outside the `direct` speeches, in order.
std::vector<Speech> find_indirect_speech(const Discourse& discourse, const Conversation& conversation,
                                         std::span<const Speech> direct);

}  // namespace connote
