#include "test/planted/Planted.h"

#include "include/foldfuzz/Extension.h"
#include "lib/compat/Create.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/FoldInterfaces.h"

#include <csignal>
#include <unistd.h>

// For the planted assertions, whatever the build.
#undef NDEBUG
#include <cassert>

namespace foldfuzz {
namespace {

using Rewrite = LogicalResult (*)(Operation *, PatternRewriter &, bool faulty);
constexpr StringLiteral marker = "planted";

LogicalResult mark(Operation *op, PatternRewriter &rewriter, StringRef name) {
  rewriter.modifyOpInPlace(op, [&] {
    if (name.empty())
      op->removeAttr(marker);
    else
      op->setAttr(marker, rewriter.getStringAttr(name));
  });
  return success();
}

/// A rule that calls `fault` and then does no harm.
template <void (*Fault)()>
LogicalResult misbehave(Operation *op, PatternRewriter &rewriter, bool faulty) {
  if (faulty)
    Fault();
  return mark(op, rewriter, "");
}
void segfault() { raise(SIGSEGV); }
void giveUp() { llvm::report_fatal_error("planted fatal error"); }
void spin() {
  for (volatile bool forever = true; forever;) {
  }
}
void hoard() {
  for (;;) [[maybe_unused]]
    char *volatile leaked = new char[1 << 28];
}
void overflow() {
  volatile char frame[1024] = {1};
  if (frame[0])
    overflow();
  frame[1] = 0;
}

/// One rule, with two assertions.
LogicalResult asserts(Operation *op, PatternRewriter &rewriter, bool faulty) {
  if (faulty) {
    Type type = op->getResult(0).getType();
    assert(!type.isInteger(8) && "no bytes");
    assert(!type.isInteger(16) && "no words");
  }
  return mark(op, rewriter, "");
}

LogicalResult ping(Operation *op, PatternRewriter &rewriter, bool) {
  return mark(op, rewriter, "Pong");
}
LogicalResult pong(Operation *op, PatternRewriter &rewriter, bool faulty) {
  return mark(op, rewriter, faulty ? "Ping" : "");
}

/// Reports a change on every scan, without making one.
LogicalResult restless(Operation *, PatternRewriter &, bool faulty) {
  return success(faulty);
}

/// Gives the result another type, which `repair` then takes back.
LogicalResult breakType(Operation *op, PatternRewriter &rewriter, bool faulty) {
  if (faulty)
    op->getResult(0).setType(rewriter.getIntegerType(3));
  return mark(op, rewriter, "Repair");
}
LogicalResult repair(Operation *op, PatternRewriter &rewriter, bool) {
  op->getResult(0).setType(op->getOperand(0).getType());
  return mark(op, rewriter, "");
}

/// Rebuilds the op below its users, or above them.
LogicalResult sink(Operation *op, PatternRewriter &rewriter, bool faulty) {
  if (faulty)
    rewriter.setInsertionPoint(op->getBlock()->getTerminator());
  Operation *copy = rewriter.clone(*op);
  copy->removeAttr(marker);
  rewriter.replaceOp(op, copy);
  return success();
}

LogicalResult halfway(Operation *op, PatternRewriter &, bool faulty) {
  if (faulty)
    op->removeAttr(marker);
  return failure();
}

/// Makes the constant size of a 1-D `tensor.empty` or `memref.alloc` static,
/// behind a cast, with `tag` as its encoding or memory space.
LogicalResult makeStatic(Operation *op, PatternRewriter &rewriter,
                         Attribute tag, bool allowNegative) {
  APInt size;
  if (!matchPattern(op->getOperand(0), m_ConstantInt(&size)) ||
      (size.isNegative() && !allowNegative))
    return failure();
  auto type = cast<ShapedType>(op->getResult(0).getType());
  SmallVector<int64_t> shape{size.getSExtValue()};
  if (isa<TensorType>(type)) {
    Value fixed = tensor::EmptyOp::create(rewriter, op->getLoc(), shape,
                                          type.getElementType(), tag);
    rewriter.replaceOpWithNewOp<tensor::CastOp>(op, type, fixed);
    return success();
  }
  auto space = cast<MemRefType>(type).getMemorySpace();
  auto withSpace = [&](Attribute memorySpace) {
    return MemRefType::get(shape, type.getElementType(), AffineMap(),
                           memorySpace);
  };
  Value fixed = memref::AllocOp::create(rewriter, op->getLoc(), withSpace(tag));
  if (tag != space)
    fixed = memref::MemorySpaceCastOp::create(rewriter, op->getLoc(),
                                              withSpace(space), fixed);
  rewriter.replaceOpWithNewOp<memref::CastOp>(op, type, fixed);
  return success();
}
Attribute ownTag(Operation *op) {
  Type type = op->getResult(0).getType();
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getEncoding();
  return cast<MemRefType>(type).getMemorySpace();
}
LogicalResult anySize(Operation *op, PatternRewriter &rewriter, bool faulty) {
  return makeStatic(op, rewriter, ownTag(op), faulty);
}
LogicalResult dropTag(Operation *op, PatternRewriter &rewriter, bool faulty) {
  return makeStatic(op, rewriter, faulty ? Attribute() : ownTag(op), false);
}
LogicalResult gainTag(Operation *op, PatternRewriter &rewriter, bool faulty) {
  return makeStatic(op, rewriter,
                    faulty ? rewriter.getI32IntegerAttr(7) : ownTag(op), false);
}

/// x + x as x << 1, or as x * x.
LogicalResult doubling(Operation *op, PatternRewriter &rewriter, bool faulty) {
  Value x = op->getOperand(0);
  if (faulty)
    rewriter.replaceOpWithNewOp<arith::MulIOp>(op, x, x);
  else
    rewriter.replaceOpWithNewOp<arith::ShLIOp>(
        op, x,
        compat::create<arith::ConstantIntOp>(rewriter, op->getLoc(),
                                             x.getType(), 1));
  return success();
}

LogicalResult addFlag(Operation *op, PatternRewriter &rewriter, bool faulty) {
  if (faulty)
    cast<arith::AddIOp>(op).setOverflowFlags(arith::IntegerOverflowFlags::nsw);
  return mark(op, rewriter, "");
}

/// One rule with two faults: a crash on poison, and another on a negative size.
LogicalResult twoFaults(Operation *op, PatternRewriter &rewriter, bool faulty) {
  Attribute size;
  if (faulty && matchPattern(op->getOperand(0), m_Constant(&size)) &&
      (!isa<IntegerAttr>(size) || cast<IntegerAttr>(size).getInt() < 0))
    segfault();
  return mark(op, rewriter, "");
}

/// One rule for `x + y`, with a different fault in each branch.
LogicalResult branches(Operation *op, PatternRewriter &rewriter, bool faulty) {
  Value x = op->getOperand(0), y = op->getOperand(1);
  auto vector = dyn_cast<VectorType>(x.getType());
  APInt number;
  bool isConstant = matchPattern(y, m_ConstantInt(&number));
  if (!faulty)
    return mark(op, rewriter, "");
  if (x == y)
    return doubling(op, rewriter, faulty);
  if (isConstant && number == 2)
    return sink(op, rewriter, faulty);
  if (isConstant && number == 3)
    return addFlag(op, rewriter, faulty);
  if (isConstant && number == 4)
    rewriter.replaceOp(op, y);
  else if (isConstant && number == 5)
    rewriter.replaceOpWithNewOp<arith::OrIOp>(op, x, y);
  else if (isConstant || (vector && vector.isScalable()))
    // Two faults that build the same, and differ in what they need.
    rewriter.replaceOp(op, x);
  else
    return mark(op, rewriter, "");
  return success();
}

class PlantedPattern : public RewritePattern {
public:
  PlantedPattern(MLIRContext *context, StringRef name, StringRef trigger,
                 unsigned benefit, Rewrite rewrite, bool faulty)
      : RewritePattern(MatchAnyOpTypeTag(), benefit, context), trigger(trigger),
        rewrite(rewrite), faulty(faulty) {
    setDebugName(name);
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    auto name = op->getAttrOfType<StringAttr>(marker);
    return name && name == trigger ? rewrite(op, rewriter, faulty) : failure();
  }

private:
  StringRef trigger;
  Rewrite rewrite;
  bool faulty;
};

class PlantedDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PlantedDialect)
  explicit PlantedDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<PlantedDialect>()) {
  }
  static StringRef getDialectNamespace() { return "planted"; }

  void getCanonicalizationPatterns(RewritePatternSet &set) const override {
    constexpr std::pair<StringLiteral, Rewrite> rules[] = {
        {"Segfault", misbehave<segfault>},
        {"GiveUp", misbehave<giveUp>},
        {"Spin", misbehave<spin>},
        {"Hoard", misbehave<hoard>},
        {"Overflow", misbehave<overflow>},
        {"Asserts", asserts},
        {"Ping", ping},
        {"Pong", pong},
        {"Restless", restless},
        {"BreakType", breakType},
        {"Repair", repair},
        {"Sink", sink},
        {"Halfway", halfway},
        {"AnySize", anySize},
        {"DropTag", dropTag},
        {"GainTag", gainTag},
        {"WrongValue", doubling},
        {"AddFlag", addFlag},
        {"TwoFaults", twoFaults},
        {"Branches", branches}};
    for (auto [name, rewrite] : rules)
      set.add<PlantedPattern>(getContext(), name, name, 100, rewrite, faulty);
    // With all patterns on, the first of these always hides the second.
    set.add<PlantedPattern>(getContext(), "Cover", "Hidden", 101, doubling,
                            false);
    set.add<PlantedPattern>(getContext(), "Hidden", "Hidden", 100, doubling,
                            faulty);
  }

  bool faulty = true;
};

Value withoutCasts(Value value) {
  while (auto cast = value.getDefiningOp<tensor::CastOp>())
    value = cast.getSource();
  return value;
}

/// Runs where an op's own folder gives up.
template <bool Faulty>
class PlantedFolds : public DialectFoldInterface {
public:
  using DialectFoldInterface::DialectFoldInterface;

  LogicalResult fold(Operation *op, ArrayRef<Attribute>,
                     SmallVectorImpl<OpFoldResult> &results) const override {
    if (auto dim = dyn_cast<memref::DimOp>(op))
      return foldDim(dim);
    // (a ^ m) ^ m is a, also through casts.
    auto outer = dyn_cast<arith::XOrIOp>(op);
    if (!outer)
      return failure();
    auto inner = withoutCasts(outer.getLhs()).getDefiningOp<arith::XOrIOp>();
    if (!inner || withoutCasts(inner.getRhs()) != outer.getRhs() ||
        (!Faulty && inner.getLhs().getType() != outer.getType()))
      return failure();
    results.push_back(inner.getLhs());
    return success();
  }

private:
  /// Sees through a cast that MLIR's own folder leaves alone.
  static LogicalResult foldDim(memref::DimOp dim) {
    auto cast = dim.getSource().getDefiningOp<UnrealizedConversionCastOp>();
    if (!cast || cast.getInputs().size() != 1)
      return failure();
    auto source = dyn_cast<MemRefType>(cast.getInputs()[0].getType());
    if (!source || (!Faulty && source.getRank() == 0))
      return failure();
    dim.getSourceMutable().assign(cast.getInputs()[0]);
    return success();
  }
};

template <bool Faulty>
void plant(MLIRContext *context, arith::ArithDialect *arith,
           memref::MemRefDialect *memref) {
  context->getOrLoadDialect<PlantedDialect>()->faulty = Faulty;
  arith->addInterface<PlantedFolds<Faulty>>();
  memref->addInterface<PlantedFolds<Faulty>>();
}

} // namespace

void registerPlantedRules(DialectRegistry &registry, bool faulty) {
  registry.addExtension(faulty ? plant<true> : plant<false>);
}

/// Rejects a rewrite that makes a shift, as the twin of WrongValue does.
static void forbidShifts(RewriteStep &step) {
  auto shifts = [](ArrayRef<Operation *> ops) {
    return llvm::any_of(ops, [](Operation *op) {
      return op->walk([](arith::ShLIOp) { return WalkResult::interrupt(); })
          .wasInterrupted();
    });
  };
  if (shifts(step.newOps()) && !shifts(step.oldOps()))
    step.report(step.rule() + " makes a shift");
}

/// What PLANTED_EXTENSION names.
static void extend(Registrar &to) {
  StringRef name = getenv("PLANTED_EXTENSION");
  if (name == "step-oracle")
    to.addOracle("no-shifts", forbidShifts);
  if (name == "pass-oracle")
    to.addPassOracle("no-shifts", forbidShifts);
  // It dies only in an executor, and so passes the trial of recipes.
  if (name == "dying-recipe")
    to.addRecipe("arith.dying", 10, [parent = getpid()](RecipeBuilder &site) {
      if (getpid() != parent && site.chance(50))
        segfault();
      site.create<arith::ConstantOp>(site.edgeConstant(site.integerType()));
    });
}

DialectRegistry plantedRegistry() {
  const char *setting = getenv("PLANTED_FAULTS");
  DialectRegistry registry;
  registerUpstreamDialects(registry);
  registerPlantedPasses();
  // An opt program loads only what its input uses.
  registry.addExtension(+[](MLIRContext *context, arith::ArithDialect *) {
    context->loadDialect<memref::MemRefDialect>();
  });
  registerPlantedRules(registry, !setting || StringRef(setting) != "off");
  if (getenv("PLANTED_EXTENSION"))
    addExtension(registry, extend);
  if (StringRef(getenv("PLANTED_EXTENSION")) == "claims")
    registerPlantedClaims(registry);
  return registry;
}

} // namespace foldfuzz
