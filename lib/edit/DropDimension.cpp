// Drops one dimension from the types of a chain and from all that indexes them.
#include "lib/edit/Dimensions.h"
#include "lib/edit/Functions.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

template <typename Range>
static auto without(const Range &items, unsigned index) {
  auto rest = llvm::to_vector<2>(items);
  rest.erase(rest.begin() + index);
  return rest;
}

Type withoutDim(Type type, unsigned dim) {
  if (auto vector = dyn_cast<VectorType>(type))
    return VectorType::Builder(vector).dropDim(dim);
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensorType(without(tensor.getShape(), dim), tensor.getElementType(),
                      tensor.getEncoding());
  auto memref = cast<MemRefType>(type);
  StridedLayoutAttr layout = dyn_cast<StridedLayoutAttr>(memref.getLayout());
  if (layout)
    layout = StridedLayoutAttr::get(type.getContext(), layout.getOffset(),
                                    without(layout.getStrides(), dim));
  return MemRefType::get(without(memref.getShape(), dim),
                         memref.getElementType(), layout,
                         memref.getMemorySpace());
}

/// A list of dimensions without `dim`, and with the later ones moved down.
template <typename Range>
static SmallVector<int64_t, 2> renumber(const Range &dims, int64_t dim) {
  SmallVector<int64_t, 2> rest;
  for (int64_t other : dims)
    if (other != dim)
      rest.push_back(other - (other > dim));
  return rest;
}

namespace {
/// Drops one dimension of the values of a chain, which all have one rank.
class DimensionDropper {
public:
  DimensionDropper(const Chain &chain, unsigned dim)
      : chain(chain), rank(rankOf(chain[0].getType())), dim(dim) {}

  void run() {
    for (Operation *op : opsTouching(chain.getArrayRef()))
      edit(op);
    // Setting a list of sizes has already changed some results.
    retype(chain.getArrayRef(), [&](Type type) {
      return rankOf(type) == rank ? withoutDim(type, dim) : type;
    });
  }

private:
  void edit(Operation *op) {
    for (const MixedList &list : mixedListsOf(op))
      if (SmallVector<OpFoldResult> entries = list.get();
          entries.size() == rank)
        list.set(without(entries, dim));
    if (auto indices = indicesOf(op); indices && indices->size() == rank)
      indices->erase(dim);
    llvm::TypeSwitch<Operation *>(op)
        .Case<tensor::PadOp, tensor::GenerateOp>([&](auto maker) {
          if (chain.contains(maker.getResult()))
            dropIndexArgument(maker->getRegion(0).front());
        })
        .Case<tensor::CollapseShapeOp, memref::CollapseShapeOp>(
            [&](auto reshape) {
              regroup(reshape, reshape.getSrc(), reshape.getResult());
            })
        .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>([&](auto reshape) {
          regroup(reshape, reshape.getResult(), reshape.getSrc());
        })
        .Case([&](tensor::ConcatOp concat) {
          concat.setDim(concat.getDim() - (concat.getDim() > dim));
        })
        .Default([&](Operation *) { dropFromAttributes(op); });
  }

  void dropIndexArgument(Block &body) {
    replaceByUnknown(body.getArgument(dim), &body.front());
    body.eraseArgument(dim);
  }

  /// `wide` is the side of the reshape that has more dimensions.
  template <typename Reshape>
  void regroup(Reshape reshape, Value wide, Value narrow) {
    if (!chain.contains(wide))
      return;
    SmallVector<ReassociationIndices> groups;
    for (auto [index, group] :
         llvm::enumerate(reshape.getReassociationIndices())) {
      groups.push_back(renumber(group, dim));
      if (!groups.back().empty())
        continue;
      groups.pop_back();
      if (!chain.contains(narrow) && index < rankOf(narrow.getType()))
        narrow.setType(withoutDim(narrow.getType(), index));
    }
    Builder builder(reshape);
    reshape.setReassociationAttr(
        getReassociationIndicesAttribute(builder, groups));
  }

  /// Guesses that an attribute with one item per dimension is about them.
  void dropFromAttributes(Operation *op) {
    if (!mixedListsOf(op).empty())
      return;
    for (NamedAttribute attribute : attributesOf(op))
      if (Attribute shorter = shorten(op, attribute))
        op->setAttr(attribute.getName(), shorter);
  }

  Attribute shorten(Operation *op, NamedAttribute attribute) {
    Builder builder(op);
    bool permutes = attribute.getName().strref().contains("perm");
    if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute.getValue());
        array && array.asArrayRef().size() == rank)
      return builder.getDenseI64ArrayAttr(
          permutes ? renumber(array.asArrayRef(), dim)
                   : without(array.asArrayRef(), dim));
    if (auto array = dyn_cast<ArrayAttr>(attribute.getValue());
        array && array.size() == rank && !op->getNumRegions())
      return builder.getArrayAttr(without(array.getValue(), dim));
    auto holder = dyn_cast<AffineMapAttr>(attribute.getValue());
    if (!holder || holder.getValue().getNumResults() != rank)
      return nullptr;
    AffineMap map = holder.getValue();
    if (!permutes)
      return AffineMapAttr::get(map.dropResult(dim));
    if (!map.isPermutation())
      return nullptr;
    unsigned position =
        map.getResultPosition(builder.getAffineDimExpr(dim)).value();
    return AffineMapAttr::get(compressUnusedDims(map.dropResult(position)));
  }

  const Chain &chain;
  size_t rank;
  unsigned dim;
};
} // namespace

void dropDimension(const Chain &chain, unsigned dim) {
  DimensionDropper(chain, dim).run();
}

} // namespace foldfuzz
