#include "generators/scf/Scf.h"

#include "generators/kernels/Kernels.h"

namespace foldfuzz {

void registerScfRecipes(RecipeTable &table) {
  registerScfBranchRecipes(table);
  registerScfLoopRecipes(table);
  registerScfParallelRecipes(table);
  registerScfReductionRecipes(table);
  table.add({
      {"scf.kernel", 0, buildScfKernel},
      {"scf.parallel-kernel", 0, buildParallelKernel},
  });
}

} // namespace foldfuzz
