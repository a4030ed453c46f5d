// The faults of MLIR that corpus/bugs and corpus/passes hold.
#pragma once

#include "lib/findings/Finding.h"

namespace foldfuzz {

struct CatalogEntry {
  StringRef signature;
  /// Its program, such as "corpus/bugs/index/miscompile-ceildivs-min.mlir".
  StringRef file;
  /// The link to a public issue or pull request, or empty.
  StringRef report;
};

/// Null if the catalogue does not have the signature of `finding`. It is built
/// into the program.
const CatalogEntry *findInCatalog(const Finding &finding);

} // namespace foldfuzz
