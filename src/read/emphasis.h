#pragma once

#include <string>

namespace connote {

// Takes out the stars and underscores that mark emphasis in Markdown and Fountain, and undoes their escapes.
std::string without_emphasis(std::string line);

}  // namespace connote
