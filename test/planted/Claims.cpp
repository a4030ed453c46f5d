// Ops that claim whatever a test tells them to, for --claims. Each does what
// the op that its attribute `means` names would do with its operands.
#include "test/planted/Planted.h"

#include "include/foldfuzz/Extension.h"
#include "lib/compat/Create.h"
#include "lib/support/LLVM.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

// MLIR's TypeID of a class cannot be implicit in an anonymous namespace.
namespace foldfuzz::planted {

using namespace OpTrait;

template <typename Self, template <typename> class... Traits>
struct ClaimOp : Op<Self, Traits...> {
  using Op<Self, Traits...>::Op;
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

struct CommutativeOp : ClaimOp<CommutativeOp, IsCommutative> {
  using ClaimOp::ClaimOp;
  static StringRef getOperationName() { return "claims.commutative"; }
};

struct BinaryIdempotentOp
    : ClaimOp<BinaryIdempotentOp, OneResult, NOperands<2>::Impl,
              SameOperandsAndResultType, IsIdempotent> {
  using ClaimOp::ClaimOp;
  static StringRef getOperationName() { return "claims.idempotent2"; }
};

struct IdempotentOp : ClaimOp<IdempotentOp, OneResult, OneOperand,
                              SameOperandsAndResultType, IsIdempotent> {
  using ClaimOp::ClaimOp;
  static StringRef getOperationName() { return "claims.idempotent"; }
};

struct InvolutionOp : ClaimOp<InvolutionOp, OneResult, OneOperand,
                              SameOperandsAndResultType, IsInvolution> {
  using ClaimOp::ClaimOp;
  static StringRef getOperationName() { return "claims.involution"; }
};

/// `reads`, `writes` and `frees` each give the number of an operand.
struct EffectsOp : ClaimOp<EffectsOp, MemoryEffectOpInterface::Trait> {
  using ClaimOp::ClaimOp;
  static StringRef getOperationName() { return "claims.effects"; }

  void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
    auto add = [&](StringRef name, MemoryEffects::Effect *effect) {
      if (auto number = (*this)->getAttrOfType<IntegerAttr>(name))
        effects.emplace_back(effect, &(*this)->getOpOperand(number.getInt()));
    };
    add("reads", MemoryEffects::Read::get());
    add("writes", MemoryEffects::Write::get());
    add("frees", MemoryEffects::Free::get());
  }
};

static int64_t sizeIn(DictionaryAttr attributes, StringRef name) {
  auto size = attributes.getAs<IntegerAttr>(name);
  return size ? size.getInt() : ShapedType::kDynamic;
}

/// The size of its one dimension is `type`, `component` or `extent`, to one
/// method each. With `invalid`, it reifies what does not verify.
struct SizeOp : ClaimOp<SizeOp, InferTypeOpInterface::Trait,
                        InferShapedTypeOpInterface::Trait> {
  using ClaimOp::ClaimOp;
  static StringRef getOperationName() { return "claims.size"; }

  static bool isCompatibleReturnTypes(TypeRange, TypeRange) { return true; }
  static LogicalResult inferReturnTypes(MLIRContext *, std::optional<Location>,
                                        ValueRange operands,
                                        DictionaryAttr attributes,
                                        OpaqueProperties, RegionRange,
                                        SmallVectorImpl<Type> &types) {
    types.push_back(cast<ShapedType>(operands[0].getType())
                        .clone(ArrayRef(sizeIn(attributes, "type"))));
    return success();
  }

  static LogicalResult
  inferReturnTypeComponents(MLIRContext *, std::optional<Location>,
                            ValueShapeRange, DictionaryAttr attributes,
                            OpaqueProperties, RegionRange,
                            SmallVectorImpl<ShapedTypeComponents> &shapes) {
    shapes.emplace_back(ArrayRef(sizeIn(attributes, "component")));
    return success();
  }

  LogicalResult reifyReturnTypeShapes(OpBuilder &builder, ValueRange,
                                      SmallVectorImpl<Value> &shapes) {
    int64_t extent = sizeIn((*this)->getAttrDictionary(), "extent");
    if (ShapedType::isDynamic(extent))
      return failure();
    Value size =
        compat::create<arith::ConstantIndexOp>(builder, getLoc(), extent);
    shapes.push_back(tensor::FromElementsOp::create(builder, getLoc(), size));
    if ((*this)->hasAttr("invalid"))
      size.setType(builder.getI8Type());
    return success();
  }
};

struct ClaimsDialect : Dialect {
  explicit ClaimsDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<ClaimsDialect>()) {
    addOperations<CommutativeOp, BinaryIdempotentOp, IdempotentOp, InvolutionOp,
                  EffectsOp, SizeOp>();
  }
  static StringRef getDialectNamespace() { return "claims"; }
};

static LogicalResult expand(Operation *op, PatternRewriter &rewriter) {
  rewriter.replaceOp(
      op, rewriter.create(op->getLoc(), op->getAttrOfType<StringAttr>("means"),
                          op->getOperands(), op->getResultTypes()));
  return success();
}

} // namespace foldfuzz::planted

void foldfuzz::registerPlantedClaims(DialectRegistry &registry) {
  registry.insert<planted::ClaimsDialect>();
  addExtension(registry, [](Registrar &to) {
    for (StringRef name : {"commutative", "idempotent", "idempotent2",
                           "involution", "effects", "size"})
      to.addSemantics(("claims." + name).str(), planted::expand);
  });
}
