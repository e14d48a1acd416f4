#include "connote/explore.h"

#include "explore/browser.h"
#include "explore/site.h"

namespace connote {

Explorer::Explorer(const std::filesystem::path& study) : server_(std::make_unique<Server>(site_of(study))) {}
Explorer::~Explorer() = default;

const std::string& Explorer::address() const { return server_->address(); }

bool Explorer::open_browser() const { return open_in_browser(address()); }

}  // namespace connote
