"""browse.py PAGE: drives headless Chromium with the lines of standard input.

A line is "size WIDTH HEIGHT", "dark", "shot FILE", or JavaScript, whose value
is printed. Any error or blocked request in the page fails the run.
"""

import base64
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile


class Browser:
    """Speaks the DevTools protocol over pipes, so it opens no port."""

    def __init__(self, profile):
        program = shutil.which("chromium") or sys.exit("chromium is not on PATH")
        flags = """--headless --disable-gpu --disable-quic --no-first-run
            --disable-background-networking --disable-component-update
            --disable-sync --remote-debugging-pipe""".split()
        flags += [f"--user-data-dir={profile}"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", program, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.inbox = b""
        self.session = {}
        self.events = []

    def receive(self):
        while b"\0" not in self.inbox:
            self.inbox += self.process.stdout.read1() or sys.exit("chromium ended")
        text, self.inbox = self.inbox.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while "id" not in (reply := self.receive()):
            pass
        return reply["result"] if "result" in reply else sys.exit(str(reply))

    def saw(self, *methods):
        return [event for event in self.events if event["method"] in methods]

    def open(self, page):
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")
        self.call("Page.navigate", url=pathlib.Path(page).resolve().as_uri())
        self.call(
            "Runtime.evaluate",
            awaitPromise=True,
            expression="document.readyState == 'complete' ||"
            "new Promise((done) => addEventListener('load', done))",
        )

    def obey(self, line):
        word, *rest = line.split()
        if word == "size":
            self.call(
                "Emulation.setDeviceMetricsOverride",
                width=int(rest[0]),
                height=int(rest[1]),
                deviceScaleFactor=1,
                mobile=False,
            )
        elif word == "dark":
            scheme = {"name": "prefers-color-scheme", "value": "dark"}
            self.call("Emulation.setEmulatedMedia", features=[scheme])
        elif word == "shot":
            image = self.call("Page.captureScreenshot")["data"]
            pathlib.Path(rest[0]).write_bytes(base64.b64decode(image))
        else:
            reply = self.call("Runtime.evaluate", expression=line, returnByValue=True)
            if "exceptionDetails" in reply:
                sys.exit(f"{line}: {reply['result']}")
            print(reply["result"].get("value", ""))

    def close(self):
        # Chromium shuts down when its pipe closes.
        self.process.stdin.close()
        self.process.wait()


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    browser = Browser(folder)
    try:
        browser.open(sys.argv[1])
        for each in filter(str.strip, sys.stdin):
            browser.obey(each)
    finally:
        browser.close()
    if problems := browser.saw("Runtime.exceptionThrown", "Log.entryAdded"):
        sys.exit(str(problems))
