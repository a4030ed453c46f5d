#include "generators/core/GuardsAndEffects.h"

#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

void buildGuarded(BuildContext &ctx, function_ref<void()> build) {
  Value test = newArgument(ctx, ctx.builder.getI1Type());
  // The types of the results are known only once the body is there.
  auto draft = scf::IfOp::create(ctx.builder, ctx.loc, TypeRange(), test,
                                 /*addThenBlock=*/true, /*addElseBlock=*/false);
  SmallVector<Value> results;
  {
    size_t first = ctx.pool.values().size();
    BlockScope scope(ctx, draft.thenBlock());
    build();
    results = resultsToKeep(ctx, first);
    ctx.create<scf::YieldOp>(results);
  }
  auto guard =
      ctx.create<scf::IfOp>(ValueRange(results).getTypes(), test,
                            /*addThenBlock=*/false, /*addElseBlock=*/false);
  guard.getThenRegion().takeBody(draft.getThenRegion());
  draft.erase();
  if (!results.empty()) {
    BlockScope scope(ctx, addBlock(ctx, guard.getElseRegion()));
    ctx.create<scf::YieldOp>(llvm::map_to_vector(results, [&](Value result) {
      return newArgument(ctx, result.getType(), ctx.concrete.sizes(result));
    }));
  }
  copyConcreteValues(ctx, results, guard.getResults());
  ctx.offer(guard.getResults());
}

void offerLoad(BuildContext &ctx, Type type) {
  if (!MemRefType::isValidElementType(type))
    return;
  Value memory = memRefOfSizes(ctx, type, Sizes(ctx.chance(30), 2));
  ctx.emit<memref::LoadOp>(memory, indicesInto(ctx, memory));
}

void overwrite(BuildContext &ctx) {
  Value memory = ctx.pool.pick(ctx.random, [&](Value value) {
    return isa<MemRefType>(value.getType()) &&
           satisfies(ctx, value, {.nonEmpty = true, .writable = true});
  });
  if (!memory)
    return;
  Value element = newValue(ctx, getElementTypeOrSelf(memory));
  ctx.create<memref::StoreOp>(element, memory, indicesInto(ctx, memory));
}

} // namespace foldfuzz
