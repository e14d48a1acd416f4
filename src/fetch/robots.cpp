#include "fetch/robots.h"

#include "read/lines.h"
#include "read/table.h"
#include "read/web/address.h"
#include "text/unicode.h"

namespace connote {
namespace {

// A star stands for anything, and a final dollar sign for the end of the path. Escaped, each is itself.
bool matches(std::string_view pattern, std::string_view path) {
  const bool to_end = pattern.ends_with('$');
  pattern.remove_suffix(to_end ? 1 : 0);
  for (bool after_star = false;; after_star = true) {
    const std::size_t star = pattern.find('*');
    const std::string piece = percent_decoded(pattern.substr(0, star));
    if (star == std::string_view::npos && to_end) return after_star ? path.ends_with(piece) : path == piece;
    const std::size_t at = after_star                ? path.find(piece)
                           : path.starts_with(piece) ? 0
                                                     : std::string_view::npos;
    if (at == std::string_view::npos) return false;
    if (star == std::string_view::npos) return true;
    path.remove_prefix(at + piece.size());
    pattern.remove_prefix(star + 1);
  }
}

}  // namespace

Robots::Robots(std::string_view text, std::string_view agent) {
  Robots for_anyone;
  bool is_named = false;
  bool group_is_ours = false;
  bool group_is_anyones = false;
  bool in_rules = false;
  for (std::string_view line : split_lines(text)) {
    line = line.substr(0, line.find('#'));
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string field = fold(trim(line.substr(0, colon)));
    const std::string_view value = trim(line.substr(colon + 1));
    if (field == "user-agent") {
      if (in_rules) in_rules = group_is_ours = group_is_anyones = false;
      group_is_ours |= fold(value.substr(0, value.find('/'))) == agent;
      group_is_anyones |= value == "*";
      is_named |= group_is_ours;
    } else if (is_one_of(field, {"allow", "disallow", "crawl-delay"})) {
      in_rules = true;
      if (group_is_ours) add(field, value);
      if (group_is_anyones) for_anyone.add(field, value);
    }
  }
  if (!is_named) *this = std::move(for_anyone);
}

void Robots::add(std::string_view field, std::string_view value) {
  if (field == "crawl-delay") {
    crawl_delay_ = parse_number(value).value_or(0);
  } else if (!value.empty()) {
    rules_.push_back({std::string(value), field == "allow"});
  }
}

bool Robots::allows(std::string_view path) const {
  const std::string plain_path = percent_decoded(path);
  // The longest rule wins, and Allow wins a tie.
  std::pair<std::size_t, bool> best = {0, true};
  for (const Rule& rule : rules_) {
    if (matches(rule.pattern, plain_path))
      best = std::max(best, {percent_decoded(rule.pattern).size(), rule.allows});
  }
  return best.second;
}

}  // namespace connote
