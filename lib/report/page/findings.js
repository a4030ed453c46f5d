// The table of findings: filtering, sorting and paging, as the address says.

const rowsOnPage = 200;
const kindMeanings = {
  miscompile: "changes a result",
  crash: "kills the compiler",
  invalid: "leaves invalid IR",
  hang: "does not finish",
  encoding: "loses an encoding",
  property: "fails an added oracle",
};
const kinds = Object.keys(kindMeanings);

// Whether a finding asks for attention, or else why not.
function standingOf(f) {
  if (f.history.status === "fixed") return "fixed";
  if (f.missed_by_review) return "from an earlier review";
  if (f.baseline === "present") return "in the baseline";
  return f.known ? "known" : "new";
}

const isPresent = (f) => !["fixed", "from an earlier review"].includes(standingOf(f));

// `first` are listed first, and `always` even if no finding has them. A filter
// that is `optional` is offered only if some finding has another value than that.
const filters = [
  { name: "kind", any: "Any kind", first: kinds, of: (f) => f.kind },
  { name: "dialect", any: "Any dialect", of: (f) => f.op.split(".")[0] || "no op" },
  { name: "standing", any: "New or known", always: ["new", "known"], of: standingOf },
  { name: "input", any: "Any input", always: ["ordinary", "degenerate"], optional: "not classed",
    of: (f) => f.input ?? "not classed" },
  { name: "certainty", any: "Any certainty", optional: "definite", of: (f) => f.certainty },
  { name: "status", any: "Any status", optional: "not replayed",
    of: (f) => (f.history.status === "new" ? "not replayed" : f.history.status) },
  { name: "target", any: "Any target", optional: "canonicalization",
    of: (f) => distinct([nameOfTarget(f.driver), f.driver.opt]).join(" in ") },
];

const shownBy = (f) => (f.plain_canonicalize ? "-canonicalize" : f.command ? "opt with flags" : "foldfuzz check");

function tags(f) {
  return distinct([
    f.input,
    f.certainty === "disputed" && "disputed",
    f.reproduced < f.reruns && `flaky ${f.reproduced}/${f.reruns}`,
    f.known && "known",
    standingOf(f) !== "new" && standingOf(f),
    f.history.status !== "new" && f.history.status,
  ]).map((text) => [" ", html("span", { class: text === "ordinary" ? "tag strong" : "tag" }, text)]);
}

function titleCell(f, state) {
  const isOpen = state.place === f.signature;
  const rule = f.rule === `${f.op}::fold` ? "fold" : f.rule;
  const name = joined([f.op && html("b", {}, f.op), rule, f.pattern && `(${f.pattern})`], " ");
  return [
    html("a", { href: addressOf({ ...state, place: f.signature }), "aria-expanded": String(isOpen),
                id: `finding-${f.rank}`, class: "opener" }, code(name.length > 0 ? name : f.signature)),
    tags(f),
    f.source?.file && [" ", html("span", { class: "file" }, placeOf(f.source).split("/").at(-1))],
    html("div", { class: "message" }, f.message),
  ];
}

const columns = [
  { name: "rank", title: "Rank", key: (f) => f.rank, cell: (f) => String(f.rank) },
  { name: "kind", title: "Kind", key: (f) => kinds.indexOf(f.kind),
    cell: (f) => html("span", { class: `badge ${f.kind}` }, f.kind) },
  { name: "op", title: "Op and rule", key: (f) => `${f.op} ${f.rule}`.toLowerCase(), cell: titleCell },
  { name: "shown", title: "Shown by", key: shownBy, cell: shownBy },
  { name: "hits", title: "Hits", key: (f) => f.hits, cell: (f) => count(f.hits) },
  { name: "found", title: "Found at", key: (f) => f.first_seconds, cell: (f) => duration(f.first_seconds) },
];

const withoutFilters = ({ place, sort, rule }) => ({ place, sort, rule });

// For each filter, how many findings each of its values would leave.
function applyFilters(state) {
  const words = (state.q ?? "").toLowerCase().split(/\s+/);
  const counts = filters.map(() => new Map());
  const shown = findings.filter((f) => {
    if (!words.every((word) => f.text.includes(word))) return false;
    const fails = filters.map(({ name }, i) => Boolean(state[name]) && state[name] !== f.values[i]);
    const failures = fails.filter(Boolean).length;
    f.values.forEach((value, i) => {
      if (failures === Number(fails[i])) counts[i].set(value, (counts[i].get(value) ?? 0) + 1);
    });
    return failures === 0;
  });
  return { shown, counts };
}

function drawFilters(state, counts) {
  showValue(byId("search"), state.q);
  filters.forEach(({ name, any, values, isOffered, control }, i) => {
    setChildren(control, html("option", { value: "" }, any), distinct([...values, state[name]]).map((value) =>
      html("option", { value }, `${value} (${count(counts[i].get(value) ?? 0)})`)));
    control.value = state[name] ?? "";
    control.hidden = !isOffered && !state[name];
    control.classList.toggle("chosen", Boolean(state[name]));
  });
  byId("clear").hidden = !state.q && !filters.some(({ name }) => state[name]);
}

function sortFindings(shown, { sort = "" }) {
  const direction = sort.startsWith("-") ? -1 : 1;
  const chosen = columns.find(({ name }) => name === sort.replace("-", "")) ?? columns[0];
  for (const { header } of columns) header.removeAttribute("aria-sort");
  chosen.header.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  shown.sort((a, b) => direction * compare(chosen.key(a), chosen.key(b)));
}

// The row stays where it is on the screen, even if another closes above it.
function toggle(f, state) {
  const top = () => byId(`finding-${f.rank}`).getBoundingClientRect().top;
  const before = top();
  go({ ...state, place: state.place === f.signature ? "" : f.signature });
  scrollBy(0, top() - before);
  byId(`finding-${f.rank}`).focus();
}

function rowsOf(f, state) {
  const isOpen = state.place === f.signature;
  const click = (event) => {
    const isSelecting = !event.target.closest("a") && !getSelection().isCollapsed;
    if (!isPlainClick(event) || isSelecting) return;
    event.preventDefault();
    toggle(f, state);
  };
  return [
    html("tr", { class: isOpen ? "finding open" : "finding", "data-signature": f.signature, click },
      columns.map(({ name, cell }) => html("td", { class: name }, cell(f, state)))),
    isOpen && html("tr", { class: "details" }, html("td", { colspan: columns.length }, details(f, state))),
  ];
}

function drawPages(state, page, pages) {
  const link = (to, text) => to >= 1 && to <= pages &&
    stateLink({ ...state, place: "findings", page: to > 1 && to }, {}, text);
  setChildren(byId("pages"), pages > 1 &&
    [link(page - 1, "Previous"), html("span", {}, `Page ${page} of ${pages}`), link(page + 1, "Next")]);
}

// Returns the state that it drew: filters give way to a finding that is linked to.
function drawFindings(state) {
  const open = findings.find((f) => f.signature === state.place) ??
    findings.find((f) => f.former_signature === state.place);
  let { shown, counts } = applyFilters(state);
  if (open && !shown.includes(open)) ({ shown, counts } = applyFilters((state = withoutFilters(state))));
  sortFindings(shown, state);
  const pages = Math.ceil(shown.length / rowsOnPage);
  const page = open ? Math.floor(shown.indexOf(open) / rowsOnPage) + 1
                    : Math.max(1, Math.min(pages, parseInt(state.page, 10) || 1));
  state = { ...state, place: open?.signature ?? state.place, page: page > 1 && page };

  drawFilters(state, counts);
  drawPages(state, page, pages);
  setChildren(byId("table").tBodies[0],
    shown.slice((page - 1) * rowsOnPage, page * rowsOnPage).map((f) => rowsOf(f, state)),
    shown.length === 0 && html("tr", {}, html("td", { colspan: columns.length },
      emptyNote(findings.length > 0 ? "No finding matches." : "Nothing was found."))));
  byId("finding-count").textContent = `${count(shown.length)} of ${count(findings.length)}`;
  byId("lost").hidden = Boolean(open) || !state.place || sections.has(state.place);
  byId("lost").textContent = `This report has no finding ${state.place}.`;
  return state;
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
  const openers = [...document.querySelectorAll(".opener")];
  const open = document.querySelector(".open .opener");
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (key === "/") byId("search").focus();
  else if (key === "Escape" && open) open.click();
  // On an open finding, the arrows scroll through it.
  else if (step && openers.includes(target) && target !== open) openers[openers.indexOf(target) + step]?.focus();
  else return;
  event.preventDefault();
}

function setUpFindings() {
  findings.forEach((f, i) => Object.assign(f, {
    rank: i + 1,
    values: filters.map(({ of }) => of(f)),
    text: [f.signature, f.former_signature, f.op, f.rule, f.pattern, f.message, f.source?.function,
           f.source?.file, f.known?.link, f.known?.note].join(" ").toLowerCase(),
  }));
  const restart = (changes) => ({ ...readAddress(), ...changes, place: "", page: "" });
  filters.forEach((filter, i) => {
    const { name, any, first = [], always = [], optional } = filter;
    const present = distinct(findings.map((f) => f.values[i])).sort();
    filter.values = distinct([...always, ...first.filter((value) => present.includes(value)), ...present]);
    filter.isOffered = present.some((value) => value !== optional);
    filter.control = html("select", { id: `${name}-filter`, "aria-label": any.replace("Any", "Filter by"),
      autocomplete: "off", change: () => go(restart({ [name]: filter.control.value })) });
    byId("filters").append(filter.control);
  });
  byId("filters").append(html("button", { id: "clear", click() {
    go({ ...withoutFilters(readAddress()), place: "" });
    byId("kind-filter").focus();
  } }, "Clear filters"));
  bindSearch(byId("search"), (q) => ({ q, place: "", page: "" }));
  for (const column of columns) {
    const { name, title } = column;
    column.header = html("th", { class: name, scope: "col" }, html("button", { click() {
      const sort = column.header.getAttribute("aria-sort") === "ascending" ? `-${name}` : name;
      go(restart({ sort: sort !== "rank" && sort }));
    } }, title));
    byId("table").tHead.rows[0].append(column.header);
  }
  byId("filters").hidden = byId("table").tHead.hidden = findings.length === 0;
  document.addEventListener("keydown", onKey);
}
