#include "generators/core/Pool.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

void Pool::withdraw(ValueFilter gone) {
  llvm::erase_if(arguments, gone);
  for (Value &value : scoped)
    if (value && gone(value))
      value = {};
}

Value Pool::pick(Random &random, ValueFilter fits) const {
  Value latest;
  for (ArrayRef<Value> values : {ArrayRef(scoped), ArrayRef(arguments)}) {
    for (Value value : llvm::reverse(values)) {
      if (!value || !fits(value))
        continue;
      if (random.chance(value.use_empty() ? 80 : 45))
        return value;
      if (!latest)
        latest = value;
    }
  }
  return latest;
}

} // namespace foldfuzz
