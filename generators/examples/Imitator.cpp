// An op is drafted on stand-in operands, and gets real ones once it verifies.
#include "generators/examples/Imitator.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/examples/Adapt.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"
#include "lib/edit/WellFormed.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// How bold each try at one op is, in a hundred. The last is the example as it
/// stands.
constexpr unsigned boldness[] = {100, 100, 100, 70, 70, 40, 40, 20, 0};

static Operation *constantBehind(Value value) {
  Operation *op = value.getDefiningOp();
  return op && op->hasTrait<OpTrait::ConstantLike>() ? op : nullptr;
}

/// The run-time sizes to give a value of `type`, whose sizes `precise` knows.
static Sizes sizesFor(Type type, Type precise) {
  auto known = dyn_cast<ShapedType>(precise);
  auto shaped = dyn_cast<ShapedType>(type);
  Sizes sizes = known && known.hasRank() ? Sizes(known.getShape()) : Sizes();
  if (shaped && shaped.hasRank()) {
    sizes.resize(shaped.getRank(), ShapedType::kDynamic);
    for (auto [size, declared] : llvm::zip(sizes, shaped.getShape()))
      size = ShapedType::isStatic(declared) ? declared : size;
  }
  llvm::replace(sizes, ShapedType::kDynamic, int64_t{2});
  return sizes;
}

/// One try at one op.
class Imitator::Draft {
public:
  Draft(Imitator &imitator, Operation *specimen, unsigned boldness)
      : imitator(imitator), site(imitator.site), dialect(imitator.dialect),
        specimen(specimen), boldness(boldness) {}

  /// Null, with nothing left behind, if the guess does not verify.
  Operation *build(OperationName name) {
    chooseAnalogy();
    op = copySpecimen(name);
    adaptAttributes(site, op, precise, dialect,
                    name == specimen->getName() ? scaled(60) : 90);
    if (op->getNumResults() && dares(50))
      inferResults(op);
    // Patterns that refine a type are most often wrong about the result's.
    for (Value result : op->getResults())
      if (dares(12))
        result.setType(drawOddOneOut(site, result.getType(), dialect));
    if (!isWellFormed(op) || !supplyOperands()) {
      imitator.discard(op);
      op = nullptr;
    }
    for (Operation *helper : helpers)
      if (helper->use_empty())
        imitator.discard(helper);
    if (op)
      for (auto [result, model] :
           llvm::zip(op->getResults(), specimen->getResultTypes()))
        site.witness.setSizes(result,
                              sizesFor(result.getType(), precise(model)));
    return op;
  }

private:
  struct StandIn {
    Value value;
    Sizes sizes;
  };

  unsigned scaled(unsigned percent) const { return percent * boldness / 100; }
  bool dares(unsigned percent) { return site.chance(scaled(percent)); }

  /// Ties one operand to a value of the pool, or to a type that is drawn.
  void chooseAnalogy() {
    SmallVector<Value> values(specimen->getOperands());
    if (values.empty())
      llvm::append_range(values, specimen->getResults());
    if (values.empty() || boldness == 0)
      return;
    // The first operands mostly hold the data, and constants the settings.
    lead = values[site.random.below(1 + site.random.below(values.size()))];
    if (constantBehind(lead) && site.chance(70))
      lead = values.front();
    Type from = lead.getType();
    anchor = reuse(site, [&](Value value) {
      Type type = value.getType();
      return type.getTypeID() == from.getTypeID() ||
             (getElementTypeOrSelf(type) == getElementTypeOrSelf(from) &&
              dares(40));
    });
    if (anchor && specimen->getNumOperands()) {
      loose = {from, anchor.getType()};
      precise = {from, withShape(anchor.getType(), site.witness.sizes(anchor))};
      return;
    }
    anchor = nullptr;
    precise = {from, drawRelative(site, from, dialect)};
    loose = {from, drawLooser(site, precise.to)};
  }

  /// A copy of one of the example's constants, or null if the type has none.
  Value copyConstant(Operation *original, Type type) {
    Type old = original->getResult(0).getType();
    if (type != old && !hasConstants(type))
      return nullptr;
    Operation *copy = helpers.emplace_back(site.builder.clone(*original));
    if (type != old)
      retype({copy->getResult(0)}, [&](Type) { return type; });
    // An attribute of the constant's own type is data, and any other a setting.
    if (!hasConstants(type))
      adaptAttributes(site, copy, precise, dialect, scaled(40));
    return isWellFormed(copy) ? copy->getResult(0) : Value();
  }

  Value inputLike(Value model) {
    if (model == lead && anchor)
      return std::exchange(anchor, nullptr);
    Type type = loose(model.getType());
    Operation *constant = constantBehind(model);
    // Small constants such as a shift or a padding value may keep their shape.
    if (constant && model != lead && site.chance(40))
      type = withElementOf(model.getType(), type);
    else if (dares(10))
      type = drawOddOneOut(site, type, dialect);
    if (constant && !dares(hasConstants(type) ? 50 : 5))
      if (Value copy = copyConstant(constant, type))
        return copy;
    Operation *standIn =
        helpers.emplace_back(UnrealizedConversionCastOp::create(
            site.builder, site.loc, type, ValueRange()));
    standIns.push_back(
        {standIn->getResult(0), sizesFor(type, precise(model.getType()))});
    return standIn->getResult(0);
  }

  Type withElementOf(Type container, Type other) {
    Type element = getElementTypeOrSelf(other);
    return isa<TensorType>(container) && element.isIntOrIndexOrFloat() &&
                   site.chance(70)
               ? withElement(container, element)
               : container;
  }

  Operation *copySpecimen(OperationName name) {
    SmallVector<Value> operands;
    for (Value model : specimen->getOperands())
      operands.push_back(inputLike(model));
    if (name != specimen->getName()) {
      OperationState state(
          site.loc, name, operands,
          llvm::map_to_vector(specimen->getResultTypes(), loose));
      for (NamedAttribute attribute : attributesOf(specimen))
        if (llvm::is_contained(name.getAttributeNames(), attribute.getName()))
          state.attributes.push_back(attribute);
      return site.builder.create(state);
    }
    IRMapping mapping;
    mapping.map(specimen->getOperands(), operands);
    for (Value captured : inputsOf(specimen))
      if (!mapping.contains(captured))
        mapping.map(captured, inputLike(captured));
    Operation *copy = site.builder.clone(*specimen, mapping);
    copy->setOperands(operands);
    SetVector<Value> defined(llvm::from_range, valuesUnder(copy));
    defined.insert_range(copy->getResults());
    retype(defined.getArrayRef(), loose);
    return copy;
  }

  /// Some rules match only the constants of their own dialect.
  Value ownConstant(Type type) {
    TypedAttr value = edgeConstant(site.random, type);
    Operation *made = value ? op->getDialect()->materializeConstant(
                                  site.builder, value, type, site.loc)
                            : nullptr;
    if (!made)
      return nullptr;
    helpers.push_back(made);
    return made->getResult(0).getType() == type && isWellFormed(made)
               ? made->getResult(0)
               : Value();
  }

  Value operandFor(const StandIn &wanted) {
    Type type = wanted.value.getType();
    if (site.chance(site.policy.poison))
      return poison(site, type);
    if (site.chance(std::max(site.policy.constant, 25U))) {
      Value own = site.chance(70) ? ownConstant(type) : nullptr;
      return own ? own : newConstant(site, type, wanted.sizes);
    }
    if (Type full = withShape(type, wanted.sizes);
        full != type && isa<TensorType, MemRefType>(type) &&
        site.chance(site.policy.cast))
      return castTo(site, valueOfType(site, full, wanted.sizes), type);
    return valueOfType(site, type, wanted.sizes);
  }

  /// Fails if the verifier takes neither what was drawn nor a new argument.
  bool supplyOperands() {
    OpBuilder::InsertionGuard guard(site.builder);
    site.builder.setInsertionPoint(op);
    for (const StandIn &wanted : standIns) {
      auto uses =
          llvm::to_vector(llvm::make_pointer_range(wanted.value.getUses()));
      auto accepts = [&](Value value) {
        for (OpOperand *use : uses)
          use->set(value);
        return isWellFormed(op);
      };
      if (!accepts(operandFor(wanted)) &&
          !accepts(newArgument(site, wanted.value.getType(), wanted.sizes)))
        return false;
    }
    return true;
  }

  Imitator &imitator;
  Site &site;
  const LearntDialect &dialect;
  Operation *specimen;
  unsigned boldness;

  /// The example's value that the analogies start from, and the value of the
  /// pool that takes its place, if one does.
  Value lead, anchor;
  /// To the types that are declared, and to those with all run-time sizes.
  Analogy loose, precise;
  Operation *op = nullptr;
  SmallVector<StandIn> standIns;
  SmallVector<Operation *> helpers;
};

Imitator::Imitator(Site &site, const LearntDialect &dialect)
    : site(site), dialect(dialect) {
  for (int count = site.random.pick({1, 2, 2, 3, 4}); count; --count)
    choices.push_back(drawChoice());
}

Imitator::Choice Imitator::drawChoice() {
  const auto &[name, specimens] = *(
      dialect.specimens.begin() + site.random.below(dialect.specimens.size()));
  // An op without examples may take the operands of one that has some.
  bool borrows = !dialect.unseen.empty() && site.chance(15) &&
                 specimens.front()->getNumRegions() == 0;
  return {borrows ? site.random.pick(dialect.unseen) : name, specimens};
}

void Imitator::discard(Operation *op) {
  op->dropAllReferences();
  op->moveBefore(&discarded, discarded.end());
}

/// Returns `op`, or the twin that took its place, whose bodies yield other
/// values.
Operation *Imitator::growRegions(Operation *op) {
  if (op->getNumRegions() == 0 || site.depth >= site.policy.maxDepth ||
      op->hasTrait<OpTrait::IsIsolatedFromAbove>() || site.chance(35))
    return op;
  Operation *twin = site.builder.clone(*op);
  for (Region &region : twin->getRegions()) {
    if (!region.hasOneBlock() || !region.front().mightHaveTerminator())
      continue;
    Block &body = region.front();
    BlockScope scope(site, &body, BlockScope::Scalar);
    for (Operation &inner : body)
      site.offer(inner.getResults());
    if (site.chance(60))
      growOnce();
    for (OpOperand &yielded : body.back().getOpOperands())
      yielded.set(valueLike(site, yielded.get()));
  }
  copyWitnesses(site, op->getResults(), twin->getResults());
  if (isWellFormed(twin))
    std::swap(op, twin);
  discard(twin);
  return op;
}

void Imitator::growOnce() {
  ScopedDiagnosticHandler quiet(site.context(), [](Diagnostic &) {});
  if (!site.chance(site.policy.repeat))
    lastChoice = site.random.below(choices.size());
  Choice choice = choices[lastChoice];
  Operation *op = nullptr;
  for (const unsigned *bold = boldness; !op && bold != std::end(boldness);
       ++bold)
    op = Draft(*this, site.random.pick(choice.specimens), *bold)
             .build(choice.name);
  if (!op) {
    choices[lastChoice] = drawChoice();
    return;
  }
  op = growRegions(op);
  ++site.opCount;
  site.offer(op->getResults());
  if (!llvm::is_contained(site.contributors, choice.name.getStringRef()))
    site.contributors.push_back(choice.name.getStringRef());
  for (Value result : op->getResults())
    if (isa<TensorType, BaseMemRefType>(result.getType()) &&
        site.chance(site.policy.cast))
      emitAnyCast(site, result);
}

} // namespace foldfuzz
