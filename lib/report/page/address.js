// The address holds all that the reader has chosen, and the page is drawn from
// it alone: #PLACE?kind=crash&q=pad, where PLACE is a signature or a section.

function readAddress() {
  const [place, query = ""] = location.hash.slice(1).split(/\?(.*)/s);
  const state = Object.fromEntries(new URLSearchParams(query));
  try {
    return { ...state, place: decodeURIComponent(place) };
  } catch {
    return { ...state, place };
  }
}

function addressOf({ place = "", ...choices }) {
  const query = String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value)));
  return `#${encodeURIComponent(place)}${query && "?"}${query}`;
}

function writeAddress(state, replaces) {
  const address = addressOf(state).replace(/^#$/, "");
  if (address === location.hash) return;
  history[replaces ? "replaceState" : "pushState"](null, "", location.href.split("#")[0] + address);
}

// Draws the page anew, as a step that Back undoes unless it `replaces` the last.
function go(state, { replaces = false, reveals = false } = {}) {
  writeAddress(state, replaces);
  draw(reveals);
}

const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

// A link to another state of the page. If it names a place, that is scrolled to.
const stateLink = (state, attributes, ...children) => html("a", {
  href: addressOf(state),
  click(event) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    go(state, { reveals: true });
  },
  ...attributes,
}, children);

// All that is typed into a box at one go is one step of the history.
function bindSearch(box, changes) {
  let typedTo = null;
  box.oninput = () => {
    go({ ...readAddress(), ...changes(box.value) }, { replaces: typedTo === location.hash });
    typedTo = location.hash;
  };
  box.onblur = () => (typedTo = null);
}

function showValue(control, value = "") {
  // Setting it anyway would move the caret.
  if (control.value !== value) control.value = value;
}
