// Names the C++ function and the source file of a rule.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/source/RuleAddress.h"

#include "llvm/ADT/StringMap.h"

namespace foldfuzz {

/// It reads files, and not this process, so the rule may have run in another.
class SourceFinder {
public:
  SourceFinder();
  ~SourceFinder();

  /// The source of what `finding` blames: its pattern or fold, else its pass.
  /// Where `address` is empty, only names can tell.
  std::optional<RuleSource> find(const Finding &finding,
                                 const RuleAddress &address);

private:
  class Search;

  std::unique_ptr<Search> search;
  llvm::StringMap<std::optional<RuleSource>> known;
};

} // namespace foldfuzz
