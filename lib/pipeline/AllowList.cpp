// The passes that a stranger's file may have us run.
#include "lib/pipeline/Passes.h"

#include "mlir/Pass/PassRegistry.h"
#include "llvm/Support/Regex.h"

namespace foldfuzz {

/// Upstream's passes that only rewrite IR. Left out are those that read or
/// write files, run tools, or run other passes by name or from a script.
constexpr StringLiteral rewritingPasses =
    "^(canonicalize|cse|sccp|sroa|mem2reg|inline|control-flow-sink|"
    "int-range-optimizations|remove-dead-values|topological-sort|print-op-"
    "stats|"
    "one-shot-bufferize|ownership-based-buffer-deallocation|gpu-to-llvm|"
    "gpu-(async|decompose|eliminate|kernel|launch|map)-.*|sparsification.*|"
    "(acc|affine|amdgpu|arith|arm|async|bubble|buffer|bufferization|convert|"
    "drop|duplicate|eliminate|empty|expand|finalize|flatten|fold|generate|lift|"
    "linalg|llvm|loop|lower|math|memref|normalize|optimize|outline|pre|promote|"
    "reconcile|reify|remove|resolve|scf|shape|shard|sharding|simplify|sparse|"
    "spirv|stage|strip|symbol|tosa|xegpu)-.*)$";

/// The inliner takes pipelines as options, and may have only its default one.
constexpr StringLiteral plainInliner =
    R"(inline(\{( |default-pipeline=(canonicalize)?|op-pipelines=(\{\})?|)"
    R"((inlining-threshold|max-iterations)=-?[0-9]+)*\})?\)*$)";

bool isAllowed(const Pass &pass) {
  static const llvm::Regex names(rewritingPasses), inliner(plainInliner);
  // Another program may have passes of its own with such names.
  registerUpstreamPasses();
  return names.match(pass.name) &&
         (PassInfo::lookup(pass.name) || PassPipelineInfo::lookup(pass.name)) &&
         (pass.name != "inline" || inliner.match(pass.pipeline));
}

bool isAllowedIfStored(const Pass &pass) {
  static const llvm::Regex files(
      "(^|[^o])file|path|-dir|library|toolkit|snapshot|to-binary|transform-",
      llvm::Regex::IgnoreCase);
  return !files.match(pass.pipeline);
}

} // namespace foldfuzz
