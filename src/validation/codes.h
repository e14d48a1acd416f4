#pragma once

#include <map>

#include "corpus/entity_search.h"
#include "stats/agreement.h"
#include "validation/items.h"

namespace connote {

// What coders are asked of an item.
enum class Asked { role, gender, sentiment, power, agency, status, speaker, identity };

struct CodedColumn {
  Asked asked{};
  std::string_view name;
  std::string_view choices;
  CodeScale scale = CodeScale::nominal;

  bool is_in(const Corpus& corpus) const { return asked != Asked::status || !corpus.is_first_format(); }
};

// In the order of Asked.
std::span<const CodedColumn> coded_columns();

// Turns connote's answers and the coders' cells into codes, which are equal where they agree.
class Codebook {
 public:
  Codebook(const Corpus& corpus, std::span<const ValidationItem> items);

  // Nothing if connote has no answer.
  std::optional<int> answer(Asked asked, const ValidationItem& item) const;
  // Nothing if the cell is no code.
  std::optional<int> parse(Asked asked, const ValidationItem& item, std::string_view cell);

 private:
  int person_code(const std::string& name, const ValidationItem& item, std::optional<IdentityId> expected);

  const Corpus& corpus_;
  EntitySearch search_;
  std::map<std::pair<DocumentId, std::uint32_t>, std::optional<Sign>> sentiments_;  // By the mention's head.
  std::map<std::string, int> strangers_;
};

}  // namespace connote
