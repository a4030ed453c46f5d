#include "oracles/refinement/numbering/Run.h"

#include "oracles/refinement/numbering/Indices.h"
#include "oracles/refinement/numbering/World.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IntegerSet.h"

namespace foldfuzz::refinement::numbering {
namespace {

using End = Trace::End;
using Kind = Instruction::Kind;
using Nature = Instruction::Nature;

/// Of elements and risks, which keeps a run to about 100 MB.
constexpr size_t mostHeld = 2'000'000;

/// Starts a hash that no other sort of thing has.
enum Tag : uint64_t { ArgumentTag = 1, TripTag, LoadTag, StoreTag, LiveTag };

/// Nothing if a size is negative, or there are too many elements.
std::optional<Buffer> bufferOf(ArrayRef<int64_t> sizes) {
  Buffer buffer;
  for (int64_t size : sizes) {
    if (size < 0 || !isSmall(size) || !isSmall(buffer.numElements * size))
      return std::nullopt;
    buffer.numElements *= size;
    buffer.sizes.push_back(size);
  }
  return buffer;
}

/// Each `try...` returns false if it knows too little, and has done nothing.
class Run {
public:
  Run(const Code &code, bool summarizes, int64_t &fuel)
      : slots(code.numSlots), summarizes(summarizes), fuel(fuel) {}

  Trace call(const Body &body, ArrayRef<Argument> arguments) {
    fuel -= int64_t(slots.size());
    for (auto [position, argument] : llvm::enumerate(arguments)) {
      Number &slot = slots[body.firstArgument + position];
      slot = argument.value ? Number::of(*argument.value)
                            : Number{mix(ArgumentTag, position)};
      if (auto buffer =
              argument.sizes ? bufferOf(*argument.sizes) : std::nullopt) {
        buffer->name = slot.hash();
        buffer->isShared = true;
        buffer->overlap = argument.overlap;
        slot = world.add(std::move(*buffer));
      }
    }
    run(body);
    trace.behaviour = world.note(hashOf(0, body.yielded));
    return std::move(trace);
  }

private:
  bool isLive() const { return trace.end == End::Returns; }
  void giveUp() { trace.end = End::Unknown; }
  /// It is only sure to happen if the run is sure to get here.
  void undefined() {
    if (isLive())
      trace.end = depth || numHalts ? End::Unknown : End::Undefined;
  }
  /// What may end the run must not come to stand after what is undefined.
  void risk(uint64_t hash) { trace.risks.insert(mix(hash, numHalts)); }

  uint64_t hashOf(uint64_t hash, ArrayRef<Slot> some) {
    for (Slot slot : some)
      hash = mix(hash, world.expose(slots[slot]));
    return hash;
  }

  bool areKnown(ArrayRef<Slot> some, Integers &values) const {
    for (Slot slot : some) {
      if (!slots[slot].isKnown())
        return false;
      values.push_back(slots[slot].value());
    }
    return true;
  }

  bool apply(ArrayRef<AffineExpr> expressions, unsigned numDims,
             ArrayRef<Slot> operands, Integers &results) const {
    Integers inputs;
    if (!areKnown(operands, inputs))
      return false;
    for (AffineExpr expression : expressions) {
      std::optional<int64_t> value = evaluate(expression, inputs, numDims);
      if (!value)
        return false;
      results.push_back(*value);
    }
    return true;
  }

  /// A null map is the identity.
  bool apply(AffineMap map, ArrayRef<Slot> operands, Integers &results) const {
    return map ? apply(map.getResults(), map.getNumDims(), operands, results)
               : areKnown(operands, results);
  }

  std::optional<int64_t> extremum(AffineMap map, ArrayRef<Slot> operands,
                                  bool isGreatest) const {
    Integers values;
    if (!apply(map, operands, values) || values.empty())
      return std::nullopt;
    return isGreatest ? *llvm::max_element(values) : *llvm::min_element(values);
  }

  bool give(const Instruction &op, std::optional<int64_t> value) {
    if (!value || !isSmall(*value))
      return false;
    slots[op.firstResult] = Number::of(*value);
    return true;
  }

  void run(const Body &body) {
    fuel -= int64_t(body.instructions.size()) + 1;
    if (fuel < 0 || world.size() + trace.risks.size() > mostHeld)
      giveUp();
    for (const Instruction &op : body.instructions)
      if (isLive() && !tryExactly(op))
        number(op);
  }

  bool tryExactly(const Instruction &op) {
    Integers x;
    switch (op.kind) {
    case Kind::Other:
      return false;
    case Kind::Constant:
      return give(op, op.constant);
    case Kind::Arithmetic: {
      auto result =
          areKnown(op.operands, x) ? op.compute(x[0], x[1]) : std::nullopt;
      return result &&
             (!op.needsNaturals || std::min({x[0], x[1], *result}) >= 0) &&
             give(op, result);
    }
    case Kind::Compare:
      return areKnown(op.operands, x) &&
             give(op, arith::applyCmpPredicate(
                          cast<arith::CmpIOp>(op.op).getPredicate(),
                          APInt(64, x[0], true), APInt(64, x[1], true)));
    case Kind::Select:
      if (!areKnown(op.operands[0], x))
        return false;
      slots[op.firstResult] = slots[op.operands[x[0] ? 1 : 2]];
      return true;
    case Kind::Least:
    case Kind::Greatest:
      return give(op, extremum(op.map, op.operands, op.kind == Kind::Greatest));
    case Kind::Delinearize:
      return areKnown(op.operands, x) && tryDelinearize(op, x);
    case Kind::Linearize: {
      auto sum = cast<affine::AffineLinearizeIndexOp>(op.op);
      size_t count = sum.getMultiIndex().size();
      return areKnown(op.operands, x) &&
             give(op, linearize(ArrayRef(x).take_front(count),
                                mixed(sum.getStaticBasis(),
                                      ArrayRef(x).drop_front(count))));
    }
    case Kind::Dim: {
      Buffer *buffer = bufferIn(op.operands[0]);
      return buffer && areKnown(op.operands[1], x) &&
             size_t(x[0]) < buffer->sizes.size() &&
             give(op, buffer->sizes[x[0]]);
    }
    case Kind::Allocate:
      return tryAllocate(op);
    case Kind::Free:
      return tryFree(bufferIn(op.operands[0]));
    case Kind::Load:
    case Kind::Store:
      access(op);
      return true;
    case Kind::Transfer:
      if (!tryTransfer(op))
        giveUp();
      return true;
    case Kind::AffineFor:
      return tryAffineFor(op);
    case Kind::For:
      return areKnown(ArrayRef(op.operands).take_front(3), x) &&
             tryLoop(op, x[0], x[1], x[2]);
    case Kind::AffineIf:
      return tryAffineIf(op);
    case Kind::If:
      return areKnown(op.operands, x) && branch(op, x[0]);
    }
    llvm_unreachable("not a kind of instruction");
  }

  bool tryDelinearize(const Instruction &op, ArrayRef<int64_t> operands) {
    auto split = cast<affine::AffineDelinearizeIndexOp>(op.op);
    std::optional<Integers> indices = delinearize(
        operands[0], mixed(split.getStaticBasis(), operands.drop_front()),
        op.numResults);
    if (indices)
      llvm::transform(*indices, slots.begin() + op.firstResult, Number::of);
    return indices.has_value();
  }

  /// Takes `op` for an uninterpreted function, of the world too if it is an
  /// effect.
  void number(const Instruction &op) {
    uint64_t hash = hashOf(op.identity, op.operands);
    if (!op.regions.empty())
      hash = summarize(op, hash);
    if (op.nature == Nature::Partial)
      risk(hash);
    else if (op.nature != Nature::Total)
      hash = world.note(hash);
    numHalts += op.nature == Nature::Halting;
    numFrees += op.mayFree;
    // The next trip would come after it.
    if (op.mayFree && depth)
      giveUp();
    for (unsigned i = 0; i < op.numResults; ++i)
      slots[op.firstResult + i] = {mix(hash, i)};
  }

  /// Adds to `hash` what each region does on any arguments, in any world.
  uint64_t summarize(const Instruction &op, uint64_t hash) {
    for (Slot slot : op.captured)
      world.expose(slots[slot]);
    bool seesWorld = op.nature > Nature::Partial;
    DenseSet<uint64_t> risks = std::exchange(trace.risks, {});
    ++depth;
    for (auto [index, body] : llvm::enumerate(op.regions)) {
      uint64_t trip = mix(mix(TripTag, depth), index);
      for (unsigned i = 0; i < body.numArguments; ++i)
        slots[body.firstArgument + i] = {mix(trip, i)};
      uint64_t outer = seesWorld ? world.exchange(trip) : 0;
      DenseSet<uint64_t> earlier = std::exchange(trace.risks, {});
      run(body);
      // With its depth, since that tells its own arguments from those outside.
      hash = hashOf(mix(hash, trip), body.yielded);
      if (seesWorld)
        hash = mix(hash, world.exchange(outer));
      for (uint64_t inner : trace.risks)
        earlier.insert(mix(inner, trip));
      trace.risks = std::move(earlier);
    }
    --depth;
    // A risk is the same only in an op that takes the same trips.
    uint64_t place = seesWorld ? mix(hash, world.settle()) : hash;
    for (uint64_t inner : std::exchange(trace.risks, std::move(risks)))
      risk(mix(inner, place));
    return hash;
  }

  Buffer *bufferIn(Slot slot) {
    return slots[slot].isBuffer() ? &world[slots[slot]] : nullptr;
  }

  bool tryAllocate(const Instruction &op) {
    auto type = cast<MemRefType>(op.op->getResultTypes()[0]);
    Integers dynamic;
    if (!isDense(type) || !areKnown(op.operands, dynamic))
      return false;
    std::optional<Buffer> buffer = bufferOf(mixed(type.getShape(), dynamic));
    if (!buffer)
      return false;
    buffer->name = hashOf(op.identity, op.operands);
    buffer->isOnHeap = isa<memref::AllocOp>(op.op);
    slots[op.firstResult] = world.add(std::move(*buffer));
    return true;
  }

  bool tryFree(Buffer *buffer) {
    if (!buffer || buffer->isShared)
      return false;
    if (buffer->isFreed || !buffer->isOnHeap)
      undefined();
    world.free(*buffer);
    return true;
  }

  /// Nothing, having ended the run, if an access there is undefined.
  std::optional<int64_t> locate(const Buffer &buffer,
                                ArrayRef<int64_t> indices) {
    int64_t address = 0;
    bool isDefined = !buffer.isFreed;
    for (auto [index, size] : llvm::zip(indices, buffer.sizes)) {
      isDefined &= index >= 0 && index < size;
      address = isDefined ? address * size + index : 0;
    }
    if (buffer.isShared && numFrees)
      risk(mix(mix(LiveTag, buffer.name), numFrees));
    if (isDefined)
      return address;
    undefined();
    return std::nullopt;
  }

  void access(const Instruction &op) {
    bool writes = op.kind == Kind::Store;
    ArrayRef<Slot> subscripts = ArrayRef(op.operands).drop_front(writes + 1);
    Integers indices;
    bool isKnown = apply(op.map, subscripts, indices);
    if (Buffer *buffer = bufferIn(op.operands[writes]); buffer && isKnown) {
      std::optional<int64_t> address = locate(*buffer, indices);
      if (address && writes)
        world.store(*buffer, *address, slots[op.operands[0]]);
      else if (address)
        slots[op.firstResult] = world.load(*buffer, *address);
      return;
    }
    uint64_t hash = hashOf(writes ? StoreTag : LoadTag,
                           ArrayRef(op.operands).take_front(writes + 1));
    if (!isKnown)
      hash = hashOf(mix(hash, addressOf(op.map)), subscripts);
    for (size_t i = 0; isKnown && i < indices.size(); ++i)
      hash = mix(hash, indices[i]);
    if (writes) {
      world.note(hash);
      return;
    }
    hash = mix(hash, world.settle());
    risk(hash);
    slots[op.firstResult] = {hash};
  }

  /// A DMA that is awaited at once is a copy. Its stride is for the memory
  /// space of the lower number.
  bool tryTransfer(const Instruction &op) {
    auto dma = cast<affine::AffineDmaStartOp>(op.op);
    ArrayRef<Slot> rest = op.operands;
    SmallVector<std::pair<Buffer *, int64_t>, 3> places;
    for (AffineMap map : {dma.getSrcMap(), dma.getDstMap(), dma.getTagMap()}) {
      Buffer *buffer = bufferIn(rest.consume_front());
      Integers indices;
      if (!buffer ||
          !apply(map, rest.take_front(map.getNumInputs()), indices) ||
          indices.size() != buffer->sizes.size())
        return false;
      rest = rest.drop_front(map.getNumInputs());
      places.emplace_back(buffer, locate(*buffer, indices).value_or(0));
    }
    MemRefType from = dma.getSrcMemRefType(), to = dma.getDstMemRefType();
    auto isNumbered = [](Attribute space) {
      return !space || isa<IntegerAttr>(space);
    };
    Integers counts;
    if (!isLive() || !areKnown(rest, counts) ||
        *llvm::min_element(counts) <= 0 || places[2].first->isShared ||
        from.getElementType() != to.getElementType() ||
        !isNumbered(from.getMemorySpace()) ||
        !isNumbered(to.getMemorySpace()) ||
        dma.getSrcMemorySpace() == dma.getDstMemorySpace() ||
        world.size() + counts[0] > mostHeld)
      return false;
    fuel -= 2 * counts[0];
    if (fuel < 0)
      return false;
    for (int64_t i = 0; i < counts[0]; ++i) {
      int64_t strided =
          dma.isStrided() ? i / counts[2] * counts[1] + i % counts[2] : i;
      bool gathers = dma.isDestMemorySpaceFaster();
      int64_t source = places[0].second + (gathers ? strided : i),
              target = places[1].second + (gathers ? i : strided);
      if (source >= places[0].first->numElements ||
          target >= places[1].first->numElements)
        return false;
      world.store(*places[1].first, target,
                  world.load(*places[0].first, source));
    }
    return true;
  }

  /// Assigns all at once, since a trip may swap what it carries.
  void assign(Slot first, ArrayRef<Slot> values) {
    SmallVector<Number, 4> numbers;
    for (Slot slot : values)
      numbers.push_back(slots[slot]);
    llvm::copy(numbers, slots.begin() + first);
  }

  bool tryLoop(const Instruction &op, int64_t low, int64_t high, int64_t step) {
    if (summarizes || !isSmall(step))
      return false;
    if (step <= 0)
      undefined();
    const Body &body = op.regions.front();
    ArrayRef<Slot> carried = ArrayRef(op.operands).take_back(op.numResults);
    const int64_t fuelBefore = fuel;
    for (int64_t counter = low; counter < high && isLive(); counter += step) {
      assign(body.firstArgument + 1, carried);
      slots[body.firstArgument] = Number::of(counter);
      run(body);
      carried = body.yielded;
      // The first trip tells whether the others are worth starting.
      if (counter == low && isLive() &&
          (fuelBefore - fuel) * ((high - low - 1) / step) > fuel + fuel / 4)
        giveUp();
    }
    assign(op.firstResult, carried);
    return true;
  }

  bool tryAffineFor(const Instruction &op) {
    auto loop = cast<affine::AffineForOp>(op.op);
    AffineMap lower = loop.getLowerBoundMap(), upper = loop.getUpperBoundMap();
    ArrayRef<Slot> operands = op.operands;
    std::optional<int64_t> low = extremum(
                               lower, operands.take_front(lower.getNumInputs()),
                               true),
                           high = extremum(upper,
                                           operands.slice(lower.getNumInputs(),
                                                          upper.getNumInputs()),
                                           false);
    return low && high && tryLoop(op, *low, *high, loop.getStepAsInt());
  }

  bool branch(const Instruction &op, bool holds) {
    const Body &body = op.regions[holds ? 0 : 1];
    run(body);
    assign(op.firstResult, body.yielded);
    return true;
  }

  bool tryAffineIf(const Instruction &op) {
    IntegerSet set = cast<affine::AffineIfOp>(op.op).getIntegerSet();
    Integers values;
    if (!apply(set.getConstraints(), set.getNumDims(), op.operands, values))
      return false;
    bool holds = true;
    for (auto [value, isEquality] : llvm::zip(values, set.getEqFlags()))
      holds &= isEquality ? value == 0 : value >= 0;
    return branch(op, holds);
  }

  std::vector<Number> slots;
  World world;
  Trace trace;
  const bool summarizes;
  int64_t &fuel;
  /// How many arbitrary trips the run is in.
  unsigned depth = 0;
  uint64_t numHalts = 0, numFrees = 0;
};

} // namespace

bool isDense(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && memref.getLayout().isIdentity() &&
         !isa<BaseMemRefType>(memref.getElementType());
}

Trace run(const Code &code, ArrayRef<Argument> arguments, bool summarizes,
          int64_t &fuel) {
  return Run(code, summarizes, fuel).call(code.body, arguments);
}

} // namespace foldfuzz::refinement::numbering
