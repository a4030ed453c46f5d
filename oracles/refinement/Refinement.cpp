// Expands and lowers a pair, and judges it at each width of index.
#include "oracles/refinement/Refinement.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/lowering/Lowering.h"
#include "oracles/refinement/Expansion.h"
#include "oracles/refinement/Search.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

namespace foldfuzz {

using namespace refinement;

namespace {

/// Whose it is, of which argument or result, and what it says.
using Promise = std::tuple<Attribute, int, Attribute, Attribute>;

/// The `llvm.` attributes of arguments and results that are not modelled, in
/// `root` and in all that it calls.
SetVector<Promise> promisesOf(FunctionOpInterface root) {
  SetVector<Promise> promises;
  auto add = [&](Operation *op, Attribute owner) {
    auto function = dyn_cast<FunctionOpInterface>(op);
    for (auto [list, sign] : {std::pair("arg_attrs", 1), {"res_attrs", -1}}) {
      auto all = op->getAttrOfType<ArrayAttr>(list);
      for (size_t i = 0; all && i < all.size(); ++i) {
        auto own = dyn_cast<DictionaryAttr>(all[i]);
        bool isBuffer = sign > 0 && function && !function.isExternal() &&
                        isa<BaseMemRefType>(function.getArgumentTypes()[i]);
        for (NamedAttribute one :
             own ? own.getValue() : ArrayRef<NamedAttribute>())
          if (one.getName().strref().starts_with("llvm.") &&
              !(isBuffer && one.getName() == "llvm.noalias"))
            promises.insert(
                {owner, sign * int(i + 1), one.getName(), one.getValue()});
      }
    }
  };
  SetVector<Operation *> symbols = symbolsReachedBy(root.getOperation());
  symbols.insert(root);
  for (Operation *symbol : symbols) {
    add(symbol, symbol == root ? nullptr : SymbolTable::getSymbolName(symbol));
    symbol->walk(
        [&](CallOpInterface call) { add(call, call->getAttr("callee")); });
  }
  return promises;
}

/// A promise that only the rewritten function makes may be false.
void withholdProof(const RefinementQuery &query, RefinementResult &result) {
  if (result.verdict != Verdict::Proved && result.verdict != Verdict::Bounded)
    return;
  SetVector<Promise> added = promisesOf(query.after);
  if (!added.empty())
    added.set_subtract(promisesOf(query.before));
  if (added.empty())
    return;
  result.verdict = Verdict::Unsupported;
  result.note = cast<StringAttr>(std::get<2>(added.front())).str();
}

bool hasTosa(Operation *function) {
  return !allOps(function, [](Operation *op) {
    return op->getName().getDialectNamespace() != "tosa";
  });
}

} // namespace

struct RefinementChecker::Impl {
  explicit Impl(const RefinementLimits &limits) : limits(limits) {}

  RefinementResult checkAt(RefinementQuery query, const Mentions &mentions,
                           unsigned indexWidth) {
    query.wholeBefore = query.before;
    query.wholeAfter = query.after;
    RefinementResult result =
        search(query, mentions, indexWidth, limits, solver);
    if (result.verdict != Verdict::Refuted || !result.hasOverlap)
      return result;
    RefinementQuery apart = query;
    apart.argumentsAreApart = true;
    RefinementResult other =
        search(apart, mentions, indexWidth, limits, solver);
    other.usedSolver = result.usedSolver |= other.usedSolver;
    if (other.verdict == Verdict::Refuted &&
        other.certainty <= result.certainty)
      return other;
    result.mismatch = Mismatch::Overlap;
    return result;
  }

  /// For a module whose data layout gives `index` a width of its own.
  RefinementResult checkByLayout(const RefinementQuery &query,
                                 const Mentions &mentions, uint64_t width) {
    if (width < 8 || width > 64)
      return {Verdict::Unsupported,
              "an index of " + std::to_string(width) + " bits"};
    RefinementResult result = checkAt(query, mentions, width);
    // Outside the `index` dialect, MLIR folds at 64 bits whatever the layout.
    if (result.verdict == Verdict::Refuted && !query.bothIndexWidths &&
        checkAt(query, mentions, 64).verdict != Verdict::Refuted) {
      result.certainty = Certainty::Disputed;
      result.mismatch = Mismatch::IndexWidth;
      result.note = "the rewrite holds only for a 64-bit index, and the data "
                    "layout gives a narrower one";
    }
    return result;
  }

  RefinementResult compare(const RefinementQuery &query) {
    Mentions mentions(query);
    if (uint64_t width =
            DataLayout::closest(query.before)
                .getTypeSizeInBits(IndexType::get(query.before->getContext()));
        width != 64)
      return checkByLayout(query, mentions, width);
    RefinementResult wide = checkAt(query, mentions, 64);
    if (wide.verdict == Verdict::Refuted ||
        !(query.bothIndexWidths || limits.index32))
      return wide;
    RefinementResult narrow = checkAt(query, mentions, 32);
    wide.usedSolver = narrow.usedSolver = wide.usedSolver || narrow.usedSolver;
    // A source that is undefined at one width is judged by the other.
    if (wide.verdict == Verdict::Vacuous || narrow.verdict == Verdict::Vacuous)
      return wide.verdict == Verdict::Vacuous ? narrow : wide;
    return narrow.verdict > wide.verdict ? narrow : wide;
  }

  RefinementResult compareLowered(const RefinementQuery &query) {
    if (!needsLowering(query.before) && !needsLowering(query.after)) {
      // An op of tosa may have no semantics for the elements that it is given.
      RefinementResult plain = compare(query);
      if (plain.verdict != Verdict::Unsupported ||
          !(hasTosa(query.before) || hasTosa(query.after)))
        return plain;
    }
    if (!lowerer)
      lowerer.emplace(*query.before->getContext(), limits.lowerWith);
    Expected<Lowered> before = lowerer->lower(query.before);
    Expected<Lowered> after =
        before ? lowerer->lower(query.after) : before.takeError();
    if (after &&
        before->function.getFunctionType() != after->function.getFunctionType())
      after = makeError("the lowering changes the signature");
    if (!after) {
      std::string why = llvm::toString(after.takeError());
      // Some steps are right whatever their ops mean.
      RefinementResult opaque = compare(query);
      if (opaque.verdict == Verdict::Unsupported)
        opaque.note = why;
      return opaque;
    }
    RefinementQuery lowered = query;
    lowered.before = before->function;
    lowered.after = after->function;
    RefinementResult result = compare(lowered);
    if (result.verdict == Verdict::Refuted &&
        (before->folded || after->folded)) {
      result.certainty = Certainty::Disputed;
      result.note += "; but the lowering needed folds, which may be at fault";
    } else if (result.verdict == Verdict::Refuted && before->retyped) {
      result.certainty = Certainty::Disputed;
      result.note += "; but the lowered types may have values that the "
                     "original ones lack";
    }
    return result;
  }

  RefinementLimits limits;
  /// All questions share it: a context of Z3 is slow to set up.
  Solver solver;
  std::optional<Lowerer> lowerer;
};

RefinementChecker::RefinementChecker(const RefinementLimits &limits)
    : impl(std::make_unique<Impl>(limits)) {}

RefinementChecker::~RefinementChecker() = default;

RefinementResult RefinementChecker::check(const RefinementQuery &query) {
  FunctionOpInterface before = query.before, after = query.after;
  if (before.isExternal() || after.isExternal())
    return {Verdict::Unsupported, "a function without a body"};
  if (before.getArgumentTypes() != after.getArgumentTypes() ||
      before.getResultTypes() != after.getResultTypes())
    return {Verdict::Unsupported, "functions of different types"};

  Expected<Expanded> source = expand(before);
  Expected<Expanded> target = source ? expand(after) : source.takeError();
  if (!target)
    return {Verdict::Unsupported, llvm::toString(target.takeError())};
  RefinementQuery expanded = query;
  expanded.before = source->function;
  expanded.after = target->function;
  RefinementResult result = impl->limits.lowerWith.empty()
                                ? impl->compare(expanded)
                                : impl->compareLowered(expanded);
  withholdProof(query, result);
  return result;
}

} // namespace foldfuzz
