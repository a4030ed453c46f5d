// An op is drafted on stand-in operands, and gets real ones once it verifies.
#include "generators/examples/ExampleGenerator.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/examples/Adapt.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"
#include "lib/edit/SymbolUses.h"
#include "lib/edit/Symbols.h"
#include "lib/edit/WellFormed.h"
#include "lib/pipeline/ForeignDialects.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// How far each try at one op may stray from its example, in a hundred. The
/// last is the example as it stands.
constexpr unsigned variations[] = {100, 100, 100, 70, 70, 40, 40, 20, 0};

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

/// Copies the symbols that `example` needs, unless their names are taken.
static void declareSymbols(Operation *example, ModuleOp module) {
  for (Operation *symbol : symbolsReachedBy(example))
    if (!module.lookupSymbol(SymbolTable::getSymbolName(symbol)))
      module.getBody()->push_front(symbol->clone());
}

/// One try at one op.
class ExampleGenerator::Draft {
public:
  Draft(ExampleGenerator &generator, Operation *example, unsigned variation)
      : generator(generator), ctx(generator.ctx), dialect(generator.dialect),
        example(example), variation(variation) {}

  /// Null, with nothing left behind, if the guess does not verify.
  Operation *build(OperationName name) {
    declareSymbols(example, ctx.module);
    chooseSubstitution();
    op = copyExample(name);
    adaptAttributes(ctx, op, precise, dialect,
                    name == example->getName() ? scaled(60) : 90);
    if (op->getNumResults() && varies(50))
      inferResults(op);
    // Patterns that refine a type are most often wrong about the result's.
    for (Value result : op->getResults())
      if (varies(12))
        result.setType(drawMismatchedType(ctx, result.getType(), dialect));
    if (!isWellFormed(op) || !fitsItsSymbols(op) || !supplyOperands()) {
      generator.discard(op);
      op = nullptr;
    }
    for (Operation *helper : helpers)
      if (helper->use_empty())
        generator.discard(helper);
    if (op)
      for (auto [result, model] :
           llvm::zip(op->getResults(), example->getResultTypes()))
        ctx.concrete.setSizes(result,
                              sizesFor(result.getType(), precise(model)));
    return op;
  }

private:
  struct StandIn {
    Value value;
    Sizes sizes;
  };

  unsigned scaled(unsigned percent) const { return percent * variation / 100; }
  bool varies(unsigned percent) { return ctx.chance(scaled(percent)); }

  /// Ties one operand to a value of the pool, or to a type that is drawn.
  void chooseSubstitution() {
    SmallVector<Value> values(example->getOperands());
    if (values.empty())
      llvm::append_range(values, example->getResults());
    if (values.empty() || variation == 0)
      return;
    // The first operands mostly hold the data, and constants the settings.
    lead = values[ctx.random.below(1 + ctx.random.below(values.size()))];
    if (constantBehind(lead) && ctx.chance(70))
      lead = values.front();
    Type from = lead.getType();
    anchor = reuse(ctx, [&](Value value) {
      Type type = value.getType();
      return type.getTypeID() == from.getTypeID() ||
             (getElementTypeOrSelf(type) == getElementTypeOrSelf(from) &&
              varies(40));
    });
    if (anchor && example->getNumOperands()) {
      loose = {from, anchor.getType()};
      precise = {from, withShape(anchor.getType(), ctx.concrete.sizes(anchor))};
      return;
    }
    anchor = nullptr;
    precise = {from, drawSimilarType(ctx, from, dialect)};
    loose = {from, drawDynamicType(ctx, precise.to)};
  }

  /// A copy of one of the example's constants, or null if the type has none.
  Value copyConstant(Operation *original, Type type) {
    Type old = original->getResult(0).getType();
    if (type != old && !hasConstants(type))
      return nullptr;
    Operation *copy = helpers.emplace_back(ctx.builder.clone(*original));
    if (type != old)
      retype({copy->getResult(0)}, [&](Type) { return type; });
    // An attribute of the constant's own type is data, and any other a setting.
    if (!hasConstants(type))
      adaptAttributes(ctx, copy, precise, dialect, scaled(40));
    return isWellFormed(copy) ? copy->getResult(0) : Value();
  }

  Value inputLike(Value model) {
    if (model == lead && anchor)
      return std::exchange(anchor, nullptr);
    Type type = loose(model.getType());
    Operation *constant = constantBehind(model);
    // Small constants such as a shift or a padding value may keep their shape.
    if (constant && model != lead && ctx.chance(40))
      type = withElementOf(model.getType(), type);
    else if (varies(10))
      type = drawMismatchedType(ctx, type, dialect);
    if (constant && !varies(hasConstants(type) ? 50 : 5))
      if (Value copy = copyConstant(constant, type))
        return copy;
    Operation *standIn =
        helpers.emplace_back(UnrealizedConversionCastOp::create(
            ctx.builder, ctx.loc, type, ValueRange()));
    standIns.push_back(
        {standIn->getResult(0), sizesFor(type, precise(model.getType()))});
    return standIn->getResult(0);
  }

  Type withElementOf(Type container, Type other) {
    Type element = getElementTypeOrSelf(other);
    return isa<TensorType>(container) && element.isIntOrIndexOrFloat() &&
                   ctx.chance(70)
               ? withElement(container, element)
               : container;
  }

  Operation *copyExample(OperationName name) {
    SmallVector<Value> operands;
    for (Value model : example->getOperands())
      operands.push_back(inputLike(model));
    if (name != example->getName()) {
      OperationState state(
          ctx.loc, name, operands,
          llvm::map_to_vector(example->getResultTypes(), loose));
      for (NamedAttribute attribute : attributesOf(example))
        if (llvm::is_contained(name.getAttributeNames(), attribute.getName()))
          state.attributes.push_back(attribute);
      return ctx.builder.create(state);
    }
    IRMapping mapping;
    mapping.map(example->getOperands(), operands);
    for (Value captured : inputsOf(example))
      if (!mapping.contains(captured))
        mapping.map(captured, inputLike(captured));
    Operation *copy = ctx.builder.clone(*example, mapping);
    copy->setOperands(operands);
    SetVector<Value> defined(llvm::from_range, valuesUnder(copy));
    defined.insert_range(copy->getResults());
    retype(defined.getArrayRef(), loose);
    return copy;
  }

  /// Some rules match only the constants of their own dialect.
  Value ownConstant(Type type) {
    TypedAttr value = edgeConstant(ctx.random, type);
    Operation *made = value ? op->getDialect()->materializeConstant(
                                  ctx.builder, value, type, ctx.loc)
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
    if (ctx.chance(ctx.policy.poison))
      return poison(ctx, type);
    if (ctx.chance(std::max(ctx.policy.constant, 25U))) {
      Value own = ctx.chance(70) ? ownConstant(type) : nullptr;
      return own ? own : newConstant(ctx, type, wanted.sizes);
    }
    if (Type full = withShape(type, wanted.sizes);
        full != type && isa<TensorType, MemRefType>(type) &&
        ctx.chance(ctx.policy.cast))
      return castTo(ctx, valueOfType(ctx, full, wanted.sizes), type);
    return valueOfType(ctx, type, wanted.sizes);
  }

  /// Fails if the verifier takes neither what was drawn nor a new argument.
  bool supplyOperands() {
    OpBuilder::InsertionGuard guard(ctx.builder);
    ctx.builder.setInsertionPoint(op);
    for (const StandIn &wanted : standIns) {
      auto uses =
          llvm::to_vector(llvm::make_pointer_range(wanted.value.getUses()));
      auto accepts = [&](Value value) {
        for (OpOperand *use : uses)
          use->set(value);
        return isWellFormed(op);
      };
      if (!accepts(operandFor(wanted)) &&
          !accepts(newArgument(ctx, wanted.value.getType(), wanted.sizes)))
        return false;
    }
    return true;
  }

  ExampleGenerator &generator;
  BuildContext &ctx;
  const DialectExamples &dialect;
  Operation *example;
  unsigned variation;

  /// The example's value that the substitutions start from, and the value of
  /// the pool that takes its place, if one does.
  Value lead, anchor;
  /// To the types that are declared, and to those with all run-time sizes.
  TypeSubstitution loose, precise;
  Operation *op = nullptr;
  SmallVector<StandIn> standIns;
  SmallVector<Operation *> helpers;
};

ExampleGenerator::ExampleGenerator(BuildContext &ctx,
                                   const DialectExamples &dialect)
    : ctx(ctx), dialect(dialect) {
  for (int count = ctx.random.pick({1, 2, 2, 3, 4}); count; --count)
    choices.push_back(drawChoice());
}

void ExampleGenerator::favour(OperationName name) {
  if (const auto *entry = dialect.byOp.find(name); entry != dialect.byOp.end())
    choices.front() = {name, entry->second};
}

ExampleGenerator::Choice ExampleGenerator::drawChoice() {
  const auto &[name, examples] =
      *(dialect.byOp.begin() + ctx.random.below(dialect.byOp.size()));
  // An op without examples may take the operands of one that has some.
  bool borrows = !dialect.unseen.empty() && ctx.chance(15) &&
                 examples.front()->getNumRegions() == 0;
  return {borrows ? ctx.random.pick(dialect.unseen) : name, examples};
}

void ExampleGenerator::discard(Operation *op) {
  op->dropAllReferences();
  op->moveBefore(&discarded, discarded.end());
}

/// Returns `op`, or the twin that took its place, whose bodies yield other
/// values.
Operation *ExampleGenerator::growRegions(Operation *op) {
  if (op->getNumRegions() == 0 || ctx.depth >= ctx.policy.maxDepth ||
      op->hasTrait<OpTrait::IsIsolatedFromAbove>() || ctx.chance(35))
    return op;
  Operation *twin = ctx.builder.clone(*op);
  for (Region &region : twin->getRegions()) {
    if (!region.hasOneBlock() || !region.front().mightHaveTerminator())
      continue;
    Block &body = region.front();
    BlockScope scope(ctx, &body, BlockScope::Scalar);
    for (Operation &inner : body)
      ctx.offer(inner.getResults());
    if (ctx.chance(60))
      growOnce();
    for (OpOperand &yielded : body.back().getOpOperands())
      yielded.set(valueLike(ctx, yielded.get()));
  }
  copyConcreteValues(ctx, op->getResults(), twin->getResults());
  if (isWellFormed(twin))
    std::swap(op, twin);
  discard(twin);
  return op;
}

void ExampleGenerator::growOnce() {
  ScopedDiagnosticHandler quiet(ctx.context(), [](Diagnostic &) {});
  if (!ctx.chance(ctx.policy.repeat))
    lastChoice = ctx.random.below(choices.size());
  Choice choice = choices[lastChoice];
  Operation *op = nullptr;
  ArrayRef<unsigned> tries = variations;
  // No verifier might refuse a wild copy of a foreign op.
  if (!choice.name.isRegistered() && !verifiesForeignOps(*ctx.context()))
    tries = tries.drop_front(ctx.random.below(tries.size()));
  for (unsigned variation : tries)
    if (!op)
      op = Draft(*this, ctx.random.pick(choice.examples), variation)
               .build(choice.name);
  if (!op) {
    choices[lastChoice] = drawChoice();
    return;
  }
  op = growRegions(op);
  ++ctx.opCount;
  ctx.offer(op->getResults());
  if (!llvm::is_contained(ctx.contributors, choice.name.getStringRef()))
    ctx.contributors.push_back(choice.name.getStringRef());
  for (Value result : op->getResults())
    if (isa<TensorType, BaseMemRefType>(result.getType()) &&
        ctx.chance(ctx.policy.cast))
      emitAnyCast(ctx, result);
}

} // namespace foldfuzz
