// The receiving half of Mirror. Mirror.cpp has the layout of the words.
#include "lib/agent/Mirror.h"

#include "mlir/IR/Diagnostics.h"

namespace foldfuzz::agent {

namespace {

/// As with Reader, what is missing reads as zero.
struct WordReader {
  uint32_t next() {
    if (rest.empty())
      return 0;
    return std::exchange(rest, rest.drop_front()).front();
  }
  /// A list of items that have `width` words each.
  ArrayRef<uint32_t> list(size_t width = 1) {
    size_t size = next();
    size = std::min(size, rest.size() / width) * width;
    return std::exchange(rest, rest.drop_front(size)).take_front(size);
  }

  ArrayRef<uint32_t> rest;
};

struct OpWords {
  explicit OpWords(ArrayRef<uint32_t> words) {
    WordReader in{words};
    name = in.next();
    results = in.list();
    regions.resize(std::min<size_t>(in.next(), words.size()));
    for (ArrayRef<uint32_t> &blocks : regions)
      blocks = in.list();
    successors = in.list();
    operands = in.list(2);
    properties = in.list(3);
    attributes = in.rest;
  }

  uint32_t name;
  SmallVector<ArrayRef<uint32_t>, 2> regions;
  ArrayRef<uint32_t> results, successors, operands, properties, attributes;
};

} // namespace

class Mirror::Applier {
public:
  Applier(Mirror &mirror, RewriterBase::Listener *listener)
      : mirror(mirror), interner(mirror.interner), nodes(mirror.nodes),
        listener(listener ? *listener : nobody),
        nowhere(UnknownLoc::get(&interner.context)) {
    pending.addArgument(typeOf(0), nowhere);
  }

  void run(StringRef change) {
    SmallVector<Id> erased, changed;
    for (Reader in(change); !in.empty();) {
      Id id = in.number();
      Words words(in.count());
      for (uint32_t &word : words)
        word = in.number();
      // Each new id has words of its own in the change.
      if (id == 0 || id > nodes.size() + change.size())
        continue;
      nodes.resize(std::max<size_t>(nodes.size(), id + 1));
      (words.empty() ? erased : changed).push_back(id);
      nodes[id].words = std::move(words);
    }
    detach(erased);
    for (Id id : changed)
      define(id);
    for (Id id : changed)
      link(id);
    if (!mirror.root)
      mirror.root = dyn_cast_if_present<ModuleOp>(mirror.op(1));
    destroy(erased);
    for (Id id : changed)
      if (Block *block = nodes[id].block)
        dropExtraArguments(block, nodes[id].words);
    for (Operation *op : inserted)
      listener.notifyOperationInserted(op, {});
    for (Operation *op : modified)
      listener.notifyOperationModified(op);
  }

private:
  /// What they hold that lives on is moved out of them later.
  void detach(ArrayRef<Id> erased) {
    for (Id id : erased)
      if (Block *block = nodes[id].block; block && block->getParent())
        listener.notifyBlockErased(block);
    for (Id id : erased)
      if (nodes[id].op)
        listener.notifyOperationErased(nodes[id].op);
    for (Id id : erased) {
      if (Block *block = nodes[id].block; block && block->getParent())
        block->getParent()->getBlocks().remove(block);
      if (nodes[id].op)
        nodes[id].op->remove();
    }
  }

  void destroy(ArrayRef<Id> erased) {
    for (Id id : erased)
      if (nodes[id].op)
        nodes[id].op->dropAllReferences();
    for (Id id : erased) {
      Node node = std::exchange(nodes[id], {});
      if (node.op) {
        mirror.ids.erase(node.op);
        node.op->dropAllUses();
        node.op->destroy();
      } else if (node.block) {
        mirror.ids.erase(node.block);
        node.block->dropAllDefinedValueUses();
        delete node.block;
      }
    }
  }

  /// Makes the op or block if it is new, and gives it its values.
  void define(Id id) {
    Node &node = nodes[id];
    WordReader in{node.words};
    bool isNew = !node.op && !node.block;
    if (in.next() == 0 && !node.op) {
      if (isNew)
        mirror.ids[node.block = new Block] = id;
      defineArguments(node.block, in.list());
    } else if (!node.block) {
      OpWords words(node.words);
      if (isNew)
        mirror.ids[node.op = create(words)] = id;
      node.shape = shapeOf(node.op);
      for (auto [result, ref] : llvm::zip(node.op->getResults(), words.results))
        result.setType(typeOf(ref));
      setAttributes(node.op, words, isNew);
      if (!isNew)
        modified.push_back(node.op);
    }
    if (isNew)
      mirror.alive.push_back(id);
  }

  Type typeOf(Interner::Ref ref) {
    Type type = interner.type(ref);
    return type ? type : NoneType::get(&interner.context);
  }

  Operation *create(const OpWords &words) {
    OperationState state(nowhere, interner.opName(words.name));
    for (Interner::Ref ref : words.results)
      state.types.push_back(typeOf(ref));
    state.operands.resize(words.operands.size() / 2, pending.getArgument(0));
    state.successors.resize(words.successors.size(), &pending);
    for (size_t i = 0; i < words.regions.size(); ++i)
      state.addRegion();
    return Operation::create(state);
  }

  void defineArguments(Block *block, ArrayRef<uint32_t> types) {
    bool differs = block->getNumArguments() != types.size();
    for (auto [index, ref] : llvm::enumerate(types)) {
      Type type = typeOf(ref);
      if (index == block->getNumArguments())
        block->addArgument(type, nowhere);
      differs |= block->getArgument(index).getType() != type;
      block->getArgument(index).setType(type);
    }
    if (differs && block->getParent() && block->getParentOp())
      modified.push_back(block->getParentOp());
  }

  static void dropExtraArguments(Block *block, ArrayRef<uint32_t> words) {
    size_t wanted = WordReader{words.drop_front()}.list().size();
    for (BlockArgument extra : block->getArguments().drop_front(wanted))
      extra.dropAllUses();
    if (size_t extra = block->getNumArguments() - wanted)
      block->eraseArguments(wanted, extra);
  }

  void setAttributes(Operation *op, const OpWords &words, bool isNew) {
    NamedAttrList properties, others;
    Attribute whole;
    for (auto rest = words.attributes; rest.size() >= 2; rest = rest.slice(2))
      if (Attribute value = interner.attribute(rest[1]);
          value && !interner.string(rest[0]).empty())
        others.set(interner.string(rest[0]), value);
    for (auto rest = words.properties; !rest.empty(); rest = rest.slice(3))
      if (Attribute value = interner.attribute(rest[1]);
          value && !interner.string(rest[0]).empty())
        properties.set(interner.string(rest[0]), value);
      else
        whole = value;

    bool hasStorage = bool(op->getPropertiesStorage()), isSet = true;
    if (hasStorage && !isNew)
      op->copyProperties(
          interner.blankOp(op->getName()).get()->getPropertiesStorage());
    if (hasStorage && (whole || !properties.empty()))
      isSet = succeeded(op->setPropertiesFromAttribute(
          whole ? whole : properties.getDictionary(op->getContext()),
          [&] { return emitRemark(nowhere); }));
    if (!isSet)
      interner.unread =
          "the properties of " + op->getName().getStringRef().str();

    bool isLossy = !isSet;
    for (auto rest = words.properties; !rest.empty(); rest = rest.slice(3)) {
      StringAttr name = interner.string(rest[0]);
      Attribute value = properties.get(name);
      bool isKnown =
          llvm::is_contained(op->getName().getAttributeNames(), name);
      if (!value || (isSet && hasStorage && (isKnown || hasProperty(op, name))))
        continue;
      bool isDefault = rest[2];
      if (isKnown || (!isDefault && interner.side == Side::Foldfuzz)) {
        others.set(name, value);
        isLossy |= !isKnown;
      }
    }
    if (isLossy)
      others.set(unknownPropertyMark, UnitAttr::get(op->getContext()));
    DictionaryAttr dictionary = others.getDictionary(op->getContext());
    // That would store a value of the wrong kind as null.
    if (isSet)
      op->setAttrs(dictionary);
    else
      op->setDiscardableAttrs(dictionary);
  }

  static bool hasProperty(Operation *op, StringAttr name) {
    auto all =
        dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
    return all && all.contains(name);
  }

  Block *blockOf(Id id) {
    return id < nodes.size() ? nodes[id].block : nullptr;
  }

  /// What has been erased, but is still used, lies in no region and is leaked.
  Value valueOf(Id owner, unsigned index) {
    if (Operation *op = mirror.op(owner); op && index < op->getNumResults())
      return op->getResult(index);
    if (Block *block = blockOf(owner);
        block && index < block->getNumArguments())
      return block->getArgument(index);
    return owner ? (new Block)->addArgument(typeOf(0), nowhere) : Value();
  }

  /// Moves `wanted` into `list`, in this order, and as few of them as it can.
  /// What else is there is wanted elsewhere.
  template <typename List, typename Item>
  static void
  arrange(List &list, ArrayRef<Item *> wanted,
          function_ref<void(Item *, typename List::iterator)> move) {
    llvm::SmallPtrSet<Item *, 32> stays(wanted.begin(), wanted.end());
    auto cursor = list.begin();
    for (Item *item : wanted) {
      while (cursor != list.end() && !stays.contains(&*cursor))
        ++cursor;
      if (cursor != list.end() && &*cursor == item)
        ++cursor;
      else
        move(item, cursor);
    }
  }

  void link(Id id) {
    if (Block *block = nodes[id].block)
      linkBlock(block, nodes[id].words);
    else if (Operation *op = nodes[id].op)
      linkOp(op, OpWords(nodes[id].words));
  }

  void linkBlock(Block *block, ArrayRef<uint32_t> words) {
    WordReader in{words.drop_front()};
    (void)in.list();
    SmallVector<Operation *, 32> ops;
    for (Id inner : in.rest)
      if (Operation *op = mirror.op(inner))
        ops.push_back(op);
    arrange<Block::OpListType, Operation>(
        block->getOperations(), ops, [&](Operation *op, Block::iterator place) {
          op->remove();
          block->getOperations().insert(place, op);
          inserted.push_back(op);
        });
  }

  void linkOp(Operation *op, const OpWords &words) {
    for (auto [region, ids] : llvm::zip(op->getRegions(), words.regions)) {
      SmallVector<Block *> blocks;
      for (Id id : ids)
        if (Block *block = blockOf(id))
          blocks.push_back(block);
      arrange<Region::BlockListType, Block>(
          region.getBlocks(), blocks,
          [&](Block *block, Region::iterator place) {
            if (Region *previous = block->getParent())
              previous->getBlocks().remove(block);
            region.getBlocks().insert(place, block);
            inserted.push_back(op);
          });
    }
    for (auto [use, id] : llvm::zip(op->getBlockOperands(), words.successors))
      point(use, blockOf(id) || !id ? blockOf(id) : new Block);
    if (size_t count = words.operands.size() / 2; count != op->getNumOperands())
      op->setOperands(SmallVector<Value>(count, pending.getArgument(0)));
    for (auto [index, use] : llvm::enumerate(op->getOpOperands()))
      point(use,
            valueOf(words.operands[2 * index], words.operands[2 * index + 1]));
  }

  static void point(auto &use, auto target) {
    if (!target)
      use.drop();
    else if (use.get() != target)
      use.set(target);
  }

  Mirror &mirror;
  Interner &interner;
  std::vector<Node> &nodes;
  RewriterBase::Listener nobody, &listener;
  Location nowhere;
  /// What a new op uses until it is linked.
  Block pending;
  SmallVector<Operation *> inserted, modified;
};

void Mirror::apply(StringRef change, RewriterBase::Listener *listener) {
  Applier(*this, listener).run(change);
}

} // namespace foldfuzz::agent
