// The sending half. The words of a block are its argument types and its ops.
// Those of an op are its name, result types, blocks by region, successors,
// operands, properties and other attributes. Each list starts with its length.
#include "lib/agent/Mirror.h"

namespace foldfuzz::agent {

llvm::hash_code Mirror::shapeOf(Operation *op) {
  return llvm::hash_combine(op->getName().getAsOpaquePointer(),
                            op->getNumResults(), op->getNumRegions(),
                            op->getNumSuccessors());
}

Mirror::Id Mirror::add(Operation *op, Block *block) {
  nodes.push_back({op, block, {}, op ? shapeOf(op) : llvm::hash_code(0)});
  return ids[op ? static_cast<void *>(op) : block] = nodes.size() - 1;
}

void Mirror::enumerate(Operation *op) {
  Id id = idOf(op);
  if (nodes[id].op != op || nodes[id].shape != shapeOf(op))
    id = add(op, nullptr);
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      Id inner = idOf(&block);
      if (nodes[inner].block != &block)
        inner = add(nullptr, &block);
      for (Operation &nested : block)
        enumerate(&nested);
      nodes[alive.emplace_back(inner)].seenAt = clock;
    }
  }
  nodes[alive.emplace_back(id)].seenAt = clock;
}

Mirror::Id Mirror::aliveId(const void *opOrBlock) const {
  Id id = idOf(opOrBlock);
  return id && nodes[id].seenAt == clock ? id : erasedValue;
}

void Mirror::describeAttributes(Node &node, Words &words) {
  Operation *op = node.op;
  if (op->getPropertiesStorage())
    if (llvm::hash_code hash = op->hashProperties();
        std::exchange(node.propertiesHash, hash) != hash)
      node.properties = op->getPropertiesAsAttribute();
  // Each has a name, a value, and whether that is the default.
  if (auto all = dyn_cast_if_present<DictionaryAttr>(node.properties)) {
    DictionaryAttr defaults = interner.defaultsOf(op->getName());
    words.push_back(all.size());
    for (NamedAttribute named : all)
      words.append({interner.refOf(named.getName()),
                    interner.refOf(named.getValue()),
                    defaults.get(named.getName()) == named.getValue()});
  } else if (node.properties) {
    words.append({1, 0, interner.refOf(node.properties), 0});
  } else {
    words.push_back(0);
  }
  for (NamedAttribute named : op->getRawDictionaryAttrs())
    if (named.getName() != unknownPropertyMark)
      words.append(
          {interner.refOf(named.getName()), interner.refOf(named.getValue())});
}

void Mirror::describe(Node &node, Words &words) {
  auto addTypes = [&](ValueRange values) {
    words.push_back(values.size());
    for (Value value : values)
      words.push_back(interner.refOf(value.getType()));
  };
  words.clear();
  if (node.block) {
    words.push_back(0);
    addTypes(node.block->getArguments());
    for (Operation &op : *node.block)
      words.push_back(idOf(&op));
    return;
  }
  Operation *op = node.op;
  words.push_back(interner.refOf(op->getName().getIdentifier()));
  addTypes(op->getResults());
  words.push_back(op->getNumRegions());
  for (Region &region : op->getRegions()) {
    words.push_back(region.getBlocks().size());
    for (Block &block : region)
      words.push_back(idOf(&block));
  }
  words.push_back(op->getNumSuccessors());
  for (Block *successor : op->getSuccessors())
    words.push_back(successor ? aliveId(successor) : 0);
  words.push_back(op->getNumOperands());
  for (Value operand : op->getOperands()) {
    if (auto argument = dyn_cast_if_present<BlockArgument>(operand))
      words.append({aliveId(argument.getOwner()), argument.getArgNumber()});
    else if (auto result = dyn_cast_if_present<OpResult>(operand))
      words.append({aliveId(result.getOwner()), result.getResultNumber()});
    else
      words.append({0, 0});
  }
  describeAttributes(node, words);
}

bool Mirror::isUpToDate(Operation *op) {
  Node &node = nodes[idOf(op)];
  if (node.op != op)
    return false;
  Words words;
  describe(node, words);
  return words == node.words;
}

std::string Mirror::takeChange() {
  ++clock;
  std::vector<Id> earlier = std::exchange(alive, {});
  alive.reserve(earlier.size() + 8);
  enumerate(root);

  // An id is followed by its words, or by none if it has been erased.
  Writer out;
  for (Id id : earlier) {
    Node &node = nodes[id];
    if (node.seenAt == clock)
      continue;
    if (const void *address =
            node.op ? static_cast<void *>(node.op) : node.block;
        idOf(address) == id)
      ids.erase(address);
    node = {};
    out.add(id, 0);
  }
  Words words;
  for (Id id : alive) {
    Node &node = nodes[id];
    describe(node, words);
    if (words == node.words)
      continue;
    node.words = words;
    out.add(id, words.size());
    for (uint32_t word : words)
      out.add(word);
  }
  return std::move(out.bytes);
}

} // namespace foldfuzz::agent
