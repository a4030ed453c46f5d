// Numbers the types and attributes of one connection. Each crosses once, as
// text, which is the one form that all releases share.
#pragma once

#include "lib/agent/Protocol.h"

#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

#include <vector>

namespace foldfuzz::agent {

enum class Side : uint8_t { Foldfuzz, Agent };

class Interner {
public:
  /// It means the same on both sides. 0 is null.
  using Ref = uint32_t;

  Interner(MLIRContext &context, Side side) : context(context), side(side) {}

  Ref refOf(Type type);
  Ref refOf(Attribute attribute);

  /// What does not parse here becomes an opaque stand-in, and sets `unread`.
  Type type(Ref ref);
  Attribute attribute(Ref ref);
  /// Never null.
  StringAttr string(Ref ref);
  /// The op that a string names. Its dialect is loaded.
  OperationName opName(Ref ref);

  /// Takes the `definitions` of the other side.
  void define(StringRef bytes);
  /// An op of this name that has nothing but its default properties.
  OwningOpRef<Operation *> blankOp(OperationName name);
  /// Those properties. Never null.
  DictionaryAttr defaultsOf(OperationName name);

  MLIRContext &context;
  const Side side;
  /// What the other side needs for the refs that were made since this was last
  /// cleared.
  Writer definitions;
  /// The text of the last stand-in that was handed out.
  std::string unread;

private:
  enum class Form : uint8_t { Type, Attribute, String, Resource };
  struct Entry {
    Form form = Form::String;
    /// Until it is parsed, and for a stand-in.
    std::string text, kind;
    const void *value = nullptr;
    std::optional<OperationName> op;
  };

  Ref add(const void *value, Form form, StringRef text, StringRef kind = "");
  Entry *entryOf(Ref ref);
  const void *resolve(Ref ref, bool isType);
  const void *parse(const Entry &entry);

  /// For each side.
  std::array<std::vector<Entry>, 2> entries;
  DenseMap<const void *, Ref> refs;
  DenseMap<OperationName, DictionaryAttr> defaults;
};

/// The name of the class of `attribute`, or of what that stands in for. Empty
/// for one that has or is a type.
StringRef untypedKindOf(Attribute attribute);
/// Whether `op` has a type or an attribute that is only a stand-in.
bool hasStandIn(Operation *op);

} // namespace foldfuzz::agent
