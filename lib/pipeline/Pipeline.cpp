#include "lib/pipeline/Pipeline.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

constexpr unsigned deepestNesting = 100;

SmallVector<StringRef> Pass::options() const {
  SmallVector<StringRef> words;
  llvm::SplitString(StringRef(pipeline).split('{').second.rsplit('}').first,
                    words);
  return words;
}

std::string Pass::without(StringRef option) const {
  return std::string(pipeline).erase(option.data() - pipeline.data(),
                                     option.size());
}

bool Pass::has(StringRef option) const {
  return llvm::any_of(options(), [&](StringRef word) {
    auto [key, value] = word.split('=');
    return key == option && value.lower() != "false" && value != "0";
  });
}

/// Takes "{...}" off the front of `rest`. Braces nest, except within quotes.
static Expected<StringRef> takeOptions(StringRef &rest) {
  int depth = 0;
  char quote = 0;
  for (auto [at, c] : llvm::enumerate(rest)) {
    if (quote || c == '"' || c == '\'') {
      if (!quote || c == quote)
        quote = quote ? '\0' : c;
      continue;
    }
    depth += (c == '{') - (c == '}');
    if (depth == 0)
      return std::exchange(rest, rest.drop_front(at + 1)).take_front(at + 1);
  }
  return makeError("a '{' is not closed");
}

/// Reads passes up to a ')' or the end. `anchors` holds the ops around them.
static Error parseList(StringRef &rest, SmallVector<StringRef> anchors,
                       Pipeline &pipeline) {
  if (anchors.size() > deepestNesting)
    return makeError("it is nested too deeply");
  if (rest.ltrim().starts_with(")"))
    return Error::success();
  do {
    StringRef name = rest.take_front(rest.find_first_of(",(){}"));
    rest = rest.drop_front(name.size());
    name = name.trim();
    if (name.empty())
      return makeError("a pass has no name");
    if (rest.consume_front("(")) {
      SmallVector<StringRef> deeper = anchors;
      deeper.push_back(name);
      pipeline.anchors.push_back(name.str());
      TRY(parseList(rest, deeper, pipeline));
      rest = rest.ltrim();
      if (!rest.consume_front(")"))
        return makeError("the '(' after " + name + " is not closed");
    } else {
      StringRef options =
          TRY(rest.starts_with("{") ? takeOptions(rest)
                                    : Expected<StringRef>(StringRef()));
      std::string alone = (name + options).str();
      for (StringRef anchor : llvm::reverse(anchors))
        alone = (anchor + "(" + alone + ")").str();
      pipeline.passes.push_back({name.str(), alone});
    }
    rest = rest.ltrim();
  } while (!anchors.empty() && rest.consume_front(","));
  return Error::success();
}

Expected<Pipeline> Pipeline::parse(StringRef text) {
  text = text.trim();
  StringRef anchor = text.split('(').first.rtrim();
  bool isAnchored =
      anchor != text && (anchor == "builtin.module" || anchor == "any");
  Pipeline pipeline{isAnchored ? text.str()
                               : ("builtin.module(" + text + ")").str()};
  StringRef rest = pipeline.text;
  TRY(parseList(rest, {}, pipeline));
  if (!rest.empty())
    return makeError("unexpected '" + rest.take_front(1) + "'");
  if (pipeline.passes.empty())
    return makeError("it names no pass");
  return pipeline;
}

bool Pipeline::onlyCanonicalizes() const {
  return llvm::all_of(
      passes, [](const Pass &pass) { return pass.name == "canonicalize"; });
}

} // namespace foldfuzz
