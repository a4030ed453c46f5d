#include "lib/explain/Varier.h"

#include "lib/edit/Functions.h"
#include "lib/edit/ImpliedBodies.h"
#include "lib/edit/Infer.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"
#include "lib/support/IR.h"

#include "mlir/IR/Verifier.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"

namespace foldfuzz {

/// A program with more variants than this has not been reduced.
constexpr size_t mostVariants = 400;

SmallVector<Value> Copy::operator[](ArrayRef<Value> values) const {
  return llvm::map_to_vector(values,
                             [&](Value value) { return (*this)[value]; });
}

/// An edit, and any dialect's verifier after it, may read through a null.
static bool survives(function_ref<bool()> attempt) {
  bool holds = false;
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext().RunSafely([&] { holds = attempt(); });
  llvm::CrashRecoveryContext::Disable();
  return holds;
}

Varier::Varier(ModuleOp module, StringRef rootOp)
    : module(module), rootOp(rootOp), original(printIR(module)),
      isStrict(survives([&] { return isWellFormed(module); })) {
  for (bool wantsRoot : {true, false})
    for (Operation *op : opsUnder(module))
      if ((op->getName().getStringRef() == rootOp) == wantsRoot &&
          !isa<SymbolOpInterface>(op) && !hasImpliedBody(op->getParentOp()))
        ops.push_back(op);
}

bool Varier::settle(Copy &copy) const {
  auto isValid = [&] {
    return isStrict ? isWellFormed(copy.module)
                    : succeeded(verify(copy.module));
  };
  Type wanted = copy.pinned ? copy.pinned.getType() : nullptr;
  rebuildImpliedBodies(copy.module);
  updateSignatures(copy.module);
  if (isValid())
    return true;
  inferAllTypes(copy.module);
  return (!wanted || copy.pinned.getType() == wanted) && isValid();
}

bool Varier::offer(const Aspect &aspect, const Twine &value,
                   function_ref<void(Copy &)> edit) {
  if (variants.size() == mostVariants)
    return false;
  Copy copy;
  copy.module = cast<ModuleOp>(module->clone(copy.twins));
  std::string text;
  // After a crash the copy is not fit to be erased.
  bool isValid = survives([&] {
    edit(copy);
    if (settle(copy))
      text = printIR(copy.module);
    copy.module.erase();
    return !text.empty() && text != original &&
           tryParse(*module.getContext(), text);
  });
  if (isValid && seen.insert(text).second)
    variants.push_back({aspect, value.str(), std::move(text)});
  return isValid;
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

static StringRef leadingName(StringRef text) {
  return text.take_while([](char c) {
    return llvm::isAlnum(c) || StringRef("%_.-$").contains(c);
  });
}

/// The parser keeps no names, but tells where each op and argument stands.
static void recoverNames(ModuleOp module, StringRef text) {
  SmallVector<StringRef> lines;
  text.split(lines, '\n');
  auto around = [&](Location location) -> std::pair<StringRef, StringRef> {
    auto place = dyn_cast<FileLineColLoc>(location);
    if (!place || place.getLine() - 1 >= lines.size())
      return {};
    StringRef line = lines[place.getLine() - 1];
    return {line.take_front(place.getColumn() - 1).rtrim(),
            line.substr(place.getColumn() - 1)};
  };
  auto named = [&](const Twine &name) {
    return NameLoc::get(StringAttr::get(module.getContext(), name));
  };
  for (Value value : valuesUnder(module))
    if (auto argument = dyn_cast<BlockArgument>(value))
      if (StringRef name = leadingName(around(value.getLoc()).second);
          name.starts_with("%"))
        argument.setLoc(named(name));

  SmallVector<Operation *> ops = opsUnder(module);
  for (Operation *op : ops) {
    StringRef before = around(op->getLoc()).first;
    StringRef last = before.substr(before.rfind('%'));
    auto place = dyn_cast<FileLineColLoc>(op->getLoc());
    auto isAlike = [&](Operation *other) {
      return other->getName() == op->getName();
    };
    if (last.ends_with("=") && (op->getNumResults() == 1 || last.contains(':')))
      op->setLoc(named(leadingName(last)));
    else if (place && llvm::count_if(ops, isAlike) > 1)
      op->setLoc(named(labelOf(op) + " on line " + Twine(place.getLine())));
  }
}

std::string labelOf(Operation *op) {
  if (auto name = dyn_cast<NameLoc>(op->getLoc()))
    return name.getName().str();
  return leadingName(op->getName().getStringRef()).str();
}

std::string labelOf(Value value) {
  if (auto result = dyn_cast<OpResult>(value)) {
    Operation *op = result.getOwner();
    return labelOf(op) + (op->getNumResults() > 1
                              ? "#" + std::to_string(result.getResultNumber())
                              : "");
  }
  if (auto name = dyn_cast<NameLoc>(value.getLoc()))
    return name.getName().str();
  return "argument " +
         std::to_string(cast<BlockArgument>(value).getArgNumber());
}

std::vector<Variant> variantsOf(MLIRContext &context, StringRef text,
                                StringRef rootOp) {
  OwningOpRef<ModuleOp> module = tryParse(context, text);
  if (!module)
    return {};
  // Locations that the text brings along are not of this text.
  if (text.contains(" loc(") || !json::isUTF8(text)) {
    std::string printed = printIR(*module);
    if (printed != text)
      return variantsOf(context, printed, rootOp);
  }
  recoverNames(*module, text);
  for (const char *dialect : {"arith", "ub"})
    context.getOrLoadDialect(dialect);
  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  Varier varier(*module, rootOp);
  for (Variation *variation :
       {varyAttributes, varyMasks, varyStatements, varyOperands, varyContainers,
        varySizes, varyLists, varyConstants, varyScalars})
    variation(varier);
  return std::move(varier.variants);
}

} // namespace foldfuzz
