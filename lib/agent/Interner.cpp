#include "lib/agent/Interner.h"

#include "lib/support/IR.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace foldfuzz::agent {

/// Stand-ins are opaque types and attributes of the one dialect that is always
/// loaded, and that has none of its own.
constexpr StringLiteral standInDialect = "builtin";

static std::optional<StringRef> standsFor(Type type) {
  auto opaque = dyn_cast_if_present<OpaqueType>(type);
  if (opaque && opaque.getDialectNamespace() == standInDialect)
    return opaque.getTypeData();
  return std::nullopt;
}

static std::optional<StringRef> standsFor(Attribute attribute) {
  auto opaque = dyn_cast<OpaqueAttr>(attribute);
  if (opaque && opaque.getDialectNamespace() == standInDialect)
    return opaque.getAttrData();
  return std::nullopt;
}

/// A stand-in has it in its type, with the ref that keeps it apart from others
/// of the same text.
StringRef untypedKindOf(Attribute attribute) {
  if (standsFor(attribute))
    return standsFor(cast<OpaqueAttr>(attribute).getType())
        .value_or("")
        .split(' ')
        .first;
  return isa<TypedAttr, TypeAttr>(attribute)
             ? ""
             : attribute.getAbstractAttribute().getName();
}

static bool isDistinct(StringRef text) { return text.contains("distinct["); }

bool hasStandIn(Operation *op) {
  auto hasOne = [](TypeRange types) {
    return llvm::any_of(types, [](Type type) { return standsFor(type); });
  };
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (hasOne(block.getArgumentTypes()))
        return true;
  return hasOne(op->getResultTypes()) ||
         llvm::any_of(op->getAttrDictionary(), [](NamedAttribute named) {
           return standsFor(named.getValue());
         });
}

Interner::Ref Interner::add(const void *value, Form form, StringRef text,
                            StringRef kind) {
  std::vector<Entry> &own = entries[size_t(side)];
  own.push_back({.form = form, .value = value});
  definitions.add(form, text, kind);
  return refs[value] = 2 * own.size() + size_t(side);
}

Interner::Ref Interner::refOf(Type type) {
  if (Ref known = refs.lookup(type.getAsOpaquePointer()); known || !type)
    return known;
  // Rules build such types, which no parser takes.
  if (auto shaped = dyn_cast<ShapedType>(type);
      isa<RankedTensorType, MemRefType>(type) &&
      llvm::any_of(shaped.getShape(), [](int64_t size) {
        return size < 0 && !ShapedType::isDynamic(size);
      })) {
    Writer out;
    out.add(
        refOf(Type(shaped.clone(SmallVector<int64_t>(shaped.getRank(), 1)))));
    for (int64_t size : shaped.getShape())
      out.add(size);
    return add(type.getAsOpaquePointer(), Form::ResizedType, out.bytes);
  }
  std::optional<StringRef> original = standsFor(type);
  return add(type.getAsOpaquePointer(), Form::Type,
             original ? original->str() : textOf(type));
}

Interner::Ref Interner::refOf(Attribute attribute) {
  const void *value = attribute.getAsOpaquePointer();
  if (Ref known = refs.lookup(value); known || !attribute)
    return known;
  if (auto string = dyn_cast<StringAttr>(attribute);
      string && isa<NoneType>(string.getType()))
    return add(value, Form::String, string.getValue());
  // Its text has only a name for the data.
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attribute))
    if (auto handle = resource.getRawHandle(); auto *blob = handle.getBlob())
      return add(
          value, Form::Resource,
          Writer()
              .add(refOf(Type(resource.getType())), handle.getKey(),
                   StringRef(blob->getData().data(), blob->getData().size()),
                   blob->getDataAlignment())
              .bytes);
  std::optional<StringRef> original = standsFor(attribute);
  return add(value, Form::Attribute,
             original ? original->str() : textOf(attribute),
             untypedKindOf(attribute));
}

void Interner::define(StringRef bytes) {
  for (Reader in(bytes); !in.empty();) {
    Entry &entry = entries[1 - size_t(side)].emplace_back();
    entry.form = in.number<Form>();
    entry.text = in.text();
    entry.kind = in.text();
  }
}

Interner::Entry *Interner::entryOf(Ref ref) {
  std::vector<Entry> &table = entries[ref % 2];
  return ref / 2 - 1 < table.size() ? &table[ref / 2 - 1] : nullptr;
}

const void *Interner::parse(const Entry &entry) {
  if (entry.form == Form::String)
    return StringAttr::get(&context, entry.text).getAsOpaquePointer();
  if (entry.form == Form::ResizedType) {
    Reader in(entry.text);
    auto model = dyn_cast_if_present<ShapedType>(type(in.number()));
    SmallVector<int64_t> sizes;
    while (!in.empty())
      sizes.push_back(in.number<int64_t>());
    return model ? model.clone(sizes).getAsOpaquePointer() : nullptr;
  }
  if (entry.form == Form::Resource) {
    Reader in(entry.text);
    auto shape = dyn_cast_if_present<ShapedType>(type(in.number()));
    StringRef key = in.text(), data = in.text();
    if (!shape)
      return nullptr;
    return DenseResourceElementsAttr::get(
               shape, key,
               HeapAsmResourceBlob::allocateAndCopyWithAlign(
                   ArrayRef(data.data(), data.size()), in.number()))
        .getAsOpaquePointer();
  }
  // Parsed apart, two uses of one distinct attribute would become two.
  if (isDistinct(entry.text))
    return nullptr;
  if (entry.form == Form::Type)
    return parseType(entry.text, &context).getAsOpaquePointer();
  return parseAttribute(entry.text, &context).getAsOpaquePointer();
}

const void *Interner::resolve(Ref ref, bool isType) {
  Entry *entry = entryOf(ref);
  if (!entry || isType != (entry->form <= Form::ResizedType))
    return nullptr;
  if (!entry->value) {
    auto dialect = [&] { return StringAttr::get(&context, standInDialect); };
    entry->value = parse(*entry);
    if (entry->value)
      entry->text = {};
    else if (isType)
      entry->value =
          OpaqueType::get(dialect(), entry->text).getAsOpaquePointer();
    else
      entry->value =
          OpaqueAttr::get(dialect(), entry->text,
                          OpaqueType::get(dialect(), entry->kind + ' ' +
                                                         std::to_string(ref)))
              .getAsOpaquePointer();
    refs.try_emplace(entry->value, ref);
  }
  if (!entry->text.empty())
    unread = isDistinct(entry->text) ? distinctAttribute.str() : entry->text;
  return entry->value;
}

Type Interner::type(Ref ref) {
  return Type::getFromOpaquePointer(resolve(ref, /*isType=*/true));
}

Attribute Interner::attribute(Ref ref) {
  return Attribute::getFromOpaquePointer(resolve(ref, /*isType=*/false));
}

StringAttr Interner::string(Ref ref) {
  auto string = dyn_cast_if_present<StringAttr>(attribute(ref));
  return string ? string : StringAttr::get(&context);
}

OperationName Interner::opName(Ref ref) {
  Entry *entry = entryOf(ref);
  if (entry && entry->op)
    return *entry->op;
  StringRef text = string(ref);
  context.getOrLoadDialect(text.split('.').first);
  OperationName name(text, &context);
  if (entry)
    entry->op = name;
  return name;
}

Operation *Interner::create(const OperationState &state) {
  // While a pass runs, the context's settings may not change.
  if (state.name.isRegistered())
    return Operation::create(state);
  bool wasAllowed = context.allowsUnregisteredDialects();
  context.allowUnregisteredDialects();
  Operation *op = Operation::create(state);
  context.allowUnregisteredDialects(wasAllowed);
  return op;
}

OwningOpRef<Operation *> Interner::blankOp(OperationName name) {
  return create(OperationState(UnknownLoc::get(&context), name));
}

DictionaryAttr Interner::defaultsOf(OperationName name) {
  DictionaryAttr &known = defaults[name];
  if (!known)
    known = dyn_cast_if_present<DictionaryAttr>(
        blankOp(name).get()->getPropertiesAsAttribute());
  if (!known)
    known = DictionaryAttr::get(&context);
  return known;
}

} // namespace foldfuzz::agent
