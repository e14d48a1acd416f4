#include "explore/live_study.h"

#include "report/highlights.h"

namespace connote {
namespace {

constexpr std::size_t kMostRemembered = 16;
constexpr std::size_t kMostBytesKept = 64 << 20;

ReportScope scope_of(const Corpus& corpus, const Json& asked) {
  ReportOptions options = {.filters = {asked["where"], asked["mentioning"]}};
  if (asked["work"] != "") options = narrowed_to(options, asked["work"].get<std::string>());
  ReportScope scope(corpus, options);
  // A work has its whole cast.
  if (scope.works == 1) scope.options.top = 0;
  return scope;
}

}  // namespace

std::shared_ptr<const ReportAnswers> Snapshot::answers(const Json& request) const {
  const auto remembered = [&](const Json& asked, const std::function<ReportScope()>& scope) {
    const auto found = std::ranges::find_if(recent_, [&](const auto& entry) { return entry.first == asked; });
    if (found != recent_.end()) {
      recent_.splice(recent_.begin(), recent_, found);
    } else {
      recent_.emplace_front(asked, std::make_shared<const ReportAnswers>(scope()));
      if (recent_.size() > kMostRemembered) recent_.pop_back();
    }
    return recent_.front().second;
  };
  Json asked = {{"where", request.value("where", Json::array())},
                {"mentioning", request.value("mentioning", Json::array())},
                {"work", request.value("work", "")}};
  const std::scoped_lock lock(mutex_);
  const auto whole = remembered(asked, [&] { return scope_of(corpus(), asked); });
  for (const char* narrowing : {"top", "person"}) {
    if (request.contains(narrowing)) asked[narrowing] = request[narrowing];
  }
  return remembered(asked, [&] {
    ReportScope scope = whole->scope();
    scope.options.top = asked.value("top", scope.options.top);
    if (asked.contains("person")) scope.person = identity_numbered(corpus(), asked["person"].dump());
    return scope;
  });
}

std::string Snapshot::kept(const std::string& key, const std::function<std::string()>& make) const {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
  }
  std::string made = make();
  const std::scoped_lock lock(mutex_);
  kept_bytes_ += made.size();
  if (kept_bytes_ > kMostBytesKept) {
    kept_.clear();
    kept_bytes_ = made.size();
  }
  return kept_[key] = std::move(made);
}

const PersonSearch& Snapshot::search() const {
  std::call_once(indexed_, [&] { search_.emplace(corpus()); });
  return *search_;
}

LiveStudy::LiveStudy(const std::filesystem::path& folder)
    : folder_(absolute(folder)), snapshot_(std::make_shared<const Snapshot>(folder_)) {}

std::shared_ptr<const Snapshot> LiveStudy::now() {
  const std::scoped_lock lock(mutex_);
  if (!snapshot_->corpus().is_current()) snapshot_ = std::make_shared<const Snapshot>(folder_);
  return snapshot_;
}

}  // namespace connote
