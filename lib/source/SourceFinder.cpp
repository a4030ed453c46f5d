#include "lib/source/SourceFinder.h"

#include "lib/source/Symbols.h"
#include "lib/tracing/RuleSet.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"

#include <map>

namespace foldfuzz {

namespace {

/// A function's name, in parts. All are empty for any other symbol.
struct FunctionName {
  std::string scope, base, parameters;

  explicit FunctionName(StringRef symbol) {
    llvm::ItaniumPartialDemangler demangler;
    std::string mangled = symbol.str();
    if (demangler.partialDemangle(mangled.c_str()) || !demangler.isFunction())
      return;
    auto take = [](char *text) {
      std::unique_ptr<char, decltype(&free)> owner(text, free);
      return std::string(text ? text : "");
    };
    scope = take(demangler.getFunctionDeclContextName(nullptr, nullptr));
    base = take(demangler.getFunctionBaseName(nullptr, nullptr));
    parameters = take(demangler.getFunctionParameters(nullptr, nullptr));
  }
};

/// The function that is sought, and what tells it from its namesakes.
struct Query {
  /// Its class, or else only that class's last name. With neither, the class is
  /// that of `op`.
  std::string scope, shortScope;
  StringRef base;
  /// The op's name, and its class if that is known.
  StringRef op;
  std::string opClass;
  /// The pass's name without dashes, which is often that of its file.
  std::string passFile;

  /// Whether `text` has the class of the op. That of `affine.min` is
  /// `affine::AffineMinOp`, and that of `index.divs` is `index::DivSOp`.
  bool namesOp(StringRef text) const {
    if (!opClass.empty())
      return text.contains(opClass);
    auto [dialect, name] = op.split('.');
    std::string rest = name.str() + "op";
    llvm::erase_if(rest, [](char c) { return !llvm::isAlnum(c); });
    return text.contains_insensitive((dialect + "::" + rest).str()) ||
           text.contains_insensitive((dialect + "::" + dialect + rest).str());
  }

  /// 0 if `symbol` is not it, and otherwise more the surer that is.
  unsigned fit(const Symbol &symbol) const {
    FunctionName name(symbol.name);
    if (name.base != base ||
        (!scope.empty()        ? name.scope != scope
         : !shortScope.empty() ? shortPatternName(name.scope) != shortScope
                               : !namesOp(name.scope)))
      return 0;
    // A last name alone may be that of another project's pattern.
    return !scope.empty() + 2 * namesOp(name.scope + name.parameters) +
           symbol.file.contains_insensitive(op.split('.').first) +
           llvm::sys::path::stem(symbol.file).equals_insensitive(passFile) *
               !passFile.empty();
  }

  /// What the mangled name must hold.
  std::string part() const {
    std::string last = scope.empty() ? shortScope : shortPatternName(scope);
    if (last.empty() || last == "mlir")
      last = base;
    return std::to_string(last.size()) + last;
  }

  /// Nothing if two of different files fit equally well.
  std::optional<Symbol> bestOf(ArrayRef<Symbol> symbols) const {
    std::optional<Symbol> best;
    unsigned bestFit = 0;
    for (const Symbol &symbol : symbols) {
      unsigned each = fit(symbol);
      if (each > bestFit)
        std::tie(best, bestFit) = std::tie(symbol, each);
      else if (each == bestFit && best && best->file != symbol.file &&
               (best->name != symbol.name ||
                symbol.name.contains("_GLOBAL__N_")))
        best.reset();
    }
    return best;
  }
};

} // namespace

static std::string readable(std::string name) {
  constexpr StringLiteral noise = "(anonymous namespace)::";
  for (size_t at = name.find(noise); at != std::string::npos;
       at = name.find(noise, at))
    name.erase(at, noise.size());
  return name;
}

class SourceFinder::Search {
public:
  std::optional<RuleSource> find(const Finding &finding,
                                 const RuleAddress &address) {
    StringRef rule = finding.pattern.empty() ? finding.rule : finding.pattern;
    bool isOfPass = finding.target.mode == Mode::Pipeline;
    if (rule == "driver")
      return method({.scope = "mlir", .base = "applyPatternsGreedily"}, {});
    if (isOfPass && finding.pattern.empty())
      return ofPass(finding);
    if (!isOfPass && !finding.target.isStepwise())
      return std::nullopt;

    Query ofOp{.op = finding.op, .opClass = opClassAt(address.op)};
    ofOp.scope = ofOp.opClass;
    if (isFold(rule)) {
      ofOp.base = "fold";
      return method(ofOp, address.op);
    }
    if (std::optional<RuleSource> source = ofPattern(rule, ofOp, address))
      return source;
    if (isOfPass && !finding.isOfCanonicalization())
      return ofPass(finding);
    // All that a stripped file tells of a private function is who added it.
    ofOp.base = "getCanonicalizationPatterns";
    return rule.starts_with("pattern#") ? method(ofOp, address.op)
                                        : std::nullopt;
  }

private:
  SymbolFile &fileOf(const CodeAddress &address) {
    return files.try_emplace(address.object, address.object).first->second;
  }

  std::string demangledAt(const CodeAddress &address) {
    std::optional<Symbol> symbol = fileOf(address).at(address.offset);
    return symbol ? llvm::demangle(symbol->name) : "";
  }

  std::string opClassAt(const CodeAddress &typeID) {
    std::string variable = demangledAt(typeID);
    return StringRef(variable)
        .split("TypeIDResolver<")
        .second.split(',')
        .first.str();
  }

  std::string classOf(const RuleAddress &address) {
    std::string table = address.type.empty()
                            ? demangledAt(address.table)
                            : llvm::demangle("_ZTV" + address.type);
    return StringRef(table).split("vtable for ").second.str();
  }

  /// `symbol` is one of the file that `place` is in, unless it has no address.
  RuleSource describe(const std::string &function, const Symbol &symbol,
                      const CodeAddress &place) {
    RuleSource source{readable(function), symbol.file.str()};
    if (symbol.address == 0)
      return source;
    SymbolFile &file = fileOf(place);
    if (auto [path, line] = file.definitionAt(symbol.address); line != 0)
      return {source.function, path, line};
    std::vector<Symbol> archived = archivedSymbols(symbol.name);
    source.file = archived.empty() ? file.fileOf(symbol) : archived[0].file;
    if (source.file.empty())
      source.file = llvm::sys::path::filename(place.object);
    return source;
  }

  RuleSource describe(const Symbol &symbol, const CodeAddress &place) {
    FunctionName name(symbol.name);
    return describe(name.scope + (name.scope.empty() ? "" : "::") + name.base,
                    symbol, place);
  }

  /// `near` is a place in the file that should have it.
  std::optional<RuleSource> method(const Query &query,
                                   const CodeAddress &near) {
    SymbolFile &file = fileOf(near);
    std::optional<Symbol> found = query.bestOf(archivedSymbols(query.part()));
    if (!found || file.hasDebugInfo())
      if (auto own = query.bestOf(file.containing(query.part()));
          own && (!found || file.definitionAt(own->address).second != 0))
        found = own;
    return found ? std::optional(describe(*found, near)) : std::nullopt;
  }

  /// The method, or the class itself if it inherits that.
  std::optional<RuleSource> ofClass(const Query &query,
                                    const RuleAddress &address) {
    if (std::optional<RuleSource> source = method(query, address.table))
      return source;
    if (query.scope.empty())
      return std::nullopt;
    for (const Symbol &symbol : archivedSymbols(query.part()))
      if (llvm::demangle(symbol.name) == "vtable for " + query.scope)
        return describe(query.scope, symbol, {});
    Symbol table = fileOf(address.table)
                       .at(address.table.offset)
                       .value_or(Symbol{.address = address.table.offset});
    return describe(query.scope, table, address.table);
  }

  std::optional<RuleSource> ofPattern(StringRef name, Query query,
                                      const RuleAddress &address) {
    query.base = "matchAndRewrite";
    query.scope = classOf(address);
    if (StringRef(query.scope).ends_with("::FnPattern")) {
      const CodeAddress &code = address.function;
      std::optional<Symbol> symbol = fileOf(code).at(code.offset);
      return symbol ? std::optional(describe(*symbol, code)) : std::nullopt;
    }
    query.shortScope = name;
    return ofClass(query, address);
  }

  std::optional<RuleSource> ofPass(const Finding &finding) {
    const PassInfo *info = PassInfo::lookup(finding.rule);
    OpPassManager passes;
    if (!finding.target.opt.empty() || !info ||
        failed(info->addToPipeline(passes, "",
                                   [](const Twine &) { return failure(); })) ||
        passes.empty())
      return std::nullopt;
    RuleAddress address = addressOf(codeOf(*passes.begin()));
    Query query{.scope = classOf(address),
                .base = "runOnOperation",
                .passFile = finding.rule};
    llvm::erase(query.passFile, '-');
    return query.scope.empty() ? std::nullopt : ofClass(query, address);
  }

  std::map<std::string, SymbolFile> files;
};

SourceFinder::SourceFinder() : search(std::make_unique<Search>()) {}
SourceFinder::~SourceFinder() = default;

std::optional<RuleSource> SourceFinder::find(const Finding &finding,
                                             const RuleAddress &address) {
  auto [entry, isNew] = known.try_emplace(
      llvm::join_items(' ', finding.rule, finding.pattern, finding.op,
                       finding.target.opt, std::to_string(address.table.offset),
                       std::to_string(address.function.offset)));
  if (isNew)
    entry->second = search->find(finding, address);
  return entry->second;
}

} // namespace foldfuzz
