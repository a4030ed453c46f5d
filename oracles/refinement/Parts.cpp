#include "oracles/refinement/Parts.h"

#include "lib/edit/Ops.h"
#include "oracles/refinement/Counterexamples.h"
#include "oracles/refinement/Footprints.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz::refinement {
namespace {

using Role = Unknown::Role;

/// The input of a part, and `rest` for the arguments that it does not use.
class Completion : public Inputs {
public:
  Completion(Inputs &own, Inputs &rest, const llvm::BitVector &used)
      : own(own), rest(rest), used(used) {}

  Term get(const Unknown &unknown, Indices at) override {
    if (unknown.role == Role::Vscale)
      return umax(own.get(unknown, at), 1);
    bool isRest = unknown.role != Role::Choice && unknown.owner < used.size() &&
                  !used[unknown.owner];
    return (isRest ? rest : own).get(unknown, at);
  }

private:
  Inputs &own, &rest;
  const llvm::BitVector &used;
};

/// A size that is dynamic is small in most samples.
bool isCostly(Operation *op) {
  constexpr uint64_t fewPoints = 1024;
  constexpr int64_t fewTrips = 16;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
    uint64_t points = 1;
    for (int64_t size : structured.getStaticLoopRanges())
      points = llvm::SaturatingMultiply<uint64_t>(points, size < 0 ? 2 : size);
    return points > fewPoints;
  }
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  if (!loop)
    return isa<CallOpInterface>(op);
  auto counters = loop.getLoopInductionVars();
  return !counters || llvm::any_of(*counters, [&](Value counter) {
    std::optional<Bounds> bounds = Footprints().boundsOf(counter);
    return !bounds || bounds->high.isAny() ||
           bounds->high.high - bounds->low.low > fewTrips;
  });
}

bool isTerminator(Operation *op) {
  return op->hasTrait<OpTrait::IsTerminator>();
}

} // namespace

Parts::Parts(const RefinementQuery &query, const Common &common)
    : query(query),
      graph({query.before, query.after}, query.mayKnowUnregistered) {
  Cone observed(graph);
  for (unsigned i = 0; i < FunctionOpInterface(query.before).getNumResults();
       ++i) {
    observed.addResult(i);
    if (!common.containsResult(i))
      subjects.push_back({.result = i});
  }
  for (Buffer buffer : graph.visible()) {
    observed.addBuffer(buffer);
    if (!common.containsAllEffects())
      subjects.push_back({.buffer = buffer});
  }
  Subject rest;
  for (Operation *op : opsUnder(query.after))
    if (!observed.contains(op) && !common.contains(op) && !isTerminator(op) &&
        !isTotal(op) && !isUnknown(op, query))
      rest.ops.push_back(op);
  if (!rest.ops.empty())
    subjects.push_back(std::move(rest));

  // An op that may be undefined must not move ahead of one that ends the run.
  Subject order;
  bool halts = false, moves = false;
  for (Operation *function : {query.before, query.after})
    for (Operation *op : opsUnder(function)) {
      if (isTerminator(op) || isTotal(op) || isUnknown(op, query))
        continue;
      bool isHalt = actsOnWorld(op);
      if (!isHalt && (common.contains(op) || isCostly(op)))
        continue;
      (isHalt ? halts : moves) = true;
      order.ops.push_back(op);
    }
  if (halts && moves)
    subjects.push_back(std::move(order));
}

void Parts::addContext(Cone &cone, Context context) const {
  if (context == Context::None)
    return;
  // The ops that are left out, and those that hold or use one.
  DenseSet<Operation *> barred;
  auto isBarred = [&](Value value) {
    return barred.contains(value.getDefiningOp());
  };
  SmallVector<Operation *> ops = opsUnder(query.before);
  ops.append(opsUnder(query.after));
  for (Operation *op : ops) {
    if (isUnknown(op, query) || (context == Context::Cheap && isCostly(op)) ||
        llvm::any_of(op->getOperands(), isBarred))
      for (Operation *outer = op; !isa<FunctionOpInterface>(outer);
           outer = outer->getParentOp())
        barred.insert(outer);
  }
  for (Operation *op : ops)
    if (!barred.contains(op) && !barred.contains(op->getParentOp()) &&
        !isTotal(op) && !isTerminator(op))
      cone.add(op);
}

std::unique_ptr<Part> Parts::cut(size_t number, Context context) const {
  const Subject &subject = subjects[number];
  Cone cone(graph);
  if (subject.result)
    cone.addResult(*subject.result);
  if (subject.buffer)
    cone.addBuffer(subject.buffer);
  for (Operation *op : subject.ops)
    cone.add(op);
  addContext(cone, context);

  auto part = std::make_unique<Part>(query);
  FunctionOpInterface before = part->query.before;
  part->query.explain = true;
  part->hasVisibleMemory = cone.hasVisibleMemory();
  part->hasWorld = cone.hasWorld();
  part->isWhole = before.getNumResults() == subject.result.has_value();
  for (Excerpt *side : {&part->before, &part->after}) {
    for (unsigned i = 0; i < before.getNumResults(); ++i)
      if (i != subject.result)
        side->hideResult(i);
    side->keepOnly([&](Operation *op) {
      part->isWhole &=
          cone.contains(op) || op->hasTrait<OpTrait::ConstantLike>();
      return cone.contains(op);
    });
  }
  part->usedArguments = part->keepUsedArguments();
  return areEquivalent(before, part->query.after) ? nullptr : std::move(part);
}

/// Whether an unknown op may rule out values of the part's arguments, as an
/// assumption does. One that is declared pure cannot.
bool Parts::mayBeGuarded(const Part &part) const {
  FunctionOpInterface before = query.before;
  Dependences source(before, query.mayKnowUnregistered);
  Cone cone(source);
  bool hasGuards = false;
  for (Operation *op : opsUnder(before)) {
    if (!isUnknown(op, query) || isPure(op))
      continue;
    hasGuards = true;
    cone.add(op);
  }
  return hasGuards &&
         llvm::any_of(part.usedArguments.set_bits(), [&](unsigned i) {
           return cone.contains(before.getArgument(i));
         });
}

bool Parts::confirm(const Part &part, RefinementResult &refuted,
                    const RunOptions &options, Definedness &definedness) const {
  if (!refuted.inputs || mayBeGuarded(part))
    return false;
  llvm::BitVector unused = part.usedArguments;
  unused.flip();
  Mentions mentions(query);
  constexpr unsigned patterns = 10, samples = 12;
  for (unsigned seed = 0; seed < (unused.any() ? patterns + samples : 1);
       ++seed) {
    Pattern pattern(query, mentions, seed, Pattern::Style::Uniform);
    Sample sample(mentions, seed, Sample::Style::Tame);
    bool isUniform = seed < patterns;
    Completion inputs(*refuted.inputs,
                      isUniform ? static_cast<Inputs &>(pattern) : sample,
                      part.usedArguments);
    if (!definedness.holds({query, inputs, options.indexWidth, part.hasWorld,
                            isUniform ? unused : llvm::BitVector()}))
      continue;

    Counterexample whole;
    SmallVector<std::string> notes;
    describeArguments(query, inputs, options, whole, notes);
    for (unsigned i : unused.set_bits()) {
      if (isUniform)
        pattern.describe(i, whole.arguments[i]);
      refuted.counterexample->arguments[i] = whole.arguments[i];
    }
    refuted.inputs = nullptr;
    return true;
  }
  return false;
}

} // namespace foldfuzz::refinement
