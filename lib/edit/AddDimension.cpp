// Adds one dimension to the types of a chain and to all that indexes them.
#include "lib/compat/Create.h"
#include "lib/edit/Dimensions.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

template <typename Range, typename Item>
static auto inserting(const Range &items, size_t index, Item item) {
  // Not `to_vector`, which makes `{true, true}` of any array of booleans.
  SmallVector<llvm::ValueTypeFromRangeType<const Range &>, 4> more;
  llvm::append_range(more, items);
  more.insert(more.begin() + std::min(index, more.size()), item);
  return more;
}

/// A list of dimensions, with those from `dim` on moved up.
static SmallVector<int64_t, 2> makeRoom(ArrayRef<int64_t> dims, int64_t dim) {
  return llvm::map_to_vector<2>(
      dims, [&](int64_t other) { return other + (other >= dim); });
}

namespace {
class DimensionAdder {
public:
  DimensionAdder(const Chain &chain, unsigned dim, int64_t size)
      : chain(chain), rank(rankOf(chain[0].getType())), dim(dim), size(size),
        builder(chain[0].getContext()) {}

  void run() {
    for (Operation *op : opsTouching(chain.getArrayRef()))
      edit(op);
    // Setting a list of sizes has already changed some results.
    retype(chain.getArrayRef(), [&](Type type) {
      return rankOf(type) == rank ? withDim(type, dim) : type;
    });
  }

private:
  Type withDim(Type type, unsigned at) const {
    auto shape = inserting(rankedShapeOf(type), at, size);
    if (auto vector = dyn_cast<VectorType>(type))
      return VectorType::get(shape, vector.getElementType(),
                             inserting(vector.getScalableDims(), at, false));
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      return tensorType(shape, tensor.getElementType(), tensor.getEncoding());
    auto memref = cast<MemRefType>(type);
    StridedLayoutAttr layout = dyn_cast<StridedLayoutAttr>(memref.getLayout());
    if (layout)
      layout = StridedLayoutAttr::get(
          type.getContext(), layout.getOffset(),
          inserting(layout.getStrides(), at, ShapedType::kDynamic));
    return MemRefType::get(shape, memref.getElementType(), layout,
                           memref.getMemorySpace());
  }

  Value indexBefore(Operation *op, int64_t number) {
    builder.setInsertionPoint(op);
    return compat::create<arith::ConstantIndexOp>(builder, op->getLoc(),
                                                  number);
  }

  void edit(Operation *op) {
    for (const MixedList &list : mixedListsOf(op))
      if (SmallVector<OpFoldResult> entries = list.get();
          entries.size() == rank)
        list.set(inserting(entries, dim,
                           builder.getIndexAttr(
                               list.role() == MixedList::Role::Size
                                   ? size
                                   : list.role() != MixedList::Role::Offset)));
    if (auto indices = indicesOf(op); indices && indices->size() == rank)
      indices->assign(inserting(ValueRange(OperandRange(*indices)), dim,
                                indexBefore(op, 0)));
    llvm::TypeSwitch<Operation *>(op)
        .Case<tensor::PadOp, tensor::GenerateOp>([&](auto maker) {
          if (chain.contains(maker->getResult(0)))
            maker->getRegion(0).insertArgument(dim, builder.getIndexType(),
                                               op->getLoc());
        })
        .Case<tensor::CollapseShapeOp, memref::CollapseShapeOp>(
            [&](auto reshape) {
              regroup(reshape, op->getOperand(0), op->getResult(0));
            })
        .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>([&](auto reshape) {
          regroup(reshape, op->getResult(0), op->getOperand(0));
        })
        .Case([&](tensor::ConcatOp concat) {
          concat.setDim(concat.getDim() + (concat.getDim() >= dim));
        })
        .Case([&](vector::CreateMaskOp) {
          op->insertOperands(std::min(dim, op->getNumOperands()),
                             indexBefore(op, size));
        })
        .Case([&](linalg::GenericOp generic) { addLoop(generic); })
        .Default([&](Operation *) { addToAttributes(op); });
  }

  /// `wide` is the side of the reshape that has more dimensions.
  template <typename Reshape>
  void regroup(Reshape reshape, Value wide, Value narrow) {
    if (!chain.contains(wide) || chain.contains(narrow) ||
        !isRankedShape(narrow.getType()))
      return;
    SmallVector<ReassociationIndices> groups;
    size_t place = 0;
    for (const ReassociationIndices &group :
         reshape.getReassociationIndices()) {
      groups.push_back(makeRoom(group, dim));
      place += group.front() < dim;
    }
    groups.insert(groups.begin() + place, {dim});
    narrow.setType(withDim(narrow.getType(), place));
    reshape.setReassociationAttr(
        getReassociationIndicesAttribute(builder, groups));
  }

  /// A last, parallel loop runs over the new dimension.
  void addLoop(linalg::GenericOp op) {
    SmallVector<AffineMap> maps = op.getIndexingMapsArray();
    for (auto [operand, map] : llvm::zip(op->getOperands(), maps)) {
      AffineExpr loop = builder.getAffineDimExpr(map.getNumDims());
      map = map.shiftDims(1, map.getNumDims());
      if (chain.contains(operand) && dim <= map.getNumResults())
        map = map.insertResult(loop, dim);
    }
    op.setIndexingMapsAttr(builder.getAffineMapArrayAttr(maps));
    op.setIteratorTypesAttr(builder.getArrayAttr(
        inserting(op.getIteratorTypes().getValue(), SIZE_MAX,
                  linalg::IteratorTypeAttr::get(
                      op.getContext(), utils::IteratorType::parallel))));
  }

  /// Guesses that an attribute with one item per dimension is about them.
  void addToAttributes(Operation *op) {
    if (!mixedListsOf(op).empty())
      return;
    for (NamedAttribute attribute : attributesOf(op))
      if (Attribute longer = lengthen(op, attribute))
        op->setAttr(attribute.getName(), longer);
  }

  Attribute lengthen(Operation *op, NamedAttribute attribute) {
    StringRef name = attribute.getName();
    int64_t number = name.contains("size") ? size : name.contains("stride");
    if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute.getValue());
        array && array.asArrayRef().size() == rank)
      return name.contains("perm")
                 ? builder.getDenseI64ArrayAttr(inserting(
                       makeRoom(array.asArrayRef(), dim), dim, int64_t(dim)))
                 : builder.getDenseI64ArrayAttr(
                       inserting(array.asArrayRef(), dim, number));
    if (auto array = dyn_cast<ArrayAttr>(attribute.getValue());
        array && array.size() == rank && rank && !op->getNumRegions())
      return builder.getArrayAttr(
          inserting(array.getValue(), dim,
                    isa<BoolAttr>(array[0]) || !isa<IntegerAttr>(array[0])
                        ? array[0]
                        : builder.getI64IntegerAttr(number)));
    auto holder = dyn_cast<AffineMapAttr>(attribute.getValue());
    if (!holder || holder.getValue().getNumResults() != rank)
      return nullptr;
    AffineMap map = holder.getValue();
    if (!name.contains("perm"))
      return AffineMapAttr::get(
          map.insertResult(builder.getAffineConstantExpr(0), dim));
    if (map.getNumDims() != rank)
      return nullptr;
    return AffineMapAttr::get(
        map.shiftDims(1, dim).insertResult(builder.getAffineDimExpr(dim), dim));
  }

  const Chain &chain;
  size_t rank;
  unsigned dim;
  int64_t size;
  OpBuilder builder;
};
} // namespace

void addDimension(const Chain &chain, unsigned dim, int64_t size) {
  DimensionAdder(chain, dim, size).run();
}

} // namespace foldfuzz
