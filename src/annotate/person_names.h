#pragma once

#include "annotate/clusters.h"
#include "annotate/discourse.h"

namespace connote {

// Joins the names of each person in one document, and those of a screenplay's cast.
// A short name that the document does not settle stays apart, for the whole corpus to settle.
void join_person_names(const Discourse& discourse, Clusters& clusters);

}  // namespace connote
