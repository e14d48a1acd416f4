#pragma once

#include "annotate/predications.h"
#include "model/model.h"

namespace connote {

// Gives mentions their sentiment, events their status, and events and descriptors their power and agency.
void portray(const Model& model, const Discourse& discourse, Entities& entities, Predications& said);

}  // namespace connote
