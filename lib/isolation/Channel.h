// One end of a socket that carries whole messages.
#pragma once

#include "lib/support/LLVM.h"

#include <optional>
#include <string>

namespace foldfuzz {

class Channel {
public:
  struct Message {
    std::string text;
    /// The sender's mark on the last message of an exchange.
    bool last;
  };

  Channel() = default;
  /// It takes `socket` over.
  explicit Channel(int socket) : socket(socket) {}
  Channel(const Channel &) = delete;
  Channel &operator=(const Channel &) = delete;
  ~Channel() { close(); }

  /// Makes `a` and `b`, which are unused, the two ends of a new socket.
  static Error connect(Channel &a, Channel &b);
  void close();
  int descriptor() const { return socket; }

  /// False if the other end is gone.
  bool send(StringRef text, bool last = true) const;
  /// The same for a text in a few parts. A signal handler may call it.
  bool sendParts(ArrayRef<StringRef> parts, bool last = true) const;
  /// Waits for a message. Nothing means that the other end is gone.
  std::optional<Message> receive();

  /// Whether `fill` would return at once, after waiting at most this long.
  bool isReadable(int milliseconds) const;
  /// Reads what has arrived. False if the other end is gone.
  bool fill();
  /// The first message that has been read whole.
  std::optional<Message> take();

private:
  int socket = -1;
  std::string inbox;
};

} // namespace foldfuzz
