// A plugin with no dialect. -D sets what it does when it is loaded.
#ifndef VERSION
#define VERSION 1
#endif
#ifndef ON_LOAD
#define ON_LOAD
#endif

struct Info {
  unsigned apiVersion;
  const char *name, *version;
  void (*registerDialects)(void *);
};

static void registerDialects(void *registry) { ON_LOAD; }

struct Info mlirGetDialectPluginInfo(void) {
  return (struct Info){VERSION, "empty", "1", registerDialects};
}
