#include "oracles/refinement/Expansion.h"

#include "lib/extension/Extensions.h"
#include "lib/support/IR.h"

#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::refinement {

namespace {

class Expander : public RewriterBase::Listener {
public:
  explicit Expander(MLIRContext &context)
      : expansions(extensionsOf(context).expansions), rewriter(&context) {
    rewriter.setListener(this);
  }

  SmallVector<Operation *> expandable(Operation *root) const {
    SmallVector<Operation *> ops;
    if (!expansions.empty())
      root->walk([&](Operation *op) {
        if (op != root && !isa<FunctionOpInterface>(op) &&
            expansions.contains(op->getName()))
          ops.push_back(op);
      });
    return ops;
  }

  /// Expands each op once, and returns the names of those that changed.
  llvm::SetVector<StringRef> round(Operation *root) {
    llvm::SetVector<StringRef> changed;
    erased.clear();
    for (Operation *op : expandable(root)) {
      if (erased.contains(op))
        continue;
      OperationName name = op->getName();
      rewriter.setInsertionPoint(op);
      if (succeeded(expansions.at(name)(op, rewriter)))
        changed.insert(name.getStringRef());
    }
    return changed;
  }

private:
  void notifyOperationErased(Operation *op) override { erased.insert(op); }

  const DenseMap<OperationName, Registrar::Expansion> &expansions;
  PatternRewriter rewriter;
  DenseSet<Operation *> erased;
};

} // namespace

Expected<Expanded> expand(FunctionOpInterface function) {
  Operation *root = function;
  while (root->getParentOp())
    root = root->getParentOp();
  Expander expander(*function.getContext());
  if (expander.expandable(root).empty())
    return Expanded{function, nullptr};

  IRMapping mapping;
  OwningOpRef<Operation *> copy = root->clone(mapping);
  constexpr unsigned deepest = 8;
  for (unsigned depth = 0;; ++depth) {
    llvm::SetVector<StringRef> changed = expander.round(*copy);
    if (changed.empty())
      break;
    std::string whose = "the semantics of " + llvm::join(changed, " or ");
    if (std::optional<std::string> error = verifierError(*copy))
      return makeError(whose + " give invalid IR: " + *error);
    if (depth == deepest)
      return makeError(whose + " expand without end");
  }
  return Expanded{
      cast<FunctionOpInterface>(mapping.lookup(function.getOperation())),
      std::move(copy)};
}

} // namespace foldfuzz::refinement
