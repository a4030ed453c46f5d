// The linear constraints that an op puts on its indices and sizes hold.
#include "lib/claims/Claim.h"
#include "lib/compat/Create.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {
namespace {

/// An index, or the size of one dimension of a value.
using Quantity = std::pair<Value, std::optional<int64_t>>;
/// A coefficient for each quantity and each quotient, and then a constant.
using Row = SmallVector<int64_t>;

/// What an op says of one quantity, in terms of those from outside it.
struct Constraints {
  struct Quotient {
    Row dividend;
    int64_t divisor;
  };
  SmallVector<Quantity> quantities;
  /// Nothing for one that is not known, which no row has.
  SmallVector<std::optional<Quotient>> quotients;
  /// None of them is negative.
  SmallVector<Row> rows;
};

std::optional<Row> narrow(ArrayRef<llvm::DynamicAPInt> wide) {
  Row row;
  for (const llvm::DynamicAPInt &number : wide) {
    if (number <= INT64_MIN || number > INT64_MAX)
      return std::nullopt;
    row.push_back(int64_t(number));
  }
  return row;
}

class Collector : public ValueBoundsConstraintSet {
public:
  /// Only `op` and the ops in it are asked.
  explicit Collector(Operation *op)
      : ValueBoundsConstraintSet(op->getContext(),
                                 [op](Value value, auto, auto &) {
                                   return !isDefinedBy(op, value);
                                 }),
        op(op) {}

  Constraints collect(Quantity subject) {
    populateConstraints(subject.first, subject.second);
    projectOut([&](ValueDim column) {
      return isDefinedBy(op, column.first) && quantityOf(column) != subject;
    });
    projectOutAnonymous();
    for (std::optional<ValueDim> column : positionToValueDim)
      found.quantities.push_back(quantityOf(*column));
    findQuotients();
    unsigned position = getPos(subject.first, subject.second);
    for (unsigned i = 0; i < cstr.getNumInequalities(); ++i)
      add(narrow(cstr.getInequality(i)), position, {1});
    for (unsigned i = 0; i < cstr.getNumEqualities(); ++i)
      add(narrow(cstr.getEquality(i)), position, {1, -1});
    return found;
  }

private:
  static bool isDefinedBy(Operation *op, Value value) {
    Operation *producer = value.getDefiningOp();
    return op->isAncestor(producer ? producer
                                   : value.getParentBlock()->getParentOp());
  }

  static Quantity quantityOf(ValueDim column) {
    if (column.second == kIndexValue)
      return {column.first, std::nullopt};
    return column;
  }

  bool isKnown(const Row &row) const {
    return llvm::all_of(llvm::enumerate(found.quotients), [&](auto quotient) {
      return quotient.value() ||
             !row[found.quantities.size() + quotient.index()];
    });
  }

  /// One that needs a later one stays unknown.
  void findQuotients() {
    presburger::DivisionRepr divisions = cstr.getLocalReprs();
    found.quotients.resize(divisions.getNumDivs());
    for (auto [i, quotient] : llvm::enumerate(found.quotients)) {
      std::optional<Row> dividend = narrow(divisions.getDividend(i)),
                         divisor = narrow(divisions.getDenom(i));
      if (divisions.hasRepr(i) && dividend && divisor && isKnown(*dividend))
        quotient = {*dividend, divisor->front()};
    }
  }

  void add(const std::optional<Row> &row, unsigned subject,
           ArrayRef<int64_t> signs) {
    if (!row || !(*row)[subject] || !isKnown(*row))
      return;
    for (int64_t sign : signs)
      found.rows.push_back(llvm::map_to_vector(
          *row, [&](int64_t number) { return sign * number; }));
  }

  Operation *op;
  Constraints found;
};

/// Builds the rows of some constraints, and words them.
class RowBuilder {
public:
  RowBuilder(const Constraints &constraints, const Standalone &side,
             const IRMapping &mapping, ImplicitLocOpBuilder &builder)
      : constraints(constraints), side(side), mapping(mapping),
        builder(builder) {}

  /// The lesser of the row and zero, which is zero if the constraint holds.
  Value shortfall(const Row &row) {
    SmallVector<Value> operands;
    AffineExpr sum = sumOf(row, operands);
    return affine::AffineMinOp::create(
        builder,
        AffineMap::get(operands.size(), 0,
                       {sum, builder.getAffineConstantExpr(0)},
                       builder.getContext()),
        operands);
  }

  /// Such as "its result >= %arg0 + 1".
  std::string describe(const Row &row) const {
    return describeTerms(row, 1) + " >= " + describeTerms(row, -1);
  }

private:
  /// Each quotient is an op of its own, so that the simplifier of affine
  /// expressions, which has faults, sees only linear ones.
  Value valueOf(size_t column) {
    SmallVector<Value> operands;
    if (column >= constraints.quantities.size()) {
      const Constraints::Quotient &quotient = quotientAt(column);
      AffineExpr sum = sumOf(quotient.dividend, operands);
      return affine::AffineApplyOp::create(
          builder,
          AffineMap::get(operands.size(), 0, sum.floorDiv(quotient.divisor)),
          operands);
    }
    auto [value, dimension] = constraints.quantities[column];
    value = mapping.lookup(value);
    return dimension ? createDim(builder, value, *dimension) : value;
  }

  AffineExpr sumOf(const Row &row, SmallVectorImpl<Value> &operands) {
    AffineExpr sum = builder.getAffineConstantExpr(row.back());
    for (auto [column, factor] : llvm::enumerate(llvm::drop_end(row))) {
      if (!factor)
        continue;
      sum = sum + builder.getAffineDimExpr(operands.size()) * factor;
      operands.push_back(valueOf(column));
    }
    return sum;
  }

  const Constraints::Quotient &quotientAt(size_t column) const {
    return *constraints.quotients[column - constraints.quantities.size()];
  }

  std::string nameOf(size_t column) const {
    if (column >= constraints.quantities.size()) {
      auto &[dividend, divisor] = quotientAt(column);
      std::string taken = describeTerms(dividend, -1);
      return "((" + describeTerms(dividend, 1) +
             (taken == "0" ? "" : " - (" + taken + ")") + ") floordiv " +
             std::to_string(divisor) + ")";
    }
    auto [value, dimension] = constraints.quantities[column];
    std::string name = side.nameOf(mapping.lookup(value));
    return dimension ? "dim(" + name + ", " + std::to_string(*dimension) + ")"
                     : name;
  }

  /// The terms that have this sign, without it.
  std::string describeTerms(const Row &row, int64_t sign) const {
    SmallVector<std::string> terms;
    for (auto [column, factor] : llvm::enumerate(row)) {
      std::string number = std::to_string(sign * factor);
      if (sign * factor > 0)
        terms.push_back(column + 1 == row.size() ? number
                        : factor == sign ? nameOf(column)
                                         : number + " * " + nameOf(column));
    }
    return terms.empty() ? "0" : llvm::join(terms, " + ");
  }

  const Constraints &constraints;
  const Standalone &side;
  const IRMapping &mapping;
  ImplicitLocOpBuilder &builder;
};

} // namespace

/// The constraints are on unbounded integers. With these flags an overflow is
/// poison, which meets any claim.
static void assumeNoOverflow(Operation *root) {
  root->walk([](Operation *op) {
    llvm::TypeSwitch<Operation *>(op)
        .Case<arith::AddIOp, arith::SubIOp, arith::MulIOp>([](auto wrapping) {
          wrapping.setOverflowFlags(wrapping.getOverflowFlags() |
                                    arith::IntegerOverflowFlags::nsw);
        });
  });
}

static SmallVector<Quantity> quantitiesOf(Operation *op) {
  SmallVector<Value> values(op->getResults());
  for (Region &region : op->getRegions())
    if (!region.empty() && isa<ValueBoundsOpInterface>(op))
      llvm::append_range(values, region.getArguments());
  SmallVector<Quantity> quantities;
  for (Value value : values) {
    if (value.getType().isIndex())
      quantities.emplace_back(value, std::nullopt);
    if (!isa<RankedTensorType, MemRefType>(value.getType()))
      continue;
    auto type = cast<ShapedType>(value.getType());
    for (int64_t dimension : llvm::seq(type.getRank()))
      if (type.isDynamicDim(dimension))
        quantities.emplace_back(value, dimension);
  }
  return quantities;
}

void boundClaims(Operation *op, const Standalone &alone, ClaimJudge &judge) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return;
  for (Quantity subject : quantitiesOf(alone.op)) {
    Constraints constraints;
    judge.ask([&] { constraints = Collector(alone.op).collect(subject); });
    for (const Row &row : constraints.rows) {
      std::string statement;
      auto build = [&](bool isTrusted) {
        IRMapping mapping;
        Standalone side = alone.clone(mapping);
        assumeNoOverflow(side.op);
        ImplicitLocOpBuilder builder =
            side.whereKnown(mapping.lookup(subject.first));
        RowBuilder rows(constraints, side, mapping, builder);
        statement = rows.describe(row);
        Value zero = compat::create<arith::ConstantIndexOp>(
            builder, builder.getLoc(), 0);
        side.observe(builder, isTrusted ? zero : rows.shortfall(row), zero,
                     isTrusted);
        return side;
      };
      Standalone before = build(false), after = build(true);
      if (!judge.judge({statement, std::move(before), std::move(after),
                        "func.func(affine-simplify-min-max)"}))
        return;
    }
  }
}

} // namespace foldfuzz
