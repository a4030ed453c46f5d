#include "lib/agent/Greeting.h"

#include "llvm/Config/llvm-config.h"

#include <bit>

namespace foldfuzz::agent {

void writeCode(Writer &out, const RuleCode &code) {
  for (const void *pointer : {code.table, code.function, code.op})
    out.add(std::bit_cast<uintptr_t>(pointer));
}

RuleCode readCode(Reader &in) {
  RuleCode code;
  for (const void **pointer : {&code.table, &code.function, &code.op})
    *pointer = std::bit_cast<const void *>(in.number<uintptr_t>());
  return code;
}

std::string encodeRule(const Rule &rule) {
  Writer out;
  out.add(rule.sort, rule.name, rule.op, rule.key, rule.debugName,
          rule.servesSeveralOps, rule.absorbedByHelper, rule.dialect);
  writeCode(out, rule.code);
  return out.bytes;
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
  rule.code = readCode(in);
  return rule;
}

Greeting Greeting::of(MLIRContext &context, ArrayRef<const Rule *> patterns) {
  Greeting greeting{LLVM_VERSION_STRING};
  for (RegisteredOperationName op : context.getRegisteredOperations())
    greeting.ops.insert(op.getStringRef());
  for (const Rule *rule : patterns)
    greeting.patterns.push_back(encodeRule(*rule));
  return greeting;
}

std::string Greeting::encode() const {
  Writer out;
  out.add(version, ops.size());
  for (StringRef op : ops.keys())
    out.add(op);
  out.add(patterns.size());
  for (const std::string &pattern : patterns)
    out.add(pattern);
  return out.bytes;
}

Greeting Greeting::decode(StringRef bytes) {
  Reader in(bytes);
  Greeting greeting{in.text().str()};
  for (size_t count = in.count(); count; --count)
    greeting.ops.insert(in.text());
  for (size_t count = in.count(); count; --count)
    greeting.patterns.emplace_back(in.text());
  return greeting;
}

} // namespace foldfuzz::agent
