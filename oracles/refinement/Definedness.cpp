// Runs the source with its loops summarized, and asks the solver whether any
// trip or element can be undefined. Where that rests on values that trips hand
// on, only a long concrete run can tell.
#include "oracles/refinement/Definedness.h"

#include "lib/semantics/Registry.h"
#include "oracles/refinement/Excerpts.h"

#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz::refinement {
namespace {

using Role = Unknown::Role;

/// Known inputs, but anything at an index that is not known, and for whatever
/// is not an argument.
class PartlyKnown : public Inputs {
public:
  PartlyKnown(Inputs &known, unsigned numArguments,
              const llvm::BitVector &uniform, Solver &z3)
      : known(known), numArguments(numArguments), uniform(uniform), z3(z3) {}

  Term get(const Unknown &unknown, Indices at) override {
    bool isKnown =
        unknown.role != Role::Witness && unknown.owner < numArguments;
    if (unknown.role == Role::Choice)
      return unknown.owner == Unknown::caseOwner
                 ? Term()
                 : z3.apply(unknown.name(), at, unknown.width);
    if (unknown.role == Role::Rank || unknown.role == Role::Vscale ||
        unknown.role == Role::Alias)
      return known.get(unknown, solverOf(at) ? Indices() : at);
    if (isKnown && (!solverOf(at) ||
                    (unknown.owner < uniform.size() && uniform[unknown.owner])))
      return known.get(unknown, at);
    return z3.apply(unknown.name(), at, unknown.width);
  }
  Solver *solver() override { return &z3; }

private:
  Inputs &known;
  unsigned numArguments;
  const llvm::BitVector &uniform;
  Solver &z3;
};

} // namespace

/// Whether no run can have a value of this type.
static bool isUnmodelled(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref &&
         (isa<BaseMemRefType>(memref.getElementType()) || !memref.isStrided());
}

bool isUnknown(Operation *op, const RefinementQuery &query) {
  if (!op->hasTrait<OpTrait::IsTerminator>() &&
      (llvm::any_of(op->getOperandTypes(), isUnmodelled) ||
       llvm::any_of(op->getResultTypes(), isUnmodelled)))
    return true;
  DenseResourceElementsAttr resource;
  if (matchPattern(op, m_Constant(&resource)))
    return resource.getData().empty();
  return !hasSemantics(op->getName()) &&
         !op->hasTrait<OpTrait::IsTerminator>() &&
         (op->isRegistered() || op->getNumRegions() ||
          query.mayKnowUnregistered);
}

bool isTotal(Operation *op) {
  auto isStaticFloat = [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return isa<FloatType, ComplexType>(getElementTypeOrSelf(type)) &&
           (!shaped || shaped.hasStaticShape());
  };
  return op->hasTrait<OpTrait::ConstantLike>() ||
         (op->hasTrait<OpTrait::Elementwise>() && isPure(op) &&
          llvm::all_of(op->getOperandTypes(), isStaticFloat));
}

Definedness::Run Definedness::run(FunctionOpInterface function, Inputs &inputs,
                                  RunOptions options, bool mayHalt) {
  unsigned numChoices = 0;
  bool chose = false;
  auto once = [&]() -> Run {
    if (fuel <= 0)
      return {Term::boolean(true), false};
    State state(inputs, options);
    Yield results =
        state.call(function, makeArguments(state, function.getArgumentTypes()));
    const Behaviour &run = state.outcome();
    fuel -= int64_t(run.steps);
    numChoices = std::max(numChoices, run.numChoices);
    chose = !run.chose.isFalse();
    Term fails = run.undefined.holds | run.unspecified.holds |
                 run.ignored.holds | run.cut.holds | run.diverges.holds |
                 run.adrift;
    if (!mayHalt)
      fails |= run.halted | run.failed.holds;
    if ((run.outOfFuel || run.sampled) && !fails.isTrue())
      return {Term::boolean(true), true};
    return {fails | Term::boolean(run.abandoned || !run.unsupported.empty()) |
                (Term::boolean(!results) & !run.halted),
            false};
  };
  // A listed run cannot tell poison from a free value, so an ordinary one goes
  // first. The solver tries every choice in that one.
  Run ordinary = once();
  if (inputs.solver() || !chose || !ordinary.fails.isFalse())
    return ordinary;
  options.choosing = Choosing::Listed;
  for (; options.listed < 1U << numChoices; ++options.listed)
    if (!once().fails.isFalse())
      return {Term::boolean(true), true};
  return ordinary;
}

bool Definedness::holds(const Question &question) {
  FunctionOpInterface function = question.query.before;
  Dependences graph(function, question.query.mayKnowUnregistered);
  Cone all(graph);
  SmallVector<Operation *> risky;
  function.getFunctionBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (isUnknown(op, question.query))
      return WalkResult::skip();
    if (!isTotal(op) && !op->hasTrait<OpTrait::IsTerminator>())
      all.add(risky.emplace_back(op));
    return WalkResult::advance();
  });
  if (std::optional<bool> answer = holdsOf(question, all, /*persists=*/false))
    return *answer;

  // One loop may need a run, and the next be too long for one.
  while (!risky.empty()) {
    Cone cone(graph);
    Operation *last =
        function.getFunctionBody().findAncestorOpInRegion(*risky.back());
    for (Operation *op : risky)
      if (last->isAncestor(op))
        cone.add(op);
    // Uniform arguments overlap no others.
    if (cone.hasVisibleMemory())
      for (BlockArgument argument : function.getArguments())
        if (question.uniform.empty() ||
            !question.uniform[argument.getArgNumber()])
          cone.add(argument);
    if (!holdsOf(question, cone, /*persists=*/true).value_or(false))
      return false;
    llvm::erase_if(risky, [&](Operation *op) { return cone.contains(op); });
  }
  return true;
}

std::optional<bool> Definedness::holdsOf(const Question &question,
                                         const Cone &cone, bool persists) {
  const auto &[query, inputs, indexWidth, mayHalt, uniform] = question;
  if (fuel <= 0)
    return false;
  FunctionOpInterface original = query.before;
  Excerpt excerpt(original);
  FunctionOpInterface function = excerpt.function();
  original.getFunctionBody().walk([&](Operation *op) {
    if (isUnknown(op, query) && cone.contains(op))
      for (Value result : op->getResults())
        excerpt.cutAt(result);
  });
  for (unsigned i = 0; i < function.getNumResults(); ++i)
    excerpt.hideResult(i);
  excerpt.keepOnly([&](Operation *op) {
    return cone.contains(op) && !isUnknown(op, query);
  });
  bool restsOnUnknown = false;
  for (BlockArgument argument : function.getArguments()) {
    if (argument.use_empty())
      excerpt.neutralize(argument.getArgNumber());
    else
      restsOnUnknown |= argument.getArgNumber() >= original.getNumArguments();
  }

  RunOptions plain{indexWidth};
  if (Run first = run(function, inputs, plain, mayHalt);
      !restsOnUnknown && !first.isPartial)
    return first.fails.isFalse();

  auto isProved = [&](unsigned longestLoop) {
    RunOptions symbolic = plain;
    symbolic.fuel = 200000;
    symbolic.longestLoop = longestLoop;
    solver.clear();
    PartlyKnown partly(inputs, original.getNumArguments(), uniform, solver);
    Term fails = run(function, partly, symbolic, mayHalt).fails;
    if (fails.isKnown() || !query.useSolver)
      return fails.isFalse();
    Answer answer = solver.check(fails, solverSteps);
    fuel -= answer == Answer::Unknown ? 1000000 : 20000;
    return answer == Answer::Unsatisfiable;
  };
  auto returns = [&] {
    plain.fuel = 2000000;
    return !restsOnUnknown &&
           run(function, inputs, plain, mayHalt).fails.isFalse();
  };
  if (isProved(1) || (persists && (returns() || isProved(256))))
    return true;
  return std::nullopt;
}

} // namespace foldfuzz::refinement
