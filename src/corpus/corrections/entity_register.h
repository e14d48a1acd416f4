#pragma once

#include <map>
#include <string>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/corrections/name_rows.h"

namespace connote {

// Says whom the `entity` of a correction means, and adds the people whom the text did not give.
class EntityRegister {
 public:
  explicit EntityRegister(const Corpus& corpus);

  // The most mentioned person of that name in the document's cast, else a new one. If `is_local`, someone in
  // the document itself comes first.
  IdentityId called(const std::string& name, const CorpusDocument& document, bool is_local);
  // Shows them under this spelling of their name.
  void respell(IdentityId id, const std::string& name);

  Cue gender_of(IdentityId id) const;

  // Those who are new or changed, with the type and the gender that their mentions now give. Someone with no
  // appearance left has no name.
  std::map<IdentityId, Identity> finish(std::span<const Amendment> amendments);

 private:
  Identity& changed(IdentityId id);

  const Corpus& corpus_;
  NameRows names_;  // Every `entity` of the tables. One of its entries stands for a name, however spelled.
  std::map<IdentityId, const NameRows::ByScope*> name_of_;
  std::map<std::pair<std::string_view, const NameRows::ByScope*>, IdentityId> in_cast_;
  std::map<IdentityId, Identity> changed_;
  std::size_t size_;
};

}  // namespace connote
