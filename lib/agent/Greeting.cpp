#include "lib/agent/Greeting.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

#include <link.h>

namespace foldfuzz::agent {

std::string encodeRule(const Rule &rule) {
  return Writer()
      .add(rule.sort, rule.name, rule.op, rule.key, rule.debugName,
           rule.servesSeveralOps, rule.absorbedByHelper, rule.dialect)
      .bytes;
}

Rule decodeRule(StringRef bytes, MLIRContext &context) {
  Reader in(bytes);
  auto sort = in.number<Rule::Sort>();
  StringRef name = in.text(), op = in.text(), key = in.text();
  Rule rule = makeRule(sort, name.str(), op, key.str());
  rule.debugName = in.text();
  rule.servesSeveralOps = in.number<bool>();
  rule.absorbedByHelper = StringAttr::get(&context, in.text());
  rule.dialect = StringAttr::get(&context, in.text());
  return rule;
}

static int addObject(dl_phdr_info *info, size_t, void *objects) {
  std::string file = *info->dlpi_name
                         ? info->dlpi_name
                         : llvm::sys::fs::getMainExecutable("", nullptr);
  for (const auto &segment : ArrayRef(info->dlpi_phdr, info->dlpi_phnum))
    if (uint64_t start = info->dlpi_addr + segment.p_vaddr;
        segment.p_type == PT_LOAD)
      static_cast<std::vector<Greeting::Object> *>(objects)->push_back(
          {file, info->dlpi_addr, start, start + segment.p_memsz});
  return 0;
}

Greeting Greeting::of(MLIRContext &context, ArrayRef<const Rule *> patterns) {
  Greeting greeting{LLVM_VERSION_STRING};
#ifndef NDEBUG
  greeting.hasAssertions = true;
#endif
  for (RegisteredOperationName op : context.getRegisteredOperations())
    greeting.ops.insert(op.getStringRef());
  for (const Rule *rule : patterns)
    greeting.patterns.push_back(encodeRule(*rule));
  dl_iterate_phdr(addObject, &greeting.objects);
  return greeting;
}

std::string Greeting::encode() const {
  Writer out;
  out.add(version, hasAssertions, ops.size());
  for (StringRef op : ops.keys())
    out.add(op);
  out.add(patterns.size());
  for (const std::string &pattern : patterns)
    out.add(pattern);
  for (const Object &object : objects)
    out.add(object.file, object.bias, object.start, object.end);
  return out.bytes;
}

Greeting Greeting::decode(StringRef bytes) {
  Reader in(bytes);
  Greeting greeting{in.text().str(), in.number<bool>()};
  for (size_t count = in.count(); count; --count)
    greeting.ops.insert(in.text());
  for (size_t count = in.count(); count; --count)
    greeting.patterns.emplace_back(in.text());
  while (!in.empty())
    greeting.objects.push_back(
        {in.text().str(), in.number(), in.number(), in.number()});
  return greeting;
}

} // namespace foldfuzz::agent
