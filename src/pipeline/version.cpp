#include "connote/version.h"

namespace connote {

std::string_view version() { return CONNOTE_VERSION; }

}  // namespace connote
