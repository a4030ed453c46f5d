#include "generators/kernels/Buffers.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/kernels/Accesses.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz {

Buffers::Buffers(BuildContext &ctx, MemRefType type, unsigned aliased)
    : ctx(ctx), type(type) {
  for (int count = ctx.random.pick({1, 1, 2, 2, 2, 3}); count; --count) {
    buffers.push_back(make());
    SmallVector<Value, 2> &names = buffers.back().names;
    if (ctx.chance(aliased))
      names.push_back(viewOf(names.front()));
  }
}

Buffers::Buffer Buffers::make() {
  unsigned kind = ctx.random.below(100);
  if (kind < 42 && ctx.entry) {
    Sizes shape(type.getShape());
    if (!shape.empty() && ctx.chance(ctx.policy.dynamic / 4))
      shape.front() = ShapedType::kDynamic;
    return {{newArgument(ctx, type.clone(shape), type.getShape())}};
  }
  if (kind < 55) {
    std::string name = freshSymbol(ctx, "global");
    {
      OpBuilder::InsertionGuard guard(ctx.builder);
      ctx.builder.setInsertionPointToStart(ctx.module.getBody());
      ctx.create<memref::GlobalOp>(
          name, ctx.builder.getStringAttr("private"), type,
          ctx.builder.getZeroAttr(
              RankedTensorType::get(type.getShape(), type.getElementType())),
          /*constant=*/false, IntegerAttr());
    }
    return {{ctx.create<memref::GetGlobalOp>(type, name)}};
  }
  Value local = ctx.chance(50) ? Value(ctx.create<memref::AllocOp>(type))
                               : ctx.create<memref::AllocaOp>(type);
  bool isFilled = ctx.chance(35);
  if (isFilled)
    ctx.create<memref::CopyOp>(newArgument(ctx, type), local);
  return {{local}, /*isLocal=*/true, isFilled};
}

Value Buffers::viewOf(Value buffer) {
  if (auto handle = buffer.getDefiningOp<memref::GetGlobalOp>();
      handle && ctx.chance(70))
    return ctx.create<memref::GetGlobalOp>(type, handle.getName());
  if (!type.getRank() || ctx.chance(12))
    return ctx.create<arith::SelectOp>(
        newArgument(ctx, ctx.builder.getI1Type()), buffer,
        newArgument(ctx, buffer.getType(), type.getShape()));
  Sizes sizes(type.getShape()), offsets(sizes.size(), 0),
      strides(sizes.size(), 1);
  Value view;
  if (ctx.chance(45)) {
    view = ctx.create<memref::CastOp>(
        type.clone(Sizes(sizes.size(), ShapedType::kDynamic)), buffer);
  } else {
    if (sizes.front() > 1 && ctx.chance(75)) {
      --sizes.front();
      offsets.front() = ctx.random.between(0, 1);
    }
    view = ctx.create<memref::SubViewOp>(buffer, offsets, sizes, strides);
  }
  ctx.concrete.setSizes(view, sizes);
  return view;
}

/// An analysis sees the most where most accesses use the buffer's own name.
Value Buffers::nameOf(const Buffer &buffer) {
  bool isInLoop = ctx.builder.getInsertionBlock() !=
                  Value(buffer.names.front()).getParentBlock();
  return ctx.chance(isInLoop ? 20 : 70) ? buffer.names.back()
                                        : buffer.names.front();
}

Value Buffers::toRead() {
  const Buffer *buffer =
      &buffers[ctx.chance(75) ? lastWritten : ctx.random.below(buffers.size())];
  if (buffer->hasContents)
    return nameOf(*buffer);
  buffer = llvm::find_if(buffers, std::mem_fn(&Buffer::hasContents));
  return buffer == buffers.end() ? newArgument(ctx, type) : nameOf(*buffer);
}

Value Buffers::toWrite() {
  lastWritten = ctx.random.below(buffers.size());
  buffers[lastWritten].hasContents = true;
  return nameOf(buffers[lastWritten]);
}

void Buffers::emitCopy() {
  Value source = toRead(), target = toWrite();
  if (Sizes sizes = ctx.concrete.sizes(target);
      underlyingBuffer(source) == underlyingBuffer(target) ||
      sizes != ctx.concrete.sizes(source))
    source = newArgument(ctx, type.clone(sizes));
  ctx.create<memref::CopyOp>(source, target);
}

void Buffers::observe() {
  for (const Buffer &buffer : buffers) {
    if (!buffer.isLocal || !buffer.hasContents)
      continue;
    Value local = buffer.names.front();
    if (ctx.chance(35))
      ctx.create<memref::CopyOp>(local, newArgument(ctx, type));
    else if (ctx.chance(85))
      emitLoad(ctx, {.affine = 70, .shifted = 100}, local, {});
    if (local.getDefiningOp<memref::AllocOp>() && ctx.chance(30))
      ctx.create<memref::DeallocOp>(local);
  }
}

} // namespace foldfuzz
