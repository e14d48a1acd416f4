#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <set>

#include "corpus/corrections/corrected_cast.h"
#include "corpus/corrections/entity_register.h"
#include "corpus/scan.h"
#include "read/lines.h"
#include "study/study_writer.h"
#include "text/person_name.h"
#include "text/wording.h"

namespace connote {
namespace {

// The aliases that some words may be.
struct Match {
  const NameRows::ByScope* written = nullptr;
  const NameRows::ByScope* untitled = nullptr;
  Cue title = Cue::none;  // That of a title before a single word: "Mrs. Crane" is not any "Crane".
};

// The rows of one table of a shard, by document.
template <typename Row>
struct Runs {
  Runs() = default;
  explicit Runs(Rows<Row> rows) : all(std::make_shared<Rows<Row>>(std::move(rows))) {
    for_each_run<Row>(all->rows, &Row::doc_id, [&](std::span<const Row> run) { runs[run[0].doc_id] = run; });
  }

  std::shared_ptr<const Rows<Row>> all;
  std::map<std::string_view, std::span<const Row>> runs;
};

// The rows of one shard, and those of their words that are aliases.
struct ShardRows {
  Runs<MentionRow> mentions;
  Runs<QuoteRow> quotes;
  boost::unordered_flat_map<std::string_view, Match, std::hash<std::string_view>> matches;
  std::vector<const CorpusDocument*> documents;  // Those that some row may speak of.
};

template <typename Row>
std::span<const Row> rows_of(const Runs<Row>& read, const CorpusDocument& document) {
  const auto own = read.runs.find(document.doc_id);
  return own == read.runs.end() ? std::span<const Row>() : own->second;
}

bool share_a_word(std::string_view one, std::string_view other) {
  const std::vector<std::string> words = parse_person_name(one).words;
  const std::vector<std::string> others = parse_person_name(other).words;
  return std::ranges::find_first_of(words, others) != words.end();
}

bool is_short_for(std::string_view name, std::string_view full) {
  return !name.empty() && !parse_person_name(name).is_full() && parse_person_name(full).is_full() &&
         share_a_word(name, full);
}

class Mover {
 public:
  explicit Mover(const Corpus& corpus)
      : corpus_(corpus),
        tables_(corpus.user_tables()),
        register_(corpus),
        alias_used_(tables_.aliases.size()),
        spot_used_(tables_.spots.size()) {
    for (std::size_t at = 0; at < tables_.aliases.size(); ++at) {
      for (const std::string& scope : tables_.aliases[at].scopes) {
        aliases_.add(tables_.aliases[at].alias, scope, at);
        scopes_.insert(scope);
      }
    }
    for (std::size_t at = 0; at < tables_.spots.size(); ++at) spots_[tables_.spots[at].doc_id].push_back(at);
  }

  // Safe on several threads.
  ShardRows read(std::size_t shard) const {
    ShardRows read;
    const std::span<const CorpusDocument> documents = corpus_.documents_in(shard);
    if (std::ranges::none_of(documents, [&](const auto& document) { return is_in_scope(document); }))
      return read;
    read.mentions = Runs(read_uncorrected<MentionRow>(
        corpus_, corpus_.shards()[shard], {"start", "end", "head_start", "mention", "form", "local_id"}));
    // Equal words are mostly stored once, so their place in memory tells that they were looked up before.
    boost::unordered_flat_map<const char*, bool> known;
    for (const CorpusDocument& document : documents) {
      if (!is_in_scope(document)) continue;
      bool matches = spots_.contains(document.doc_id);
      for (const MentionRow& row : rows_of(read.mentions, document)) {
        const auto [found, is_new] = known.try_emplace(row.mention.empty() ? nullptr : row.mention.data());
        if (is_new) found->second = look_up(row.mention, read);
        matches |= found->second;
      }
      for (const IdentityId id : corpus_.identities_in(document))
        matches |= look_up(corpus_.identity(id).name, read);
      for (const PackedAppearance& one : corpus_.appearances_in(document))
        matches |= one.named && look_up(corpus_.found().names[one.name], read);
      if (matches) read.documents.push_back(&document);
    }
    if (read.documents.empty()) return read;
    read.quotes = Runs(read_uncorrected<QuoteRow>(
        corpus_, corpus_.shards()[shard], {"start", "end", "local_id", "kind", "addressee_local_id"}));
    return read;
  }

  void correct(const ShardRows& read, const CorpusDocument& document) {
    meant_.clear();
    Relinking relinking = with_aliases(read, document);
    if (const auto spots = spots_.find(document.doc_id); spots != spots_.end()) {
      for (const std::size_t at : spots->second)
        spot_used_[at] = apply(tables_.spots[at], document, relinking);
    }
    if (relinking.links().are_those_of(corpus_.identities_in(document))) return;
    amendments_.push_back(amendment_for(&document - corpus_.documents().data(),
                                        corpus_.appearances_in(document), relinking.links()));
  }

  CastChanges finish() {
    std::map<IdentityId, Identity> identities = register_.finish(amendments_);
    return {std::move(amendments_), std::move(identities), notes()};
  }

 private:
  bool is_in_scope(const CorpusDocument& document) const {
    return scopes_.contains("") || scopes_.contains(document.doc_id) || scopes_.contains(document.work) ||
           spots_.contains(document.doc_id);
  }

  bool look_up(std::string_view words, ShardRows& read) const {
    if (!aliases_.may_have(words)) return false;
    const auto [found, is_new] = read.matches.try_emplace(words);
    Match& match = found->second;
    if (is_new) {
      match.written = aliases_.of(words);
      const PersonName name = parse_person_name(words);
      if (!name.title.empty())
        match.untitled = aliases_.of(squeeze(fmt::format("{} {}", fmt::join(name.words, " "), name.suffix)));
      if (!name.is_full() || conflict(name.title_cue(), first_name_cue(name.words[0])))
        match.title = name.title_cue();
    }
    return match.written || match.untitled;
  }

  Match match_of(const ShardRows& read, std::string_view words, bool is_name) const {
    const auto found = read.matches.find(words);
    return found == read.matches.end() ? Match() : is_name ? found->second : Match{found->second.written};
  }

  // The rows that rename an entity in turn lead to its last name. Rows that swap names lead nowhere.
  std::string last_name(const std::string& entity, const CorpusDocument& document) {
    std::set<std::size_t> taken;
    for (const std::string* name = &entity;;) {
      const std::span<const std::size_t> rows = NameRows::in(document, {aliases_.of(*name)});
      if (rows.empty() || is_own_name(tables_.aliases[rows.back()])) return *name;
      if (!taken.insert(rows.back()).second) return entity;
      alias_used_[rows.back()] = true;
      name = &tables_.aliases[rows.back()].entity;
    }
  }

  bool is_own_name(const AliasRow& row) const { return aliases_.of(row.alias) == aliases_.of(row.entity); }

  IdentityId meant_by(const AliasRow& row, const CorpusDocument& document) {
    const auto [known, is_new] = meant_.try_emplace(&row);
    if (!is_new) return known->second;
    const bool is_local = std::ranges::count(row.scopes, document.doc_id) > 0 && !is_own_name(row);
    known->second = register_.called(last_name(row.entity, document), document, is_local);
    return known->second;
  }

  // Whom the aliases give these words to. `person` is the match of the name that their bearer is listed by.
  std::optional<IdentityId> claimant(const CorpusDocument& document, Match words, Match person = {}) {
    if (words.title != Cue::none) {
      const std::span<const std::size_t> rows = NameRows::in(document, {words.untitled});
      const IdentityId who = rows.empty() ? kNobody : meant_by(tables_.aliases[rows.back()], document);
      if (who == kNobody || register_.gender_of(who) != words.title) words.untitled = nullptr;
    }
    const auto rows = NameRows::in(document, {words.written, words.untitled, person.written});
    if (rows.empty()) return std::nullopt;
    for (const std::size_t at : rows) alias_used_[at] = true;
    const AliasRow& row = tables_.aliases[rows.back()];
    const IdentityId who = meant_by(row, document);
    if (is_own_name(row)) register_.respell(who, row.entity);
    return who;
  }

  // A person who is listed under an alias moves whole. So does an appearance whose fullest name it is, with
  // the short forms of that name in the document, and without any name that has nothing of it.
  Relinking with_aliases(const ShardRows& read, const CorpusDocument& document) {
    const std::span<const PackedAppearance> stored = corpus_.appearances_in(document);
    const auto name_of = [&](std::size_t at) -> std::string_view {
      return stored[at].named ? corpus_.found().names[stored[at].name] : std::string_view();
    };
    std::vector<IdentityId> as_listed;
    std::vector<IdentityId> as_named;
    std::vector<bool> is_claimed;
    for (std::size_t at = 0; at < stored.size(); ++at) {
      const IdentityId id = corpus_.identities_in(document)[at];
      const Match person = match_of(read, corpus_.identity(id).name, false);
      as_listed.push_back(claimant(document, {}, person).value_or(id));
      const Match name = match_of(read, name_of(at), true);
      as_named.push_back(claimant(document, name, person).value_or(id));
      is_claimed.push_back(claimant(document, name).has_value());
    }
    for (std::size_t full = 0; full < stored.size(); ++full) {
      if (as_named[full] == as_listed[full]) continue;
      for (std::size_t at = 0; at < stored.size(); ++at) {
        if (as_named[at] == as_listed[at] && as_listed[at] == as_listed[full] && !is_claimed[at] &&
            is_short_for(name_of(at), name_of(full)))
          as_named[at] = as_named[full];
      }
    }
    Relinking relinking(as_named, rows_of(read.mentions, document), rows_of(read.quotes, document));
    relinking.move_names(
        [&](const MentionRow& row) -> std::optional<IdentityId> {
          const bool is_name = row.form == MentionForm::name;
          if (const auto who = claimant(document, match_of(read, row.mention, is_name))) return who;
          if (!is_name || as_named[row.local_id] == as_listed[row.local_id] ||
              share_a_word(row.mention, name_of(row.local_id)))
            return std::nullopt;
          return as_listed[row.local_id];
        },
        [&](IdentityId id) { return register_.gender_of(id); });
    return relinking;
  }

  // False if there is no such mention or quote.
  bool apply(const SpotRow& row, const CorpusDocument& document, Relinking& relinking) {
    const bool of_mention = row.change == Change::mention || row.change == Change::drop_mention;
    const auto at =
        of_mention ? relinking.mention_at(row.start, row.end) : relinking.quote_at(row.start, row.end);
    const auto other = row.entity_at ? relinking.mention_at(*row.entity_at, std::nullopt) : std::nullopt;
    if (!at || (row.entity_at && !other)) return false;
    const IdentityId who = other ? relinking.links().mentions[*other].who : meant_by(row, document);
    if (of_mention) relinking.set_mention(*at, who);
    if (row.change == Change::speaker) relinking.set_speaker(*at, who);
    if (row.change == Change::addressee) relinking.set_addressee(*at, who);
    if (row.change == Change::drop_quote) relinking.drop_quote(*at);
    return true;
  }

  // It is the exception to an alias for its document, but follows a person who is renamed more widely.
  IdentityId meant_by(const SpotRow& row, const CorpusDocument& document) {
    CorpusDocument elsewhere;
    elsewhere.doc_id = elsewhere.work = document.own_cast ? document.work : "";
    return register_.called(last_name(row.entity, elsewhere), document, true);
  }

  // A person of the roster is found if any of their names is.
  std::vector<std::string> notes() const {
    std::set<std::pair<std::string_view, std::string_view>> settled;
    for (std::size_t at = 0; at < alias_used_.size(); ++at) {
      if (alias_used_[at]) settled.emplace(tables_.aliases[at].file, tables_.aliases[at].label);
    }
    std::map<std::string_view, std::vector<std::string>> unused;
    for (const AliasRow& row : tables_.aliases) {
      if (settled.emplace(row.file, row.label).second) unused[row.file].push_back(row.label);
    }
    for (std::size_t at = 0; at < spot_used_.size(); ++at) {
      if (!spot_used_[at]) unused[kCorrectionsFile].push_back(tables_.spots[at].label);
    }
    return column_of(unused, [](const auto& of_file) {
      const auto& [file, rows] = of_file;
      return fmt::format("In {}, no {} matches {}.", file,
                         file == kCorrectionsFile ? "mention or quote" : "mention", listed(rows));
    });
  }

  const Corpus& corpus_;
  const UserTables& tables_;
  NameRows aliases_;
  std::set<std::string_view> scopes_;
  std::map<std::string_view, std::vector<std::size_t>> spots_;  // By document.
  EntityRegister register_;
  std::map<const AliasRow*, IdentityId> meant_;  // In the document at hand.
  std::vector<bool> alias_used_;
  std::vector<bool> spot_used_;
  std::vector<Amendment> amendments_;
};

}  // namespace

CastChanges moved_mentions(const Corpus& corpus) {
  if (corpus.user_tables().aliases.empty() && corpus.user_tables().spots.empty()) return {};
  Mover mover(corpus);
  run_in_order(corpus.shards().size(), [&](std::size_t shard) -> std::function<void()> {
    return [&, read = mover.read(shard)] {
      for (const CorpusDocument* document : read.documents) mover.correct(read, *document);
    };
  });
  return mover.finish();
}

}  // namespace connote
