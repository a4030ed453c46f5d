#include "fuzzers/campaign/ChooseDialects.h"

#include "fuzzers/campaign/ReadExamples.h"
#include "generators/UserRecipes.h"
#include "generators/core/Recipe.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace foldfuzz {

static std::set<std::string> buildableDialects(MLIRContext &context,
                                               const Shipped &shipped,
                                               const Examples &examples) {
  std::set<std::string> names;
  for (StringRef name : Generator::dialects(context))
    names.emplace(name);
  for (const auto &[name, file] : shipped.examples)
    names.emplace(name);
  for (StringRef name : llvm::make_first_range(examples.dialects()))
    names.emplace(name);
  return names;
}

static void readShipped(MLIRContext &context, ArrayRef<std::string> files,
                        GeneratorOptions &options) {
  readShippedExamples(context, files, *options.examples);
  for (Attribute encoding : options.examples->encodings())
    if (!llvm::is_contained(options.encodings, encoding))
      options.encodings.push_back(encoding);
}

Error chooseDialects(MLIRContext &context, const Shipped &shipped,
                     GeneratorOptions &options) {
  if (!options.examples)
    options.examples = std::make_shared<Examples>();
  std::set<std::string> known =
      buildableDialects(context, shipped, *options.examples);
  std::vector<std::string> &names = options.dialects;
  // Its own few rules matter less than its encodings on the ops of others.
  options.favoursEncodings = llvm::is_contained(names, "sparse_tensor");
  if (options.favoursEncodings && names.size() == 1)
    llvm::append_values(names, "arith", "bufferization", "linalg", "scf",
                        "shape", "tensor", "vector");
  if (std::erase(names, "all"))
    llvm::append_range(names, known);
  for (const std::string &name : names) {
    if (!known.contains(name))
      return makeError("--dialects: there is no generator for '" + name +
                       "'; choose from " + llvm::join(known, ", ") +
                       ", or give examples of it with --corpus");
    context.getOrLoadDialect(name);
  }
  readShipped(context, shipped.examplesOf(names), options);
  return tryUserRecipes(context);
}

std::vector<std::string> addDialects(MLIRContext &context,
                                     const Shipped &shipped,
                                     ArrayRef<std::string> wanted,
                                     GeneratorOptions &options) {
  std::vector<std::string> &chosen =
      options.dialects.empty() ? options.optedIn : options.dialects;
  std::vector<std::string> added;
  for (const std::string &name : wanted) {
    bool isOptIn = shipped.examples.contains(name) ||
                   llvm::any_of(allRecipes(), [&](const DialectRecipes &each) {
                     return each.isOptIn && each.name == name;
                   });
    if (isOptIn && !llvm::is_contained(chosen, name)) {
      chosen.push_back(name);
      added.push_back(name);
    }
  }
  std::vector<std::string> files = shipped.examplesOf(added);
  readShipped(context, files, options);
  return files;
}

} // namespace foldfuzz
