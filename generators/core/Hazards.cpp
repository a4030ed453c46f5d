#include "generators/core/Hazards.h"

#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

void buildGuarded(Site &site, function_ref<void()> build) {
  Value test = newArgument(site, site.builder.getI1Type());
  // The types of the results are known only once the body is there.
  auto draft = scf::IfOp::create(site.builder, site.loc, TypeRange(), test,
                                 /*addThenBlock=*/true, /*addElseBlock=*/false);
  SmallVector<Value> ends;
  {
    size_t first = site.pool.values().size();
    BlockScope scope(site, draft.thenBlock());
    build();
    ends = looseEnds(site, first);
    site.create<scf::YieldOp>(ends);
  }
  auto guard =
      site.create<scf::IfOp>(ValueRange(ends).getTypes(), test,
                             /*addThenBlock=*/false, /*addElseBlock=*/false);
  guard.getThenRegion().takeBody(draft.getThenRegion());
  draft.erase();
  if (!ends.empty()) {
    BlockScope scope(site, addBlock(site, guard.getElseRegion()));
    site.create<scf::YieldOp>(llvm::map_to_vector(ends, [&](Value end) {
      return newArgument(site, end.getType(), site.witness.sizes(end));
    }));
  }
  copyWitnesses(site, ends, guard.getResults());
  site.offer(guard.getResults());
}

void offerLoad(Site &site, Type type) {
  if (!MemRefType::isValidElementType(type))
    return;
  Value memory = memRefOfSizes(site, type, Sizes(site.chance(30), 2));
  site.emit<memref::LoadOp>(memory, indicesInto(site, memory));
}

void overwrite(Site &site) {
  Value memory = site.pool.pick(site.random, [&](Value value) {
    return isa<MemRefType>(value.getType()) &&
           satisfies(site, value, {.nonEmpty = true, .writable = true});
  });
  if (!memory)
    return;
  Value element = newValue(site, getElementTypeOrSelf(memory));
  site.create<memref::StoreOp>(element, memory, indicesInto(site, memory));
}

} // namespace foldfuzz
