"""The dialect's own tests. `check-toy` gives the three parameters."""

import os

import lit.formats

config.name = "toy"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = lit_config.params["scratch"]
config.environment["PATH"] = os.pathsep.join(
    [lit_config.params["tools"], os.environ["PATH"]]
)
plugin = lit_config.params["plugin"]
config.substitutions.append(
    (
        "%opt",
        f"mlir-opt --load-dialect-plugin={plugin} --load-pass-plugin={plugin}",
    )
)
