#pragma once

#include <span>
#include <vector>

#include "induction/neighbours.h"

namespace connote {

// Solves p = beta T p + (1 - beta) s for each column s of `starts`, which has a row for each word. Two words
// are joined if either is among the other's neighbours, with the weight arccos(-cosine). T is that matrix
// with each row and column divided by the root of its sum.
Matrix random_walk(std::span<const std::vector<Neighbour>> neighbours, const Matrix& starts, double beta);

}  // namespace connote
