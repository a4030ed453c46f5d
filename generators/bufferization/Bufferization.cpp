// Recipes for `bufferization`: crossings between tensors and memrefs, and the
// lifetimes of buffers.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// The type of the value that `value` was converted from by a `Crossing`, most
/// of the time; else null.
template <typename Crossing>
static Type typeBefore(Site &site, Value value) {
  auto crossing = value.getDefiningOp<Crossing>();
  return crossing && site.chance(55) ? crossing->getOperand(0).getType()
                                     : Type();
}

/// `drawn`, with the rank and the shape of `model`.
static Type shapedAs(ShapedType drawn, Value model) {
  auto type = cast<ShapedType>(model.getType());
  if (!type.hasRank())
    return withoutRank(drawn);
  if (auto tensor = dyn_cast<RankedTensorType>(drawn))
    return tensorType(type.getShape(), tensor.getElementType(),
                      tensor.getEncoding());
  return drawn.clone(type.getShape());
}

static Value toTensor(Site &site, Value buffer) {
  Sizes sizes = site.witness.sizes(buffer);
  Type type = typeBefore<bufferization::ToBufferOp>(site, buffer);
  if (!type)
    type = shapedAs(drawTensorType(site, sizes, getElementTypeOrSelf(buffer)),
                    buffer);
  bool restrict = site.chance(25), writable = site.chance(25);
  return site.emitSized<bufferization::ToTensorOp>(sizes, type, buffer,
                                                   restrict, writable);
}

static Value toBuffer(Site &site, Value tensor) {
  Sizes sizes = site.witness.sizes(tensor);
  Type type = typeBefore<bufferization::ToTensorOp>(site, tensor);
  if (!type)
    type = shapedAs(drawMemRefType(site, sizes, getElementTypeOrSelf(tensor)),
                    tensor);
  return site.emitSized<bufferization::ToBufferOp>(sizes, type, tensor,
                                                   site.chance(30));
}

/// A tensor whose elements a memref can hold.
static Value someStorableTensor(Site &site) {
  Value tensor = someTensor(site, {.unranked = true});
  if (BaseMemRefType::isValidElementType(getElementTypeOrSelf(tensor)))
    return tensor;
  return tensorOfSizes(site, drawElementType(site), site.witness.sizes(tensor));
}

static void useBuffer(Site &site) {
  growOneOf(site, {"memref.load", "memref.load", "memref.store", "memref.dim"});
}

static void buildToTensor(Site &site) {
  Value buffer = someMemRef(site, {.unranked = true});
  if (!TensorType::isValidElementType(getElementTypeOrSelf(buffer)))
    buffer = memRefOfSizes(site, drawElementType(site), {2});
  Value tensor = toTensor(site, buffer);
  if (site.chance(20))
    useBuffer(site);
  if (site.chance(45))
    toBuffer(site, tensor);
  else if (site.chance(60))
    growOneOf(site, {"tensor.dim", "tensor.dim", "tensor.extract"});
}

static void buildToBuffer(Site &site) {
  Value buffer = toBuffer(site, someStorableTensor(site));
  while (site.chance(50))
    useBuffer(site);
  if (site.chance(35))
    toTensor(site, buffer);
}

static void buildAllocTensor(Site &site) {
  Value original = site.chance(30) ? someTensor(site) : Value();
  Sizes sizes = original ? site.witness.sizes(original) : drawSizes(site);
  auto type = original ? cast<RankedTensorType>(original.getType())
                       : drawTensorType(site, sizes);
  SmallVector<Value> operands;
  if (!original)
    operands = dynamicSizes(site, type.getShape(), sizes);
  Value hint =
      site.chance(15) ? indexOperand(site, elementCount(sizes)) : Value();
  Attribute space = site.chance(site.policy.spaced)
                        ? randomMemorySpace(site.random, *site.context())
                        : Attribute();
  site.emitSized<bufferization::AllocTensorOp>(sizes, type, operands, original,
                                               hint, space);
  if (site.chance(45))
    growOneOf(site, {"tensor.dim"});
}

static void buildMaterialization(Site &site) {
  Value source = someStorableTensor(site);
  Sizes sizes = site.witness.sizes(source);
  if (site.chance(50)) {
    site.emitSized<bufferization::MaterializeInDestinationOp>(
        sizes, source, valueLike(site, source));
    return;
  }
  Type type = shapedAs(
      drawMemRefType(site, sizes, getElementTypeOrSelf(source)), source);
  Value buffer = valueOfType(site, type, sizes);
  site.create<bufferization::MaterializeInDestinationOp>(
      Type(), source, buffer, site.chance(25), /*writable=*/true);
}

/// A new buffer, which the program may free.
static Value allocation(Site &site) {
  Sizes sizes = drawSizes(site);
  MemRefType type = drawPlainMemRefType(site, sizes);
  if (site.chance(25))
    return site.emitSized<bufferization::CloneOp>(
        sizes, valueOfType(site, type, sizes));
  Value buffer = site.emitSized<memref::AllocOp>(
      sizes, type, dynamicSizes(site, type.getShape(), sizes));
  if (site.chance(55))
    growOneOf(site, {"memref.store"});
  return buffer;
}

/// Frees a buffer, at times only under a condition.
static void release(Site &site, Value buffer) {
  if (site.chance(70)) {
    site.create<memref::DeallocOp>(buffer);
  } else {
    auto guard =
        site.create<scf::IfOp>(condition(site), /*withElseRegion=*/false);
    BlockScope scope(site, guard.thenBlock());
    site.create<memref::DeallocOp>(buffer);
  }
  retire(site, buffer);
}

/// A clone, uses of both buffers, and the end of either one's life.
static void buildClone(Site &site) {
  bool owned = site.chance(50);
  Value source =
      owned ? allocation(site) : someMemRef(site, {.unranked = true});
  Value input = owned && site.chance(site.policy.cast)
                    ? castTo(site, source, drawCastType(site, source, 0, 70))
                    : source;
  Type type = isa<MemRefType>(input.getType()) && site.chance(20)
                  ? drawCastType(site, input, 30, 50)
                  : input.getType();
  if (owned && site.chance(site.policy.hostile))
    release(site, source);
  Value clone = site.emitSized<bufferization::CloneOp>(
      site.witness.sizes(input), type, input);
  while (site.chance(55))
    useBuffer(site);
  if (owned && site.chance(55)) {
    release(site, source);
    while (site.chance(35))
      useBuffer(site);
  }
  if (site.chance(owned ? 35 : 70))
    release(site, clone);
}

static void buildDealloc(Site &site) {
  SmallVector<Value> buffers, freed, conditions, retained;
  for (int count = site.random.pick({0, 1, 1, 2, 2, 3}); count; --count) {
    if (!freed.empty() && site.chance(35)) {
      freed.push_back(site.random.pick(freed));
    } else {
      buffers.push_back(allocation(site));
      freed.push_back(
          site.chance(25)
              ? site.create<memref::ExtractStridedMetadataOp>(buffers.back())
                    .getBaseBuffer()
              : buffers.back());
    }
    conditions.push_back(condition(site));
  }
  for (int count = site.random.pick({0, 0, 1, 1, 2, 3}); count; --count)
    retained.push_back(!retained.empty() && site.chance(40)
                           ? site.random.pick(retained)
                           : someMemRef(site, {.unranked = true}));
  site.emit<bufferization::DeallocOp>(freed, conditions, retained);
  for (Value buffer : buffers)
    if (!llvm::is_contained(retained, buffer))
      retire(site, buffer);
}

void registerBufferizationRecipes(RecipeTable &table) {
  table.add({
      {"bufferization.to_tensor", 10, buildToTensor},
      {"bufferization.to_buffer", 12, buildToBuffer},
      {"bufferization.alloc_tensor", 7, buildAllocTensor},
      {"bufferization.materialize", 2, buildMaterialization},
      {"bufferization.clone", 7, buildClone},
      {"bufferization.dealloc", 10, buildDealloc},
  });
}

} // namespace foldfuzz
