// Changes what the ops of one name do when they are asked to fold.
//
// Dialect conversion, the greedy driver and `createOrFold` all call an op's
// folder, and no action or listener hears of that. But every call goes through
// a virtual function of the op's model, so the model can be given a copy of its
// virtual table with that entry changed. The layout is that of the Itanium C++
// ABI, which all Linux targets follow.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/OperationSupport.h"

#include <cstring>
#include <vector>

namespace foldfuzz {

using OpModel = OperationName::Impl;

/// A copy of the virtual table of one model.
class ModelTable {
public:
  /// The model uses the copy from now on. `owner` is anything of the caller's.
  explicit ModelTable(OperationName name, void *owner = nullptr)
      : model(name.getAsOpaquePointer()), original(entriesOf(model)),
        table{this, owner} {
    table.insert(table.end(), original - header,
                 original + entryOf(&LongerModel::pastTheEnd));
    entriesOf(model) = table.data() + ours + header;
  }
  ModelTable(const ModelTable &) = delete;
  ModelTable &operator=(const ModelTable &) = delete;

  /// The table that `model` was given.
  static const ModelTable &of(OpModel *model) {
    return *static_cast<ModelTable *>(*(entriesOf(model) - header - ours));
  }
  void *owner() const { return table[1]; }

  template <typename Class, typename Result, typename... Arguments>
  void replace(Result (Class::*member)(Arguments...),
               Result (*function)(OpModel *, Arguments...)) {
    entriesOf(model)[entryOf(member)] = reinterpret_cast<void *>(function);
  }
  template <typename Class, typename Result, typename... Arguments>
  auto originalOf(Result (Class::*member)(Arguments...)) const {
    return reinterpret_cast<Result (*)(OpModel *, Arguments...)>(
        original[entryOf(member)]);
  }
  /// Gives the model its own table back.
  void restore() { entriesOf(model) = original; }

private:
  struct LongerModel : OpModel {
    /// Its entry is the first one past those of a model.
    virtual void pastTheEnd() = 0;
  };
  /// Before the first entry come two words of ours, and then the offset of the
  /// object and its type.
  static constexpr size_t ours = 2, header = 2;

  static void **&entriesOf(void *model) {
    return *static_cast<void ***>(model);
  }
  /// A pointer to a virtual member starts with its offset in the table, and
  /// some targets mark it in the lowest bit.
  template <typename Member>
  static size_t entryOf(Member member) {
    size_t offset = 0;
    std::memcpy(&offset, &member, sizeof(offset));
    return offset / sizeof(void *);
  }

  void *model;
  void **original;
  std::vector<void *> table;
};

} // namespace foldfuzz
