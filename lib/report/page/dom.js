// Building the page. Data enters it only as text nodes, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);

// Children may be nested in arrays, and those that are falsy are left out.
function setChildren(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

// An attribute that is false is left out, and a function is a listener.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false) node.setAttribute(name, value);
  return setChildren(node, children);
}

const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const code = (text) => text && html("code", {}, text);

const emptyNote = (...text) => html("p", { class: "empty" }, text);

const joined = (parts, separator) =>
  parts.filter(Boolean).map((part, i) => [i > 0 && separator, part]);

// The items of a <dl>, for the [name, value] pairs that have a value.
const facts = (pairs) => pairs.filter(([, value]) => value && value.length !== 0)
  .map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const compare = (a, b) => (a > b) - (a < b);

const distinct = (items) => [...new Set(items.filter(Boolean))];

const numberFormat = new Intl.NumberFormat("en");
const count = (n) => numberFormat.format(n);

const counted = (n, one, many = `${one}s`) => `${count(n)} ${n === 1 ? one : many}`;

const shortCount = (n) =>
  n.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });

// Never rounds a part to nothing or to the whole.
function percent(part, whole) {
  const share = (100 * part) / whole;
  if (share > 0 && share < 1) return "under 1%";
  return share > 99 && share < 100 ? "over 99%" : `${Math.round(share) || 0}%`;
}

function duration(seconds) {
  if (seconds < 120) return `${+seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 7200) return `${+(seconds / 60).toFixed(1)} min`;
  return `${+(seconds / 3600).toFixed(1)} h`;
}

const minuteOf = (date) => date.slice(0, 16).replace("T", " ");

const describeMoment = (moment) =>
  moment?.date && `${minuteOf(moment.date)} UTC, on MLIR ${moment.mlir_version}`;

// A page that is served over plain HTTP has no `navigator.clipboard`.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const put = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", put);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", put);
    return isCopied;
  }
}

function copyButton(what, text, label = "Copy") {
  const button = html("button", { "aria-label": `Copy ${what}`, async click() {
    const outcome = (await copy(text)) ? "Copied" : "Not copied";
    button.textContent = outcome;
    byId("announcement").textContent = `${outcome}: ${what}`;
    setTimeout(() => (button.textContent = label), 1500);
  } }, label);
  return button;
}

const saveButton = (name, text) => html("button", { "aria-label": `Save ${name}`, click() {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
} }, "Save");

const block = (text) => text && html("pre", {}, text.trimEnd());

// A titled part of a finding, or nothing if it has no content.
const part = (title, content, ...buttons) => content &&
  html("div", { class: "part" }, html("div", { class: "bar" }, html("h3", {}, title), buttons), content);

// A long text that can be copied without unfolding it.
const foldedFile = (title, name, text) => text && html("div", { class: "part folded" },
  html("details", {}, html("summary", {}, title, " ", code(name)), block(text)),
  html("div", { class: "bar" }, copyButton(name, text), saveButton(name, text)));
