#include "lib/report/Case.h"

#include "lib/report/Quoting.h"

namespace foldfuzz {

std::string Case::command(StringRef file) const {
  if (stock.shows())
    return stock.shell(file);
  return StringRef((shellWords(program) + " check " + file + " " +
                    shellWords(checkFlags))
                       .str())
      .rtrim()
      .str();
}

} // namespace foldfuzz
