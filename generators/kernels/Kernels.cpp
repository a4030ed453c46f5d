#include "generators/kernels/Kernels.h"

#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Types.h"
#include "generators/func/Func.h"
#include "generators/kernels/Accesses.h"
#include "generators/kernels/Buffers.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

namespace {

enum class Loops : uint8_t { Affine, Scf, Parallel };

class Kernel {
public:
  Kernel(BuildContext &ctx, Loops loops);
  /// Of its statements, `nests` in a hundred are loop nests.
  void build(unsigned statements, unsigned nests);

private:
  MemRefType drawType();
  LoopBounds drawBounds();
  Value boundOf(int64_t number, bool mayVary);

  /// These take and give the value that the loops carry, which may be null.
  Value emitNest(unsigned depth, Value carried);
  Value emitAffineFor(unsigned depth, Value carried);
  Value emitScfFor(unsigned depth, Value carried);
  Value fillLoop(Block *body, LoopBounds bounds, unsigned depth, Value carried);
  void emitParallel(unsigned depth);

  void emitStatement();
  void emitAssignment();
  void emitBranch();
  void emitCall();
  Value read();
  KernelStyle styleFor(Value buffer) const;

  BuildContext &ctx;
  Loops loops;
  KernelStyle style;
  /// The usual number of trips.
  int64_t extent = ctx.random.pick({2, 2, 3, 3, 4});
  MemRefType type = drawType();
  Buffers buffers{ctx, type, style.aliased};
  SmallVector<Counter, 3> counters;
  /// In a parallel loop: the one buffer that it writes.
  Value owned;
  /// Loops can be fused only if their bounds are the same values.
  llvm::SmallDenseMap<int64_t, Value, 8> bounds;
};

} // namespace

Kernel::Kernel(BuildContext &ctx, Loops loops)
    : ctx(ctx), loops(loops),
      style(KernelStyle::draw(ctx.random, loops == Loops::Affine)) {
  if (style.symbolic)
    style.symbol = newArgument(ctx, ctx.builder.getIndexType());
}

MemRefType Kernel::drawType() {
  unsigned rank = ctx.random.pick({1, 1, 1, 2, 2});
  if (loops != Loops::Parallel && ctx.chance(8))
    rank = 0;
  Sizes shape(rank, extent + (ctx.chance(style.shifted) ? 1 : 0));
  return MemRefType::get(shape, ctx.chance(75)
                                    ? ctx.builder.getI32Type()
                                    : drawScalarType(ctx, Integers | Floats));
}

LoopBounds Kernel::drawBounds() {
  if (!ctx.chance(style.oddBounds))
    return {0, extent, 1};
  int64_t lower = ctx.random.pick({0, 0, 1, 1, 2, -1, -2});
  int64_t span = ctx.chance(70) ? extent : ctx.random.between(0, extent);
  return {lower, lower + span, ctx.random.pick({1, 1, 2, 3})};
}

/// It is defined outside all loops.
Value Kernel::boundOf(int64_t number, bool mayVary) {
  Value &bound = bounds[2 * number + mayVary];
  if (bound)
    return bound;
  OpBuilder::InsertionGuard guard(ctx.builder);
  if (!counters.empty())
    ctx.builder.setInsertionPoint(
        counters.front().value.getParentBlock()->getParentOp());
  Type index = ctx.builder.getIndexType();
  if (!mayVary || !ctx.chance(style.unknownBounds))
    return bound = constantInt(ctx, index, number);
  bound = newArgument(ctx, index);
  if (ctx.chance(40))
    bound = ctx.create<affine::AffineMinOp>(
        AffineMap::get(0, 1,
                       {ctx.builder.getAffineConstantExpr(number),
                        ctx.builder.getAffineSymbolExpr(0)},
                       ctx.context()),
        bound);
  return bound;
}

static Counter counterOf(Value value, LoopBounds bounds) {
  int64_t steps = std::max<int64_t>(bounds.upper - bounds.lower - 1, 0);
  return {value, bounds.lower, bounds.lower + steps - steps % bounds.step};
}

Value Kernel::fillLoop(Block *body, LoopBounds bounds, unsigned depth,
                       Value carried) {
  counters.push_back(counterOf(body->getArgument(0), bounds));
  ctx.concrete.setNumber(counters.back().value, bounds.lower);
  if (carried)
    carried = body->getArgument(1);
  if (depth > 1) {
    if (ctx.chance(12))
      emitStatement();
    carried = emitNest(depth - 1, carried);
    if (ctx.chance(12))
      emitStatement();
  } else {
    for (int count = ctx.random.pick({1, 1, 1, 2, 2}) - (carried ? 1 : 0);
         count; --count)
      emitStatement();
    if (carried)
      carried = combine(ctx, carried,
                        ctx.chance(50) ? read() : valueLike(ctx, carried));
  }
  counters.pop_back();
  return carried;
}

static void leaveEmpty(OpBuilder &, Location, Value, ValueRange) {}

static ValueRange rangeOf(const Value &optional) {
  return ArrayRef(&optional, optional ? 1 : 0);
}

Value Kernel::emitAffineFor(unsigned depth, Value carried) {
  Builder &builder = ctx.builder;
  LoopBounds range = drawBounds();
  AffineMap lower = builder.getConstantAffineMap(range.lower),
            upper = builder.getConstantAffineMap(range.upper);
  Value start, end;
  if (ctx.chance(style.unknownBounds)) {
    end = newArgument(ctx, builder.getIndexType());
    upper = builder.getSymbolIdentityMap();
  }
  // A triangle.
  if (!counters.empty() && counters.back().first >= range.lower &&
      affine::isValidDim(counters.back().value) &&
      ctx.chance(style.oddBounds / 3)) {
    start = counters.back().value;
    lower = builder.getDimIdentityMap();
  }
  auto loop = ctx.create<affine::AffineForOp>(rangeOf(start), lower,
                                              rangeOf(end), upper, range.step,
                                              rangeOf(carried), leaveEmpty);
  BlockScope scope(ctx, loop.getBody());
  carried = fillLoop(loop.getBody(), range, depth, carried);
  ctx.create<affine::AffineYieldOp>(rangeOf(carried));
  return carried ? loop.getResult(0) : Value();
}

Value Kernel::emitScfFor(unsigned depth, Value carried) {
  LoopBounds range = drawBounds();
  Value lower = boundOf(range.lower, false), upper = boundOf(range.upper, true),
        step = boundOf(range.step, false);
  auto loop =
      ctx.create<scf::ForOp>(lower, upper, step, rangeOf(carried), leaveEmpty);
  BlockScope scope(ctx, loop.getBody());
  carried = fillLoop(loop.getBody(), range, depth, carried);
  ctx.create<scf::YieldOp>(rangeOf(carried));
  return carried ? loop.getResult(0) : Value();
}

void Kernel::emitParallel(unsigned depth) {
  SmallVector<LoopBounds, 2> ranges;
  SmallVector<Value, 2> lower, upper, steps;
  for (depth = std::min<unsigned>(depth, type.getRank()); depth; --depth) {
    LoopBounds range = ranges.emplace_back(drawBounds());
    lower.push_back(boundOf(range.lower, false));
    upper.push_back(boundOf(range.upper, true));
    steps.push_back(boundOf(range.step, false));
  }
  auto loop = ctx.create<scf::ParallelOp>(lower, upper, steps);
  BlockScope scope(ctx, loop.getBody(), BlockScope::Scalar);
  for (auto [counter, range] : llvm::zip(loop.getInductionVars(), ranges))
    counters.push_back(counterOf(counter, range));
  // What it reads is chosen first, so that it may be what was written last.
  Value source = buffers.toRead();
  llvm::SaveAndRestore owning(owned, buffers.toWrite());
  Value value = ctx.chance(75)
                    ? emitLoad(ctx, styleFor(source), source, counters)
                    : valueOfType(ctx, type.getElementType());
  if (ctx.chance(40))
    value = combine(ctx, value, read());
  emitStore(ctx, styleFor(owned), value, owned, counters);
  counters.clear();
}

Value Kernel::emitNest(unsigned depth, Value carried) {
  if (loops == Loops::Parallel) {
    emitParallel(depth);
    return {};
  }
  return (loops == Loops::Affine) != ctx.chance(style.others / 2)
             ? emitAffineFor(depth, carried)
             : emitScfFor(depth, carried);
}

KernelStyle Kernel::styleFor(Value buffer) const {
  bool isOwned = owned && underlyingBuffer(buffer) == underlyingBuffer(owned);
  return isOwned ? KernelStyle{.affine = style.affine,
                               .vectors = style.vectors,
                               .isOwned = true}
                 : style;
}

Value Kernel::read() {
  Value buffer = buffers.toRead();
  return emitLoad(ctx, styleFor(buffer), buffer, counters);
}

void Kernel::emitAssignment() {
  Type element = type.getElementType();
  Value value = ctx.chance(75) ? read() : Value();
  if (!value || ctx.chance(40)) {
    if (!counters.empty() && ctx.chance(25))
      offerAs(ctx, ctx.random.pick(counters).value, element);
    Value other = value && ctx.chance(40) ? read() : valueOfType(ctx, element);
    value = value ? combine(ctx, value, other) : other;
  }
  Value buffer = buffers.toWrite();
  emitStore(ctx, style, value, buffer, counters);
}

/// An assignment or a read that only a condition reaches.
void Kernel::emitBranch() {
  if (!counters.empty() && affine::isValidDim(counters.back().value) &&
      ctx.chance(60)) {
    AffineExpr test = ctx.builder.getAffineDimExpr(0) - counters.back().last;
    auto branch = ctx.create<affine::AffineIfOp>(
        IntegerSet::get(1, 0, ctx.chance(50) ? test : -test - 1, false),
        counters.back().value, /*withElseRegion=*/false);
    BlockScope scope(ctx, branch.getThenBlock());
    return emitAssignment();
  }
  Value test = newArgument(ctx, ctx.builder.getI1Type());
  if (ctx.chance(50)) {
    BlockScope scope(ctx, ctx.create<scf::IfOp>(test, false).thenBlock());
    return emitAssignment();
  }
  Value otherwise = valueOfType(ctx, type.getElementType());
  auto branch = ctx.create<scf::IfOp>(otherwise.getType(), test, true);
  for (Block *block : {branch.thenBlock(), branch.elseBlock()}) {
    BlockScope scope(ctx, block);
    ctx.create<scf::YieldOp>(block == branch.thenBlock() ? read() : otherwise);
  }
  ctx.offer(branch.getResults());
}

/// Calls a function that reads an element, and mostly changes one.
void Kernel::emitCall() {
  bool writes = ctx.chance(70);
  SmallVector<Value> given{writes && ctx.chance(50) ? buffers.toWrite()
                                                    : buffers.toRead()};
  SmallVector<Counter, 1> passed;
  if (!counters.empty() && ctx.chance(60)) {
    passed.push_back(ctx.random.pick(counters));
    given.push_back(passed[0].value);
    if (ctx.chance(50)) {
      given[1] = ctx.create<arith::AddIOp>(given[1], boundOf(1, false));
      ++passed[0].first, ++passed[0].last;
    }
  }
  Callee callee = defineCallee(ctx, [&](BuildContext &inner) {
    Value buffer =
        newArgument(inner, given[0].getType(), ctx.concrete.sizes(given[0]));
    for (Counter &counter : passed)
      counter.value = newArgument(inner, ctx.builder.getIndexType());
    KernelStyle own{.affine = 50, .shifted = style.shifted};
    Value value = emitLoad(inner, own, buffer, passed);
    if (writes)
      emitStore(inner, own, combine(inner, value, value), buffer, passed);
  });
  ctx.emit<func::CallOp>(callee.function, operandsFor(ctx, callee, given));
}

void Kernel::emitStatement() {
  if (ctx.chance(style.branches))
    emitBranch();
  else if (ctx.chance(style.calls))
    emitCall();
  else if (ctx.chance(counters.empty() ? style.copies : style.copies / 5))
    buffers.emitCopy();
  else if (!counters.empty() && ctx.chance(style.others))
    growOnce(ctx);
  else if (ctx.chance(counters.empty() ? 45 : 10))
    read();
  else
    emitAssignment();
}

void Kernel::build(unsigned statements, unsigned nests) {
  for (unsigned done = 0; done < statements; ++done) {
    bool isAtEdge = done == 0 || done + 1 == statements;
    if (!ctx.chance(isAtEdge ? nests : nests / 4)) {
      emitStatement();
      continue;
    }
    unsigned depth = ctx.chance(80) ? std::max<int64_t>(type.getRank(), 1)
                                    : ctx.random.pick({1, 2, 2, 3});
    Value carried = ctx.chance(style.carries)
                        ? valueOfType(ctx, type.getElementType())
                        : Value();
    ctx.offer(rangeOf(emitNest(depth, carried)));
  }
  buffers.observe();
}

static void buildKernel(BuildContext &ctx, Loops loops, unsigned statements,
                        unsigned nests) {
  // A kernel in a region would make the program too large to judge.
  if (ctx.depth || !ctx.entry)
    return growOneOf(ctx, {"affine.access", "memref.load", "memref.store"});
  Kernel(ctx, loops).build(statements, nests);
}

void buildAffineNest(BuildContext &ctx) {
  buildKernel(ctx, Loops::Affine, ctx.random.pick({1, 1, 1, 2}), 85);
}

void buildAffineKernel(BuildContext &ctx) {
  buildKernel(ctx, Loops::Affine, ctx.random.between(2, 3), 100);
}

void buildScfKernel(BuildContext &ctx) {
  buildKernel(ctx, Loops::Scf, ctx.random.between(1, 2), 95);
}

void buildParallelKernel(BuildContext &ctx) {
  buildKernel(ctx, Loops::Parallel, ctx.random.pick({1, 2, 2, 2, 3}), 100);
}

void buildStraightKernel(BuildContext &ctx) {
  buildKernel(ctx, Loops::Affine, ctx.random.between(2, 6), 10);
}

} // namespace foldfuzz
