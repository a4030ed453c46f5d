#include "lib/pipeline/PassSets.h"

#include "lib/pipeline/Passes.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

namespace {

struct Member {
  StringLiteral name;
  /// The choices of its options, with '|' between them.
  StringLiteral options = "";
};

} // namespace

/// Those that work on a module, or on any op.
constexpr Member ofModules[] = {
    {"cse"},
    {"sccp"},
    {"inline", "|default-pipeline=''"},
    {"mem2reg", "|region-simplify=false"},
    {"sroa"},
    {"remove-dead-values", "|canonicalize=false"},
    {"symbol-dce"},
    {"duplicate-function-elimination"},
    {"control-flow-sink"},
    {"loop-invariant-code-motion"},
    {"loop-invariant-subset-hoisting"},
    {"int-range-optimizations"},
    {"arith-int-range-narrowing",
     "int-bitwidths-supported=8|int-bitwidths-supported=1,8,16,32|"
     "int-bitwidths-supported=4,32"},
    {"arith-unsigned-when-equivalent"},
    {"arith-expand",
     "|include-bf16=true|include-f8e8m0=true|include-f4e2m1=true"},
    {"math-expand-ops"},
    {"math-uplift-to-fma"},
    {"fold-tensor-subset-ops"},
    {"fold-memref-alias-ops"},
    {"affine-fold-memref-alias-ops"},
    {"expand-strided-metadata"},
    {"memref-expand"},
    {"resolve-shaped-type-result-dims"},
    {"resolve-ranked-shaped-type-result-dims"},
    {"reify-result-shapes"},
    {"affine-expand-index-ops"},
    {"affine-expand-index-ops-as-affine"},
    {"scf-for-loop-canonicalization"},
    {"scf-for-loop-peeling", "|peel-front=true|skip-partial=false"},
    {"scf-for-loop-range-folding"},
    {"scf-for-loop-specialization"},
    {"scf-parallel-loop-fusion"},
    {"scf-parallel-loop-specialization"},
    {"scf-parallel-loop-tiling",
     "parallel-loop-tile-sizes=2|parallel-loop-tile-sizes=3,2|"
     "parallel-loop-tile-sizes=2 no-min-max-bounds=true"},
    {"linalg-fold-unit-extent-dims", "|use-rank-reducing-slices=true"},
    {"linalg-fold-into-elementwise"},
    {"linalg-fuse-elementwise-ops"},
    {"linalg-inline-scalar-operands"},
    {"linalg-generalize-named-ops"},
    {"linalg-specialize-generic-ops"},
};

constexpr Member ofFunctions[] = {
    {"affine-scalrep"},
    {"affine-simplify-structures"},
    {"affine-simplify-min-max"},
    {"affine-loop-normalize", "|promote-single-iter=true"},
    {"affine-loop-invariant-code-motion"},
    {"affine-loop-coalescing"},
    {"affine-loop-fusion",
     "|maximal=true|mode=producer maximal=true|mode=sibling"},
    {"affine-loop-tile",
     "tile-size=2|tile-sizes=3,2|tile-size=2 separate=true"},
    {"affine-loop-unroll",
     "unroll-factor=2|unroll-factor=-1 unroll-full-threshold=6|"
     "unroll-factor=3 cleanup-unroll=true"},
    {"affine-loop-unroll-jam", "unroll-jam-factor=2|unroll-jam-factor=3"},
    {"affine-data-copy-generate", "generate-dma=false fast-mem-space=0"},
    {"lower-vector-mask"},
    {"lower-vector-to-from-elements-to-shuffle-tree"},
    {"lower-vector-multi-reduction", "|lowering-strategy=inner-reduction"},
};

static std::vector<std::string> pipelinesOf(const Member &pass, bool isNested,
                                            MLIRContext &context) {
  std::vector<std::string> pipelines;
  for (StringRef options : llvm::split(pass.options, '|')) {
    std::string text = pass.name.str();
    if (!options.empty())
      text += ("{" + options + "}").str();
    if (isNested)
      text = "func.func(" + text + ")";
    text = "builtin.module(" + text + ")";
    PassManager unused(&context);
    if (!llvm::errorToBool(loadPasses(text, unused)))
      pipelines.push_back(std::move(text));
  }
  return pipelines;
}

Expected<std::vector<std::vector<std::string>>>
passesNamed(ArrayRef<std::string> names, MLIRContext &context) {
  constexpr StringLiteral all = "simplify";
  std::vector<std::vector<std::string>> passes;
  std::vector<StringRef> known;
  auto add = [&](ArrayRef<Member> members, bool areNested) {
    for (const Member &pass : members) {
      std::vector<std::string> pipelines =
          pipelinesOf(pass, areNested, context);
      if (pipelines.empty())
        continue;
      known.push_back(pass.name);
      if (llvm::is_contained(names, all) ||
          llvm::is_contained(names, pass.name))
        passes.push_back(std::move(pipelines));
    }
  };
  add(ofModules, /*areNested=*/false);
  add(ofFunctions, /*areNested=*/true);
  for (const std::string &name : names)
    if (name != all && !llvm::is_contained(known, name))
      return makeError("'" + name + "' is neither '" + all +
                       "' nor one of its passes: " + llvm::join(known, ", "));
  return passes;
}

} // namespace foldfuzz
