// Converts structs to and from JSON by one list of their fields:
//
//   void mapFields(auto &fields) {
//     fields.required("name", name);
//     fields.optional("note", note, /*isWritten=*/!note.empty());
//   }
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace foldfuzz {

namespace json = llvm::json;

/// A JSON string of any bytes. Those that are not UTF-8 are replaced.
inline json::Value jsonText(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

/// Text or bytecode that must come back from JSON whole.
struct Bytes : std::string {
  Bytes(StringRef bytes = "") : std::string(bytes) {}
};

inline json::Value toJSON(const Bytes &bytes) {
  if (json::isUTF8(bytes))
    return std::string(bytes);
  return json::Array{llvm::toHex(bytes)};
}

inline bool fromJSON(const json::Value &value, Bytes &bytes, json::Path path) {
  const json::Array *hex = value.getAsArray();
  if (!hex || hex->empty())
    return json::fromJSON(value, bytes, path);
  return llvm::tryGetFromHex(hex->front().getAsString().value_or("?"), bytes);
}

/// An enum that has `namesOf` is written by name, and any other by number.
template <typename Enum>
constexpr std::nullptr_t namesOf = nullptr;
template <typename Enum>
concept NamedEnum = requires { namesOf<Enum>[0]; };

template <NamedEnum Enum>
StringRef nameOf(Enum value) {
  return namesOf<Enum>[static_cast<unsigned>(value)];
}

template <typename Enum>
  requires std::is_enum_v<Enum>
json::Value toJSON(Enum value) {
  if constexpr (NamedEnum<Enum>)
    return nameOf(value);
  return static_cast<int>(value);
}

template <typename Enum>
  requires std::is_enum_v<Enum>
bool fromJSON(const json::Value &value, Enum &out, json::Path path) {
  std::optional<int64_t> number = value.getAsInteger();
  if constexpr (NamedEnum<Enum>) {
    number.reset();
    for (auto [index, name] : llvm::enumerate(namesOf<Enum>))
      if (value.getAsString() == name)
        number = index;
  }
  if (!number)
    path.report("not one of the known values");
  out = static_cast<Enum>(number.value_or(0));
  return number.has_value();
}

struct FieldWriter {
  template <typename T>
  void required(StringRef name, const T &value) {
    object[name.str()] = write(value);
  }
  /// One that may be missing when it is read.
  template <typename T>
  void optional(StringRef name, const T &value, bool isWritten = true) {
    if (isWritten)
      required(name, value);
  }
  /// One that is never read.
  void derived(StringRef name, const auto &value) { required(name, value); }
  /// What must hold of the fields above, once they are read.
  void check(bool, StringLiteral /*complaint*/) {}
  /// Fields without names, for messages between our own processes.
  void unnamed(const auto &...values) {
    (required(std::to_string(object.size()), values), ...);
  }

  template <typename T>
  static json::Value write(const T &value) {
    if constexpr (std::is_same_v<T, std::string>) {
      return jsonText(value);
    } else if constexpr (requires { typename T::mapped_type; }) {
      FieldWriter entries;
      for (const auto &[key, entry] : value)
        entries.required(key, entry);
      return std::move(entries.object);
    } else {
      return value;
    }
  }

  json::Object object;
};

struct FieldReader {
  void required(StringRef name, auto &value) { read(name, value, true); }
  void optional(StringRef name, auto &value, bool = true) {
    read(name, value, false);
  }
  void derived(StringRef, const auto &) {}
  void check(bool holds, StringLiteral complaint) {
    if (succeeded && !holds)
      path.report(complaint);
    succeeded &= holds;
  }
  void unnamed(auto &...values) {
    (required(std::to_string(numUnnamed++), values), ...);
  }

  void read(StringRef name, auto &value, bool isRequired) {
    const json::Value *field = object.get(name);
    if (succeeded && !field && isRequired)
      path.field(name).report("missing value");
    succeeded = succeeded && (field ? fromJSON(*field, value, path.field(name))
                                    : !isRequired);
  }

  const json::Object &object;
  json::Path path;
  bool succeeded = true;
  unsigned numUnnamed = 0;
};

template <typename T>
concept HasFields =
    requires(T value, FieldWriter out) { value.mapFields(out); };

template <HasFields T>
json::Value toJSON(const T &value) {
  FieldWriter out;
  const_cast<T &>(value).mapFields(out);
  return std::move(out.object);
}

template <HasFields T>
bool fromJSON(const json::Value &value, T &out, json::Path path) {
  if (!json::ObjectMapper(value, path))
    return false;
  FieldReader in{*value.getAsObject(), path};
  out.mapFields(in);
  return in.succeeded;
}

/// A message for another process of ours.
std::string encode(const auto &message) {
  std::string text;
  llvm::raw_string_ostream(text) << toJSON(message);
  return text;
}

/// Nothing if it is garbled, as it may be by a process with a corrupted heap.
template <typename T>
std::optional<T> decode(StringRef text) {
  return llvm::expectedToOptional(json::parse<T>(text));
}

} // namespace foldfuzz
