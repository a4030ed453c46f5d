// Small additions to LLVM's JSON library.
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

/// Any bytes, such as a program in bytecode, for `bytesOf` to give back whole.
inline json::Value jsonBytes(StringRef bytes) { return llvm::toHex(bytes); }
inline std::string bytesOf(StringRef encoded) { return llvm::fromHex(encoded); }

/// A JSON object of a map. LLVM's own conversion does not compile.
template <typename Map>
json::Object jsonObject(const Map &map) {
  json::Object object;
  for (const auto &[key, value] : map)
    object[key] = value;
  return object;
}

/// Reads the enumerator, up to `last`, whose `nameOf` is the field `key`.
template <typename Enum>
bool mapEnum(const json::Value &object, StringLiteral key, Enum &out, Enum last,
             json::Path path) {
  const json::Object *fields = object.getAsObject();
  auto name = fields ? fields->getString(key) : std::nullopt;
  for (unsigned i = 0; name && i <= static_cast<unsigned>(last); ++i) {
    if (nameOf(static_cast<Enum>(i)) == *name) {
      out = static_cast<Enum>(i);
      return true;
    }
  }
  path.field(key).report("not one of the known values");
  return false;
}

} // namespace foldfuzz
