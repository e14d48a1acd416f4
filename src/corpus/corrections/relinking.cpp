#include "corpus/corrections/relinking.h"

#include <algorithm>
#include <array>

#include "read/words.h"
#include "text/person_name.h"
#include "text/pronouns.h"
#include "text/unicode.h"

namespace connote {
namespace {

// In code points. A mention that is further from a quote is not in its tag.
constexpr std::uint32_t kLongestTag = 80;

std::uint32_t gap_between(const MentionRow& mention, const QuoteRow& quote) {
  return std::max(mention.start, quote.end) - quote.end + (std::max(mention.end, quote.start) - mention.end);
}

std::uint32_t head_of(const LinkedMention& mention) { return mention.row->head_start; }

IdentityId who_is(std::span<const IdentityId> appearances, std::optional<std::uint32_t> local_id) {
  return local_id ? appearances[*local_id] : kNobody;
}

// The position of the best of those that fit, which is the one that `rank` gives least.
template <typename Linked, typename Rank>
std::optional<std::size_t> best_at(const std::vector<Linked>& all, std::uint32_t start,
                                   std::optional<std::uint32_t> end, Rank rank) {
  std::optional<std::size_t> best;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const auto& row = *all[at].row;
    const bool fits = end ? row.start == start && row.end == *end : row.start <= start && start < row.end;
    if (fits && (!best || rank(row) < rank(*all[*best].row))) best = at;
  }
  return best;
}

}  // namespace

bool Links::are_those_of(std::span<const IdentityId> stored) const {
  return std::ranges::equal(appearances, stored) &&
         std::ranges::all_of(mentions, [&](auto& one) { return one.who == stored[one.row->local_id]; }) &&
         std::ranges::all_of(quotes, [&](const LinkedQuote& one) {
           return !one.is_dropped && one.speaker == who_is(stored, one.row->local_id) &&
                  one.addressee == who_is(stored, one.row->addressee_local_id);
         });
}

Cue cue_of(const MentionRow& row) {
  if (row.form == MentionForm::name) return parse_person_name(row.mention).title_cue();
  if (row.form == MentionForm::pronoun) {
    const Pronoun pronoun = pronoun_of(fold(row.mention));
    return pronoun == Pronoun::she ? Cue::female : pronoun == Pronoun::he ? Cue::male : Cue::none;
  }
  const std::size_t head = OffsetIndex(row.mention).bytes({0, row.head_start - row.start}).end;
  for (const std::string_view word : letter_runs(row.mention.substr(head))) return noun_cue(fold(word));
  return Cue::none;
}

Relinking::Relinking(std::vector<IdentityId> appearances, std::span<const MentionRow> mentions,
                     std::span<const QuoteRow> quotes)
    : links_{std::move(appearances)},
      own_(links_.appearances.size()),
      narrated_(own_.size()),
      is_set_(mentions.size()),
      has_set_speaker_(quotes.size()) {
  const auto who = [&](std::optional<std::uint32_t> id) { return id ? links_.appearances.at(*id) : kNobody; };
  for (const MentionRow& row : mentions) links_.mentions.push_back({&row, who(row.local_id)});
  std::ranges::stable_sort(links_.mentions, {}, head_of);
  for (const QuoteRow& row : quotes)
    links_.quotes.push_back({&row, who(row.local_id), who(row.addressee_local_id)});
  auto quote = quotes.begin();
  for (std::size_t at = 0; at < mentions.size(); ++at) {
    const MentionRow& row = *links_.mentions[at].row;
    while (quote != quotes.end() && (quote->end <= row.head_start || quote->kind != QuoteKind::direct))
      ++quote;
    own_[row.local_id].push_back(at);
    if (quote == quotes.end() || row.head_start < quote->start) narrated_[row.local_id].push_back(at);
  }
}

void Relinking::move_names(const std::function<std::optional<IdentityId>(const MentionRow&)>& claim,
                           const std::function<Cue(IdentityId)>& gender_of) {
  std::vector<bool> leads(links_.mentions.size());
  std::vector<bool> is_split(own_.size());
  for (std::size_t at = 0; at < leads.size(); ++at) {
    auto& [row, who] = links_.mentions[at];
    const std::optional<IdentityId> claimed = claim(*row);
    leads[at] = claimed || row->form == MentionForm::name;
    if (claimed && std::exchange(who, *claimed) != *claimed) is_split[row->local_id] = true;
  }
  std::vector<Positions> leaders(own_.size());
  for (std::size_t local_id = 0; local_id < own_.size(); ++local_id) {
    if (!is_split[local_id]) continue;
    follow_names(own_[local_id], leads, gender_of);
    std::ranges::copy_if(own_[local_id], std::back_inserter(leaders[local_id]),
                         [&](std::size_t at) { return leads[at]; });
  }
  for (LinkedQuote& quote : links_.quotes) {
    if (const std::optional<std::uint32_t> id = quote.row->local_id; id && is_split[*id]) {
      if (const auto tag = nearest(narrated_[*id], *quote.row))
        give_speaker(quote, links_.mentions[*tag].who);
    }
    if (const std::optional<std::uint32_t> id = quote.row->addressee_local_id; id && is_split[*id])
      give_addressee(quote, links_.mentions[*nearest(leaders[*id], *quote.row)].who);
  }
}

// A mention takes the latest name of a gender that fits. Before any name, it takes the first that fits.
void Relinking::follow_names(const Positions& own, const std::vector<bool>& leads,
                             const std::function<Cue(IdentityId)>& gender_of) {
  std::array<std::optional<IdentityId>, 3> latest;  // For a mention with each cue.
  const auto lead = [&](const LinkedMention& name) {
    const bool has_left = name.who != kNobody && name.who != links_.appearances[name.row->local_id];
    Cue gender =
        name.row->form == MentionForm::name ? parse_person_name(name.row->mention).cue() : cue_of(*name.row);
    if (gender == Cue::none && has_left) gender = gender_of(name.who);
    for (const Cue cue : {Cue::none, Cue::female, Cue::male}) {
      if (!conflict(cue, gender)) latest[static_cast<std::size_t>(cue)] = name.who;
    }
  };
  for (const std::size_t at : own | std::views::reverse) {
    if (links_.mentions[at].row->form == MentionForm::name) lead(links_.mentions[at]);
  }
  for (auto at = own.begin(); at != own.end(); ++at) {
    LinkedMention& mention = links_.mentions[*at];
    // As in "her sister, Kitty".
    const bool introduces = mention.row->form == MentionForm::noun && at + 1 != own.end() && leads[at[1]] &&
                            links_.mentions[at[1]].row->start <= mention.row->end + 2;
    if (leads[*at]) {
      lead(mention);
    } else if (introduces) {
      mention.who = links_.mentions[at[1]].who;
    } else {
      mention.who = latest[static_cast<std::size_t>(cue_of(*mention.row))].value_or(mention.who);
    }
  }
}

std::optional<std::size_t> Relinking::nearest(const Positions& mentions, const QuoteRow& quote) const {
  if (mentions.empty()) return std::nullopt;
  const auto next = std::ranges::lower_bound(mentions, quote.start, {},
                                             [&](std::size_t at) { return head_of(links_.mentions[at]); });
  const auto gap = [&](std::size_t at) { return gap_between(*links_.mentions[at].row, quote); };
  return next == mentions.end() || (next != mentions.begin() && gap(next[-1]) <= gap(*next)) ? next[-1]
                                                                                             : *next;
}

std::optional<std::size_t> Relinking::mention_at(std::uint32_t start,
                                                 std::optional<std::uint32_t> end) const {
  return best_at(links_.mentions, start, end, [&](const MentionRow& row) {
    return std::tuple(row.head_start != start, row.start != start, row.end - row.start);
  });
}

std::optional<std::size_t> Relinking::quote_at(std::uint32_t start, std::optional<std::uint32_t> end) const {
  return best_at(links_.quotes, start, end,
                 [&](const QuoteRow& row) { return std::pair(row.start != start, row.end - row.start); });
}

void Relinking::set_mention(std::size_t mention, IdentityId who) {
  const MentionRow& row = *links_.mentions[mention].row;
  links_.mentions[mention].who = who;
  is_set_[mention] = true;
  for (std::size_t at = 0; at < links_.quotes.size(); ++at) {
    const QuoteRow& quote = *links_.quotes[at].row;
    if (quote.local_id == row.local_id && !has_set_speaker_[at] && gap_between(row, quote) <= kLongestTag &&
        nearest(narrated_[row.local_id], quote) == mention)
      give_speaker(links_.quotes[at], who);
  }
}

void Relinking::set_speaker(std::size_t quote, IdentityId who) {
  has_set_speaker_[quote] = true;
  give_speaker(links_.quotes[quote], who);
}

void Relinking::set_addressee(std::size_t quote, IdentityId who) {
  give_addressee(links_.quotes[quote], who);
}

void Relinking::give_speaker(LinkedQuote& quote, IdentityId who) {
  quote.speaker = who;
  give_pronouns(*quote.row, true, who);
}

void Relinking::give_addressee(LinkedQuote& quote, IdentityId who) {
  quote.addressee = who;
  give_pronouns(*quote.row, false, who);
}

void Relinking::give_pronouns(const QuoteRow& quote, bool of_speaker, IdentityId who) {
  if (quote.kind != QuoteKind::direct) return;
  const std::optional<std::uint32_t> stored = of_speaker ? quote.local_id : quote.addressee_local_id;
  for (auto mention = std::ranges::lower_bound(links_.mentions, quote.start, {}, head_of);
       mention != links_.mentions.end() && head_of(*mention) < quote.end; ++mention) {
    const MentionRow& row = *mention->row;
    if (!is_set_[mention - links_.mentions.begin()] && stored.value_or(row.local_id) == row.local_id &&
        pronoun_of(fold(row.mention)) == (of_speaker ? Pronoun::i : Pronoun::you))
      mention->who = who;
  }
}

}  // namespace connote
