// The table of findings: sorting, filtering, and the details of each.

const shownBy = (f) => (f.plain ? "-canonicalize" : f.command ? "with options" : "foldfuzz check");

function tags(f) {
  return [
    f.certainty === "disputed" && "disputed",
    f.reproduced < f.reruns && `flaky ${f.reproduced}/${f.reruns}`,
    f.known && "known",
    f.status !== "new" && f.status,
  ].filter(Boolean).map((text) => html("span", { class: "tag" }, text));
}

const columns = [
  { name: "rank", title: "#", key: (f) => f.rank, cell: (f) => String(f.rank) },
  { name: "kind", title: "Kind", key: (f) => f.kind,
    cell: (f) => html("span", { class: `badge ${f.kind}` }, f.kind) },
  { name: "op", title: "Op", key: (f) => f.op, cell: (f) => html("code", {}, f.op) },
  { name: "rule", title: "Rule", key: (f) => f.rule.toLowerCase(),
    cell: (f) => [html("button", { "aria-expanded": f.open }, html("code", {}, f.rule || f.signature)),
                  ...tags(f), html("div", { class: "message" }, f.message)] },
  { name: "shown", title: "Shown by", key: shownBy, cell: shownBy },
  { name: "hits", title: "Hits", key: (f) => f.hits, cell: (f) => count(f.hits) },
  { name: "found", title: "Found at", key: (f) => f.seconds, cell: (f) => duration(f.seconds) },
];

function knownIssue({ link, note }) {
  // Any other scheme could run code.
  const isWeb = /^https?:\/\//.test(link);
  return html("p", {}, isWeb ? html("a", { href: link, rel: "noreferrer" }, link) : link, " ", note);
}

function details(f) {
  const part = (title, content) => (content ? [html("h3", {}, title), content] : []);
  const block = (text) => text && html("pre", {}, text.trimEnd());
  const folder = `../findings/${encodeURIComponent(f.signature)}/`;
  const related = f.related.map(({ signature, reason }) =>
    html("p", {}, html("a", { href: `#${signature}` }, signature), `: ${reason}`));
  return html("tr", { class: "details" }, html("td", { colspan: columns.length },
    part("Known issue", f.known && knownIssue(f.known)),
    part(`The step at fault, in mode ${f.mode}`, f.after ? diffView(f.before, f.after) : block(f.before)),
    part("Counterexample", block(f.counterexample)),
    part("Stack", block(f.stack)),
    part("reduced.mlir", f.program !== f.before && block(f.program)),
    part("Command", block(f.command)),
    part("Related", related.length > 0 && html("div", {}, related)),
    part(`Files of ${f.signature}`, html("p", { class: "files" },
      f.files.map((name) => html("a", { href: folder + encodeURIComponent(name) }, name))))));
}

function showFindings(findings) {
  const filters = ["kind", "certainty", "status"];
  let sortBy = columns[0], direction = 1;
  findings.forEach((f, i) => Object.assign(f, { rank: i + 1, open: false }));

  function matches(f) {
    const text = [f.signature, f.op, f.rule, f.message].join(" ").toLowerCase();
    return byId("search").value.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
      filters.every((name) => ["", f[name]].includes(byId(name).value));
  }

  function rows(f) {
    const row = html("tr", { class: f.open ? "finding open" : "finding", id: f.signature },
      columns.map((column) => html("td", { class: column.name }, column.cell(f))));
    row.onclick = () => {
      f.open = !f.open;
      draw();
      byId(f.signature).querySelector("button").focus();
    };
    return f.open ? [row, details(f)] : [row];
  }

  function draw() {
    const { key } = sortBy;
    const shown = findings.filter(matches)
      .sort((a, b) => direction * ((key(a) > key(b)) - (key(a) < key(b))));
    const nothing = html("tr", {}, html("td", { colspan: columns.length },
      emptyNote(findings.length > 0 ? "No finding matches." : "Nothing was found.")));
    byId("table").tBodies[0].replaceChildren(...(shown.length > 0 ? shown.flatMap(rows) : [nothing]));
    byId("finding-count").textContent = `${shown.length} of ${findings.length}`;
    for (const column of columns) column.header.removeAttribute("aria-sort");
    sortBy.header.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  }

  function openLinked() {
    const linked = findings.find((f) => `#${f.signature}` === location.hash);
    if (!linked) return;
    if (!matches(linked)) for (const name of [...filters, "search"]) byId(name).value = "";
    linked.open = true;
    draw();
    byId(linked.signature).scrollIntoView({ block: "center" });
  }

  for (const column of columns) {
    column.header = html("th", { class: column.name }, html("button", {}, column.title));
    column.header.onclick = () => {
      direction = sortBy === column ? -direction : 1;
      sortBy = column;
      draw();
    };
    byId("table").tHead.rows[0].append(column.header);
  }
  for (const name of filters)
    for (const value of [...new Set(findings.map((f) => f[name]))].sort())
      byId(name).append(html("option", {}, value));
  for (const name of [...filters, "search"]) byId(name).oninput = draw;
  window.onhashchange = openLinked;
  draw();
  openLinked();
}
