#include "lib/report/Catalog.h"

namespace foldfuzz {

const CatalogEntry *findInCatalog(const Finding &finding) {
  static constexpr CatalogEntry entries[] = {
#include "lib/report/Catalog.inc"
  };
  // A stored finding may have an older signature than its key gives.
  std::string signature =
      finding.key == BugKey() ? finding.signature : finding.key.signature();
  for (const CatalogEntry &entry : entries)
    if (entry.signature == signature ||
        (finding.kind == Kind::Crash && finding.target.isStepwise() &&
         finding.hasSignature(entry.signature)))
      return &entry;
  return nullptr;
}

} // namespace foldfuzz
