// An opt program sets up a context and its patterns for each part of a split
// file, which costs ten times what a small program does. So several inputs go
// into one part, as nested modules. One that fails takes its group along, so
// only those are grouped whose every word the program has been seen to read.
#include "lib/pipeline/OptProgram.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

constexpr size_t groupSize = 12;

/// A hash of each word, together with the op that its line is about.
static std::vector<uint64_t> wordsOf(StringRef text) {
  auto isPart = [](char c) {
    return llvm::isAlnum(c) || StringRef("_.%@^#-").contains(c);
  };
  std::vector<uint64_t> words;
  for (StringRef line : llvm::split(text, '\n')) {
    uint64_t op = 0;
    while (!(line = line.drop_until(isPart)).empty()) {
      StringRef word = line.take_while(isPart);
      line = line.drop_front(word.size());
      if (!llvm::isAlpha(word.front()))
        continue;
      // Element types count once, whatever the op and the shape.
      bool isType = word.find_if(llvm::isDigit) != StringRef::npos && op;
      uint64_t hash =
          llvm::xxh3_64bits(isType ? word.substr(word.rfind('x') + 1) : word);
      words.push_back(isType ? hash : hash + 3 * op);
      op = op ? op : hash;
    }
  }
  return words;
}

/// Whether all that `text` defines outside its module are maps and sets.
static bool canNest(StringRef text) {
  return !text.contains("{-#") &&
         llvm::all_of(llvm::split(text, '\n'), [](StringRef line) {
           return line.starts_with("#map") || line.starts_with("#set") ||
                  (!line.starts_with("#") && !line.starts_with("!"));
         });
}

static std::string joinGroup(ArrayRef<std::string> inputs,
                             ArrayRef<size_t> members) {
  std::string aliases, modules;
  for (size_t index : members) {
    // Each input gets names of its own for its maps and sets.
    std::string text;
    StringRef separator;
    for (StringRef part : llvm::split(inputs[index], '#')) {
      text += std::exchange(separator, "#");
      if (!text.empty() && (part.starts_with("map") || part.starts_with("set")))
        text += "of" + std::to_string(index) + "_";
      text += part;
    }
    modules += "module {\n";
    for (StringRef line : llvm::split(text, '\n'))
      (line.starts_with("#") ? aliases : modules).append(line).push_back('\n');
    modules += "}\n";
  }
  return aliases + "module {\n" + modules + "}\n";
}

/// The nested modules of `output`, each with the aliases. There are none if it
/// is invalid, since it is then in the generic form.
static std::vector<std::string> splitGroup(StringRef output) {
  std::string aliases;
  std::vector<std::string> modules;
  for (StringRef line : llvm::split(output, '\n')) {
    if (line.starts_with("  module "))
      modules.push_back(aliases);
    if (line.starts_with("#") || line.starts_with("!"))
      aliases.append(line).push_back('\n');
    else if (line.consume_front("  ") && !modules.empty())
      modules.back().append(line).push_back('\n');
  }
  return output.contains("{-#") ? std::vector<std::string>() : modules;
}

static void runGroups(const OptProgram &program, ArrayRef<std::string> inputs,
                      Compilation task,
                      const std::unordered_set<uint64_t> &knownWords,
                      std::vector<ToolRun> &runs) {
  std::vector<SmallVector<size_t>> groups;
  for (auto [index, input] : llvm::enumerate(inputs)) {
    if (!canNest(input) || !llvm::all_of(wordsOf(input), [&](uint64_t word) {
          return knownWords.contains(word);
        }))
      continue;
    if (groups.empty() || groups.back().size() == groupSize)
      groups.emplace_back();
    groups.back().push_back(index);
  }
  std::vector<std::string> texts;
  for (ArrayRef<size_t> members : groups)
    texts.push_back(joinGroup(inputs, members));
  std::string nested = ("builtin.module(" + task.pipeline + ")").str();
  task.pipeline = nested;
  for (auto [members, run] : llvm::zip(groups, program.run(texts, task))) {
    std::vector<std::string> outputs = splitGroup(run.output);
    if (run.succeeded() && outputs.size() == members.size())
      for (auto [index, output] : llvm::zip(members, outputs))
        runs[index] = {ToolRun::End::Succeeded, std::move(output)};
  }
}

std::vector<ToolRun> runGrouped(const OptProgram &program,
                                ArrayRef<std::string> inputs,
                                const Compilation &task,
                                std::unordered_set<uint64_t> &knownWords) {
  std::vector<ToolRun> runs(inputs.size());
  // Deaths are expected there, and each would cost a group.
  if (inputs.size() > 1 && !task.untilDeath && !task.printGeneric &&
      task.pipeline.starts_with("builtin.module("))
    runGroups(program, inputs, task, knownWords, runs);

  SmallVector<size_t> left;
  std::vector<std::string> texts;
  for (auto [index, input] : llvm::enumerate(inputs)) {
    if (runs[index].succeeded())
      continue;
    left.push_back(index);
    texts.push_back(input);
  }
  std::vector<ToolRun> alone = program.run(texts, task);
  for (auto [index, run] : llvm::zip(left, alone)) {
    if (run.succeeded())
      for (uint64_t word : wordsOf(inputs[index]))
        knownWords.insert(word);
    runs[index] = std::move(run);
  }
  runs.resize(runs.size() - (left.size() - alone.size()));
  return runs;
}

} // namespace foldfuzz
