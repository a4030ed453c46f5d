// The totals and the rules never fired, and the start of it all.

function showTotals(data) {
  const present = data.findings.filter((f) => f.status !== "fixed");
  const definite = present.filter((f) => f.certainty === "definite");
  const totals = [
    ["Definite findings", count(definite.length)],
    ["Of those, not known", count(definite.filter((f) => !f.known).length)],
    ["Disputed", count(present.length - definite.length)],
  ];
  if (data.programs > 0)
    totals.push(["Programs", count(data.programs)], ["Time", duration(data.seconds)],
                ["Rules fired", `${data.rules - data.neverFired.length} / ${data.rules}`]);
  for (const [name, value] of totals)
    byId("totals").append(html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, value)));
  byId("versions").textContent = `MLIR ${data.mlir}, foldfuzz ${data.foldfuzz}`;
}

function showRules({ neverFired, rules }) {
  const wanted = byId("rule-search").value.trim().toLowerCase();
  const shown = neverFired.filter((rule) => rule.toLowerCase().includes(wanted));
  const dialectOf = (rule) => rule.split(/[./]/)[0];
  const groups = [...new Set(shown.map(dialectOf))].map((dialect) => {
    const members = shown.filter((rule) => dialectOf(rule) === dialect);
    return html("details", wanted ? { open: "" } : {},
      html("summary", {}, dialect || "any op", html("span", { class: "tag" }, count(members.length))),
      html("ul", {}, members.map((rule) => html("li", {}, html("code", {}, rule)))));
  });
  let note = "No rule matches.";
  if (neverFired.length === 0) note = rules > 0 ? "Every rule has fired." : "No campaign has run in this folder.";
  byId("rule-list").replaceChildren(...(groups.length > 0 ? groups : [emptyNote(note)]));
  byId("rule-count").textContent = rules > 0 ? `${neverFired.length} of ${rules}` : "";
}

const data = JSON.parse(byId("data").textContent);
showTotals(data);
showFindings(data.findings);
showPlots(data.timeline);
showRules(data);
byId("rule-search").oninput = () => showRules(data);
