#include "generators/core/Recipe.h"

namespace foldfuzz {

ArrayRef<DialectRecipes> allRecipes() {
  static const std::vector<DialectRecipes> all = [] {
    std::vector<DialectRecipes> dialects;
#define DIALECT(NAME, WEIGHT, FUNCTION)                                        \
  dialects.push_back({NAME, WEIGHT, {}});                                      \
  FUNCTION(dialects.back().table);
#include "generators/Dialects.def"
    return dialects;
  }();
  return all;
}

} // namespace foldfuzz
