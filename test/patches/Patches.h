// Planted patches. The comment on a pattern is its author's claim, which may be
// false; README.md names the mistakes.

#ifndef FOLDFUZZ_TEST_PATCHES_PATCHES_H
#define FOLDFUZZ_TEST_PATCHES_PATCHES_H

#include "mlir/IR/PatternMatch.h"

namespace patches {

/// Whether the environment variable PATCH holds this name, or is unset.
bool isChosen(llvm::StringRef name);

/// Adds those of the patterns that are chosen by the name of their class.
template <typename... Patterns>
void addChosen(mlir::RewritePatternSet &patterns) {
  auto add = [&]<typename Pattern>() {
    if (isChosen(llvm::getTypeName<Pattern>().rsplit("::").second))
      patterns.add<Pattern>(patterns.getContext());
  };
  (add.template operator()<Patterns>(), ...);
}

void addArithPatches(mlir::RewritePatternSet &patterns);
void addControlFlowPatches(mlir::RewritePatternSet &patterns);
void addMathPatches(mlir::RewritePatternSet &patterns);
void addMemRefPatches(mlir::RewritePatternSet &patterns);
void addTensorPatches(mlir::RewritePatternSet &patterns);
void addVectorPatches(mlir::RewritePatternSet &patterns);

} // namespace patches

#endif // FOLDFUZZ_TEST_PATCHES_PATCHES_H
