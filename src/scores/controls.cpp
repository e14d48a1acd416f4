#include "scores/controls.h"

#include <fmt/format.h>

#include <map>

#include "connote/error.h"
#include "text/wording.h"

namespace connote {
namespace {

// The fit takes time in proportion to their cube.
constexpr std::size_t kMostLevels = 2500;

// Numbers the values of the controls, and their combinations, as they are met.
class ProfileBook {
 public:
  explicit ProfileBook(std::span<const StudyColumn> columns) : columns_(columns) {}

  std::uint32_t of(DocumentId document, IdentityId person) {
    std::vector<std::uint32_t> levels = column_of(columns_, [&](const StudyColumn& column) {
      const std::string_view value =
          column.values[column.scope == ColumnScope::person ? index_of(person) : index_of(document)];
      return levels_.try_emplace({&column, value}, levels_.size()).first->second;
    });
    if (levels_.size() > kMostLevels)
      throw InputError(fmt::format("The controls have over {} here. Use columns with fewer, or filter.",
                                   counted(kMostLevels, "value")));
    const auto [found, added] = numbers_.try_emplace(levels, numbers_.size());
    if (added) profiles.push_back(std::move(levels));
    return found->second;
  }

  Profiles profiles;

 private:
  std::span<const StudyColumn> columns_;
  std::map<std::pair<const StudyColumn*, std::string_view>, std::uint32_t> levels_;
  std::map<std::vector<std::uint32_t>, std::uint32_t> numbers_;
};

}  // namespace

Controls::Controls(const Corpus& corpus, const std::vector<std::string>& names) : corpus_(corpus) {
  for (const std::string& name : names) {
    const ColumnScope scope = columns_.emplace_back(find_column(corpus, name)).scope;
    if (scope != ColumnScope::document && scope != ColumnScope::person)
      throw InputError(fmt::format(
          "A control is a column of documents or of people, and {} is neither. Split or filter by it.",
          name));
  }
}

Estimate Controls::difference(const Side& first, const Side& second) const {
  if (empty() && !first.weighting && !second.weighting) return first.totals.mean_less(corpus_, second.totals);
  const Grain grain = first.totals.shared_grain(corpus_, second.totals);
  ProfileBook book(columns_);
  Totals::ProfileOf profile_of;
  if (!empty())
    profile_of = [&](DocumentId document, IdentityId person) { return book.of(document, person); };
  const CrossedSample one = first.totals.crossed(corpus_, grain, first.weighting, profile_of);
  const CrossedSample other = second.totals.crossed(corpus_, grain, second.weighting, profile_of);
  return empty() ? crossed_difference(one, other) : adjusted_difference(one, other, book.profiles);
}

std::vector<std::string> Controls::notes() const {
  if (empty()) return {};
  std::vector<std::string> notes = {
      fmt::format("Differences are adjusted for {}, and the scores are not. A missing value is a category of "
                  "its own. There is no difference where the controls tell the sides apart, and no interval "
                  "where it hangs on one person or document.",
                  listed(column_of(columns_, &StudyColumn::name)))};
  for (const StudyColumn& column : columns_) std::ranges::copy(column.notes, std::back_inserter(notes));
  return notes;
}

}  // namespace connote
