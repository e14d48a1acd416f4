#include "corpus/corrections/amendment.h"

#include <algorithm>
#include <map>

namespace connote {
namespace {

constexpr std::uint32_t kNone = Amendment::kNone;

// The new local id of the mention of a stored appearance whose head is nearest to an offset.
std::uint32_t local_id_at(const Amendment& amendment, std::uint32_t stored_id, std::uint32_t offset) {
  using Link = Amendment::MentionLink;
  const auto own = std::ranges::equal_range(amendment.mentions, stored_id, {}, &Link::stored_id);
  if (own.empty()) return amendment.local_ids.at(stored_id);
  const auto next = std::ranges::lower_bound(own, offset, {}, &Link::head_start);
  const bool takes_earlier =
      next == own.end() || (next != own.begin() && offset - next[-1].head_start < next->head_start - offset);
  return next[takes_earlier ? -1 : 0].local_id;
}

template <typename Row>
void add_relinked(const Amendment& amendment, Row& row, std::uint32_t offset, std::vector<Row>& amended) {
  row.local_id = local_id_at(amendment, row.local_id, offset);
  if (row.local_id != kNone) amended.push_back(row);
}

const Amendment::QuoteLink* quote_at(const Amendment& amendment, std::uint32_t offset) {
  const auto after = std::ranges::upper_bound(amendment.quotes, offset, {},
                                              [](const auto& quote) { return quote.span.begin; });
  return after != amendment.quotes.begin() && offset < after[-1].span.end ? &after[-1] : nullptr;
}

// Gives each pair of a stored appearance and a person its new local id.
class Parts {
 public:
  Parts(std::span<const PackedAppearance> stored, Amendment& amendment)
      : stored_(stored), amendment_(amendment) {}

  // A new part has no mentions yet.
  std::uint32_t of(std::uint32_t origin, IdentityId who) {
    if (who == kNobody) return kNone;
    const auto [found, is_new] = parts_.try_emplace({who, origin}, amendment_.origins.size());
    if (!is_new) return found->second;
    amendment_.appearances.push_back({.type = origin == kNone ? EntityType::person : stored_[origin].type});
    amendment_.identities.push_back(who);
    amendment_.origins.push_back(origin);
    return found->second;
  }

  // A speaker or an addressee is one who is mentioned here, where that can be.
  std::uint32_t in_quote(std::optional<std::uint32_t> origin, IdentityId who) {
    const auto own = parts_.find({who, origin.value_or(kNone)});
    if (own != parts_.end()) return own->second;
    const auto any = parts_.lower_bound({who, 0});
    return any != parts_.end() && any->first.first == who ? any->second : of(kNone, who);
  }

 private:
  std::span<const PackedAppearance> stored_;
  Amendment& amendment_;
  std::map<std::pair<IdentityId, std::uint32_t>, std::uint32_t> parts_;
};

// For each stored appearance, how many of its mentions and quotes stay with it, and how many leave.
struct Fate {
  std::size_t stay = 0;
  std::size_t leave = 0;
};

std::vector<Fate> fates_of(const Links& links) {
  std::vector<Fate> fates(links.appearances.size());
  const auto count = [&](std::optional<std::uint32_t> local_id, IdentityId who) {
    if (local_id) ++(who == links.appearances[*local_id] ? fates[*local_id].stay : fates[*local_id].leave);
  };
  for (const LinkedMention& mention : links.mentions) count(mention.row->local_id, mention.who);
  for (const LinkedQuote& quote : links.quotes) {
    count(quote.row->local_id, quote.is_dropped ? kNobody : quote.speaker);
    count(quote.row->addressee_local_id, quote.is_dropped ? kNobody : quote.addressee);
  }
  return fates;
}

void count_mention(PackedAppearance& presence, const MentionRow& row, int step) {
  presence.mentions = std::max<std::int64_t>(std::int64_t{presence.mentions} + step, 0);
  const Cue cue = cue_of(row);
  if (cue == Cue::none) return;
  std::uint16_t& count = presence.gendered[(row.form == MentionForm::pronoun ? 0 : 3) + (cue == Cue::male)];
  count = std::clamp(count + step, 0, 0xFFFF);
}

}  // namespace

void Amendment::amend(MentionRow row, std::vector<MentionRow>& amended) const {
  add_relinked(*this, row, row.head_start, amended);
}

void Amendment::amend(EventRow row, std::vector<EventRow>& amended) const {
  if (const QuoteLink* quote = quote_at(*this, row.verb_start); quote && quote->is_dropped)
    row.in_quote = false;
  add_relinked(*this, row, row.head_start, amended);
}

void Amendment::amend(DescriptorRow row, std::vector<DescriptorRow>& amended) const {
  add_relinked(*this, row, row.head_start.value_or(row.start), amended);
}

void Amendment::amend(QuoteRow row, std::vector<QuoteRow>& amended) const {
  const auto alike =
      std::ranges::equal_range(quotes, row.start, {}, [](auto& one) { return one.span.begin; });
  const auto link = std::ranges::find(alike, row.end, [](auto& one) { return one.span.end; });
  if (link == alike.end() || link->is_dropped) return;
  const auto id = [](std::uint32_t local) { return local == kNone ? std::nullopt : std::optional(local); };
  row.local_id = id(link->speaker);
  row.addressee_local_id = id(link->addressee);
  amended.push_back(row);
}

// Only the sum of its mentions' vectors is stored, so each part takes their mean.
void Amendment::amend(const AppearanceRow& row, std::vector<AppearanceRow>& amended) const {
  for (std::uint32_t at = 0; at < origins.size(); ++at) {
    if (origins[at] != row.local_id) continue;
    AppearanceRow& part = amended.emplace_back(row);
    part.local_id = at;
    part.mentions = appearances[at].mentions;
    if (part.mentions != row.mentions)
      part.meaning_scale *=
          static_cast<float>(part.mentions) / static_cast<float>(std::max(row.mentions, 1U));
  }
}

Amendment amendment_for(std::uint32_t document, std::span<const PackedAppearance> stored,
                        const Links& links) {
  Amendment amendment = {.document = document};
  Parts parts(stored, amendment);
  const std::vector<Fate> fates = fates_of(links);
  for (std::uint32_t at = 0; at < stored.size(); ++at) {
    const bool remains = fates[at].stay > 0 || fates[at].leave == 0;
    const std::uint32_t local_id = remains ? parts.of(at, links.appearances[at]) : kNone;
    amendment.local_ids.push_back(local_id);
    if (local_id != kNone) amendment.appearances[local_id] = stored[at];
  }
  for (const auto& [row, who] : links.mentions) {
    if (fates[row->local_id].leave == 0) continue;
    const std::uint32_t from = amendment.local_ids[row->local_id];
    const std::uint32_t to = parts.of(row->local_id, who);
    amendment.mentions.push_back({row->local_id, row->head_start, to});
    if (from != to && from != kNone) count_mention(amendment.appearances[from], *row, -1);
    if (from != to && to != kNone) count_mention(amendment.appearances[to], *row, 1);
  }
  std::ranges::sort(amendment.mentions);
  for (const auto& [row, speaker, addressee, is_dropped] : links.quotes) {
    amendment.quotes.push_back({{row->start, row->end},
                                parts.in_quote(row->local_id, is_dropped ? kNobody : speaker),
                                parts.in_quote(row->addressee_local_id, is_dropped ? kNobody : addressee),
                                is_dropped});
  }
  return amendment;
}

}  // namespace connote
