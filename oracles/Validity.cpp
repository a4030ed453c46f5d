// After every step the IR must verify, and its printed form must parse. After a
// whole pass, its target has already had to read it.
#include "oracles/Oracle.h"

#include "lib/agent/Interner.h"
#include "lib/edit/Ops.h"
#include "lib/edit/SymbolUses.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "oracles/refinement/VerdictCache.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

namespace {

class ValidityOracle : public Oracle {
public:
  explicit ValidityOracle(VerdictCache &cache) : cache(cache) {}

  bool needsMeaning() const override { return false; }

  OracleResult ask(const Rewrite &rewrite, RunContext &run) override {
    if (!rewrite.step)
      return {};
    const Step &step = *rewrite.step;
    run.progress.enter(Phase::Validate);
    bool thorough = run.plan.rigor == Rigor::Thorough;
    // Our own MLIR raises a suspicion, and the one under test has the last
    // word.
    Optimizer &tested = *run.optimizer;
    bool isOurs = run.plan.target.opt.empty();
    bool isSuspect = thorough;
    // Even if the verdict is not needed, this names a verifier that crashes.
    if (isOurs || !thorough)
      isSuspect |= !verifiesLocally(step, run.progress);
    if (isSuspect)
      if (auto error = tested.verifierError(scopeOf(step))) {
        Candidate found(Kind::Invalid, "the IR no longer verifies: " + *error,
                        whyInvalid(step));
        // Between steps the driver merges equal constants, and nothing else.
        if (run.plan.target.isStepwise() && !found.key.isShared &&
            tested.verifierError(step.before))
          found.key = BugKey::shared("constant", "merging");
        // Then the rule is sound, and the verifier looks through an operand.
        if (found.key.isShared)
          found.certainty = Certainty::Disputed;
        return {std::move(found)};
      }

    if (isSuspect)
      run.checkReadable(scopeOf(step));
    else
      for (Operation *unit : step.change.after)
        run.checkReadable(unit);

    SmallVector<uint64_t> newForms;
    if (!thorough &&
        llvm::all_of(step.change.after,
                     [&](Operation *unit) {
                       return partsParse(unit, newForms) &&
                              fitsItsSymbols(unit);
                     }) &&
        newForms.empty())
      return {};
    std::optional<std::string> error = tested.reparseError(step.after);
    if (!error)
      for (uint64_t form : newForms)
        cache.store(form, {.verdict = Verdict::Proved, .final = true});
    // What could not be parsed before the step is not the step's fault.
    if (!error || tested.reparseError(step.before))
      return {};
    // The uses of symbols are verified only with the whole module.
    return {Candidate(
        Kind::Invalid,
        (tested.verifierError(step.after)
             ? "the IR no longer verifies: "
             : "the IR verifies, but its printed form does not parse: ") +
            *error,
        whyUnparsable(step))};
  }

private:
  /// A rule is to blame for a bad type, or a bad value of one. But it is one
  /// printer's fault if some other attribute does not parse, or only the custom
  /// form of an op, whichever rule happened to build it.
  BugKey whyUnparsable(const Step &step) {
    StringRef badAttribute;
    for (Operation *unit : step.change.after) {
      unit->walk([&](Operation *op) {
        for (NamedAttribute named : op->getAttrDictionary())
          if (StringRef kind = agent::untypedKindOf(named.getValue());
              !kind.empty() && !parses(named.getValue()))
            badAttribute = kind;
      });
    }
    if (!badAttribute.empty())
      return BugKey::shared(badAttribute, "printer");

    ModuleOp module = step.after;
    MLIRContext &context = *module.getContext();
    if (!tryParse(context, printGenericIR(module)))
      return {cause::reparse};

    std::string text;
    llvm::raw_string_ostream custom(text);
    AsmState::LocationMap places;
    AsmState state(module, OpPrintingFlags().assumeVerified(), &places);
    module->print(custom, state);
    unsigned line = asParseError(parseModule(context, text).takeError())
                        .value_or(ParseError())
                        .line;
    StringRef culprit;
    module.walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (places.contains(op) && places[op].first <= line)
        culprit = op->getName().getStringRef();
    });
    // Some printers start lines that MLIR does not count.
    SmallVector<StringRef> lines;
    StringRef(text).split(lines, '\n');
    if (line - 1 < lines.size() && !lines[line - 1].contains(culprit))
      for (Operation *unit : step.change.after)
        if (lines[line - 1].contains(unit->getName().getStringRef()))
          culprit = unit->getName().getStringRef();
    return culprit.empty() ? BugKey{cause::reparse}
                           : BugKey::shared(culprit, "printer");
  }

  /// The function that holds the whole change, or else the module.
  static Operation *scopeOf(const Step &step) {
    const Change &change = step.change;
    Operation *changed = !change.after.empty() ? change.after.front()
                         : !change.uses.empty()
                             ? change.uses.front().second->getOwner()
                             : nullptr;
    if (changed)
      if (auto function = changed->getParentOfType<FunctionOpInterface>())
        return function;
    return step.after;
  }

  /// A verifier that looks at where its operands come from can be upset by any
  /// sound replacement. That is one fault, whichever rule made the replacement.
  static BugKey whyInvalid(const Step &step) {
    ScopedDiagnosticHandler quiet(step.after->getContext(),
                                  [](Diagnostic &) {});
    if (llvm::all_of(step.change.after,
                     [](Operation *unit) { return succeeded(verify(unit)); })) {
      for (auto [was, now] : step.change.uses) {
        OperationName user = now->getOwner()->getName();
        if (now->get() && now->get().getType() == was->get().getType() &&
            failed(user.verifyInvariants(now->getOwner())))
          return BugKey::shared(user.getStringRef(), "verifier");
      }
    }
    for (Operation *unit : step.change.after)
      for (Operation *op : opsUnder(unit))
        if (Operation *was = step.shadow.twin(op);
            was != step.root && onlyGainedConstants(op, was, step.shadow) &&
            failed(op->getName().verifyInvariants(op)))
          return BugKey::shared(op->getName().getStringRef(), "verifier");
    return {cause::wrong};
  }

  /// As when the argument of a block, or of an inlined region, is replaced.
  static bool onlyGainedConstants(Operation *now, Operation *was,
                                  const Shadow &shadow) {
    if (!was || now->getNumRegions() ||
        now->hasTrait<OpTrait::IsTerminator>() ||
        llvm::is_contained(now->getOperands(), Value()) ||
        now->getParentOp()->getName() != was->getParentOp()->getName() ||
        !shadow.sameApartFromOperands(now, was) ||
        now->getOperandTypes() != was->getOperandTypes())
      return false;
    return llvm::any_of(
        llvm::zip(now->getOperands(), was->getOperands()), [](auto pair) {
          return matchPattern(std::get<0>(pair), m_Constant()) &&
                 !matchPattern(std::get<1>(pair), m_Constant());
        });
  }

  static bool verifiesLocally(const Step &step, Progress &progress) {
    ScopedDiagnosticHandler quiet(step.after->getContext(),
                                  [](Diagnostic &) {});
    DominanceInfo dominance;
    auto isDominated = [&](OpOperand &use) {
      return use.get() &&
             dominance.properlyDominates(use.get(), use.getOwner());
    };
    for (Operation *unit : step.change.after) {
      auto undominated = [&](Operation *op) {
        return llvm::all_of(op->getOpOperands(), isDominated)
                   ? WalkResult::advance()
                   : WalkResult::interrupt();
      };
      if (failed(verify(unit)) || unit->walk(undominated).wasInterrupted())
        return false;
    }
    return llvm::all_of(step.change.uses, [&](auto use) {
      auto [was, now] = use;
      if (!isDominated(*now))
        return false;
      OperationName user = now->getOwner()->getName();
      if (now->get().getType() == was->get().getType())
        progress.bystander.assign(user.getStringRef());
      bool isValid = succeeded(user.verifyInvariants(now->getOwner()));
      progress.bystander.assign("");
      return isValid;
    });
  }

  /// What the custom syntax of an op mostly depends on: which of its lists are
  /// absent, empty, single or longer.
  static uint64_t formOf(Operation *op, ArrayRef<NamedAttribute> attributes) {
    uint64_t form = mix(llvm::xxh3_64bits(op->getName().getStringRef()),
                        3 * std::min(op->getNumOperands(), 2U) +
                            std::min(op->getNumResults(), 2U));
    for (NamedAttribute attribute : attributes) {
      auto list = dyn_cast<DenseArrayAttr>(attribute.getValue());
      form = mix(form, llvm::xxh3_64bits(attribute.getName().getValue()) +
                           (list ? std::min<int64_t>(list.size(), 2) : 0));
    }
    return form;
  }

  /// Whether each type and attribute under `unit` parses. The verifier passes
  /// some that do not, such as tensor<-5xi8>. Adds the forms of op that have
  /// not been seen to parse.
  bool partsParse(Operation *unit, SmallVectorImpl<uint64_t> &newForms) {
    auto parsesAll = [&](TypeRange types) {
      return llvm::all_of(types, [&](Type type) { return parses(type); });
    };
    WalkResult result = unit->walk([&](Operation *op) {
      bool good = parsesAll(op->getResultTypes());
      for (Region &region : op->getRegions())
        for (Block &block : region)
          good = good && parsesAll(block.getArgumentTypes());
      NamedAttrList attributes(op->getRawDictionaryAttrs());
      if (op->getPropertiesStorage())
        op->getName().populateInherentAttrs(op, attributes);
      for (NamedAttribute attribute : attributes)
        good = good && parses(attribute.getValue());
      if (uint64_t form = formOf(op, attributes); !cache.find(form))
        newForms.push_back(form);
      return good ? WalkResult::advance() : WalkResult::interrupt();
    });
    return !result.wasInterrupted();
  }

  bool parses(Type type) {
    auto [entry, isNew] = known.try_emplace(type.getAsOpaquePointer());
    if (isNew)
      entry->second = parseType(textOf(type), type.getContext()) != nullptr;
    return entry->second;
  }

  bool parses(Attribute attribute) {
    if (isa<IntegerAttr, DenseArrayAttr>(attribute))
      return true;
    if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute))
      return dense.getType().hasStaticShape() && parses(dense.getType());
    auto [entry, isNew] = known.try_emplace(attribute.getAsOpaquePointer());
    if (isNew)
      entry->second =
          parseAttribute(textOf(attribute), attribute.getContext()) != nullptr;
    return entry->second;
  }

  VerdictCache &cache;
  /// Types and attributes live as long as their context, and so as this.
  DenseMap<const void *, bool> known;
};

} // namespace

std::unique_ptr<Oracle> makeValidityOracle(VerdictCache &cache) {
  return std::make_unique<ValidityOracle>(cache);
}

} // namespace foldfuzz
