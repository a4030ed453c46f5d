// Drops the arguments and results of functions, and shortens their names.
#include "lib/edit/Functions.h"
#include "lib/reduce/Reduction.h"

namespace foldfuzz {

void dropResults(ModuleOp module, Chooser &chooser) {
  module.walk([&](FunctionOpInterface function) {
    if (editableFunction(function))
      for (unsigned i = function.getNumResults(); i--;)
        if (chooser.take())
          dropResult(function, i);
  });
}

void dropArguments(ModuleOp module, Chooser &chooser) {
  module.walk([&](FunctionOpInterface function) {
    if (editableFunction(function))
      for (unsigned i = function.getNumArguments(); i--;)
        if (function.getArgument(i).use_empty() && chooser.take())
          (void)function.eraseArgument(i);
  });
}

void shortenNames(ModuleOp module, Chooser &chooser) {
  module.walk([&](FunctionOpInterface function) {
    if (function.getName().size() > 1 && editableFunction(function) &&
        chooser.take())
      function.setName("f");
  });
}

} // namespace foldfuzz
