// What users have added through include/foldfuzz/Extension.h, for one context.
#pragma once

#include "include/foldfuzz/Extension.h"
#include "lib/support/LLVM.h"

#include <string>
#include <vector>

namespace foldfuzz {

struct Extensions {
  struct NamedRecipe {
    std::string name;
    unsigned weight;
    Registrar::Recipe build;

    StringRef dialect() const { return StringRef(name).split('.').first; }
  };
  struct NamedOracle {
    std::string name;
    Registrar::Oracle ask;
    bool takesPasses;
  };

  std::vector<NamedRecipe> recipes;
  DenseMap<OperationName, Registrar::Expansion> expansions;
  std::vector<NamedOracle> oracles;
};

/// The upstream dialects, and what a user's `registry` has.
DialectRegistry withUpstreamDialects(const DialectRegistry &registry);

/// Calls the extensions that the context's registry carries, and loads the
/// dialects that they name. It is called once, when the registry is complete.
Error loadExtensions(MLIRContext &context);

/// What `loadExtensions` gave, or nothing. It lives as long as the context.
const Extensions &extensionsOf(MLIRContext &context);

} // namespace foldfuzz
