"""browse.py PAGE: drives headless Chromium with the lines of standard input.

    open PAGE[#ADDRESS]    back    forward    reload
    click SELECTOR         with the mouse
    press KEY...           such as Tab, Enter or /
    type TEXT
    saved FILE             waits for the one download, and prints it
    cost LABEL             prints the page's processor time since the last such line
    size WIDTH HEIGHT      light   dark       shot FILE

A line that starts with "#" is a comment. Any other is JavaScript, whose value is
printed if it has one. Any error or blocked request in the page fails the run.
"""

import base64
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile

CLIPBOARD = ["clipboardReadWrite", "clipboardSanitizedWrite"]
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "ArrowUp": 38, "ArrowDown": 40}

# What the JavaScript of a test may call, in every page.
HELPERS = """
all = (selector) => [...document.querySelectorAll(selector)];
texts = (selector) =>
  all(selector).map((node) => node.innerText.replace(/\\s+/g, " ").trim()).join(" | ");
rows = () => all(".finding").map((row) => row.dataset.signature).join(" ");
state = () => {
  const chosen = all("#filters :is(input, select)").map((control) => control.value);
  const open = texts(".open .rank");
  return `${location.hash || "(none)"} [${chosen.filter(Boolean)}] ${rows()}` +
    (open && `, open: ${open}`);
};
pasted = async () => {
  while (!texts("#announcement")) await new Promise(requestAnimationFrame);
  all("#announcement")[0].textContent = "";
  return (await navigator.clipboard.readText()).trim();
};
choose = (name, value) => {
  const control = document.getElementById(`${name}-filter`);
  control.value = value;
  control.dispatchEvent(new Event("change"));
};
"""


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
        self.seconds = 0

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

    def attach(self):
        self.call("Browser.grantPermissions", permissions=CLIPBOARD)
        self.call(
            "Browser.setDownloadBehavior",
            behavior="allow",
            downloadPath=os.getcwd(),
            eventsEnabled=True,
        )
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")
        self.call("Performance.enable", timeDomain="threadTicks")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=HELPERS)

    def evaluate(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            sys.exit(f"{script}: {reply['exceptionDetails']}")
        return reply["result"].get("value")

    def load(self, method, **params):
        loads = len(self.saw("Page.loadEventFired"))
        reply = self.call(method, **params)
        # Going to another fragment of the same page loads nothing.
        if method == "Page.reload" or "loaderId" in reply:
            while len(self.saw("Page.loadEventFired")) == loads:
                self.receive()
        self.evaluate("new Promise(requestAnimationFrame)")

    def do_open(self, page):
        path, mark, address = page.partition("#")
        url = pathlib.Path(path).resolve().as_uri() + mark + address
        self.load("Page.navigate", url=url)

    def do_reload(self, _):
        self.load("Page.reload")

    def do_back(self, _, steps=-1):
        self.evaluate(
            "new Promise((done) => { addEventListener('popstate', () =>"
            f"requestAnimationFrame(done), {{once: true}}); history.go({steps}); }})"
        )

    def do_forward(self, _):
        self.do_back(_, steps=1)

    def do_click(self, selector):
        place = self.evaluate(
            f"{{ const node = document.querySelector({json.dumps(selector)});"
            "node.scrollIntoView({block: 'nearest'});"
            "const box = node.getClientRects()[0];"
            "({x: box.x + box.width / 2, y: box.y + box.height / 2}) }"
        )
        mouse = {"button": "left", "clickCount": 1, **place}
        for event in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=event, **mouse)

    def press(self, key):
        text = "\r" if key == "Enter" else "" if key in KEY_CODES else key
        keys = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **keys)
        self.call("Input.dispatchKeyEvent", type="keyUp", **keys)

    def do_press(self, keys):
        for key in keys.split():
            self.press(key)

    def do_type(self, text):
        for key in text:
            self.press(key)

    def do_saved(self, name):
        def ends():
            progress = self.saw("Browser.downloadProgress")
            return any(step["params"]["state"] != "inProgress" for step in progress)

        while not ends():
            self.receive()
        print(pathlib.Path(name).read_text(), end="")

    def do_cost(self, label):
        self.evaluate("new Promise(requestAnimationFrame)")
        metrics = self.call("Performance.getMetrics")["metrics"]
        now = {each["name"]: each["value"] for each in metrics}["TaskDuration"]
        print(f"{label}: {1000 * (now - self.seconds):.0f} ms")
        self.seconds = now

    def do_size(self, size):
        width, height = map(int, size.split())
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def do_dark(self, _, scheme="dark"):
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])

    def do_light(self, _):
        self.do_dark(_, scheme="light")

    def do_shot(self, name):
        image = self.call("Page.captureScreenshot")["data"]
        pathlib.Path(name).write_bytes(base64.b64decode(image))

    def obey(self, line):
        word, _, rest = line.strip().partition(" ")
        if command := getattr(self, f"do_{word}", None):
            command(rest)
        elif word != "#" and (value := self.evaluate(line)) is not None:
            print(value, flush=True)

    def close(self):
        # Chromium shuts down when its pipe closes.
        self.process.stdin.close()
        self.process.wait()


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    browser = Browser(folder)
    try:
        browser.attach()
        browser.do_open(sys.argv[1])
        for each in filter(str.strip, sys.stdin):
            browser.obey(each)
    finally:
        browser.close()
    if problems := browser.saw("Runtime.exceptionThrown", "Log.entryAdded"):
        sys.exit(str(problems))
