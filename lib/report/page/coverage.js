// How much was tested: the rules that never fired, passes, verdicts and runs.

function ruleState(rules, idle) {
  if (campaign.stats.programs === 0)
    return ["untested", "No rule was tested: no campaign has run a program in this folder."];
  if (rules.length === 0)
    return ["untested", "Rules were not counted. That is done only where canonicalization is followed " +
                        "step by step, so this says nothing of what is untested."];
  if (idle.length === 0) return ["complete", `All ${counted(rules.length, "rule")} fired.`];
  if (idle.length === rules.length) return ["untested", `None of the ${counted(rules.length, "rule")} fired.`];
  return ["", `${count(rules.length - idle.length)} of ${count(rules.length)} folds and patterns of ` +
              "canonicalization fired. The others were not tested."];
}

let searchedRules = null;

function drawRules({ rule: search = "" }) {
  // Drawing it again would fold what the reader has unfolded.
  if (search === searchedRules) return;
  searchedRules = search;
  showValue(byId("rule-search"), search);
  const rules = Object.keys(campaign.rule_counts);
  const isIdle = (rule) => campaign.rule_counts[rule] === 0;
  const idle = rules.filter(isIdle);
  const [look, sentence] = ruleState(rules, idle);
  fill(byId("rule-state"), { class: look }, sentence);
  byId("rule-count").textContent = rules.length > 0 ? `${count(idle.length)} of ${count(rules.length)}` : "";
  byId("rule-controls").hidden = byId("rule-list").hidden = idle.length === 0;

  const wanted = search.trim().toLowerCase();
  const dialects = [...groupBy(rules, (rule) => rule.split(/[./]/)[0] || "any op")];
  const groups = dialects.map(([dialect, members]) => {
    const fired = members.filter((rule) => !isIdle(rule)).length;
    const shown = members.filter((rule) => isIdle(rule) && rule.toLowerCase().includes(wanted));
    return shown.length > 0 && html("details", { open: wanted !== "" && "" },
      html("summary", { class: "dialect" }, html("b", {}, dialect),
        html("meter", { value: fired, max: members.length, "aria-hidden": "true" }),
        html("span", {}, `${fired === 0 ? "none" : count(fired)} of ${count(members.length)} fired`)),
      html("ul", {}, shown.map((rule) => html("li", {}, code(rule)))));
  }).filter(Boolean);
  const complete = dialects.filter(([, members]) => !members.some(isIdle)).map(([dialect]) => dialect);
  setChildren(byId("rule-list"), groups.length > 0 ? groups : emptyNote("No rule matches."),
    !wanted && complete.length > 0 && html("p", { class: "dialect" }, `Every rule fired in ${complete.join(", ")}.`));
}

const grid = (titles, rows) => rows.length > 0 && html("div", { class: "card scroll", tabindex: 0 },
  html("table", { class: "grid" },
    html("thead", {}, html("tr", {}, titles.map((title) => html("th", { scope: "col" }, title)))),
    html("tbody", {}, rows.map((cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell)))))));

function describeVerdicts(counts) {
  const names = ["unchanged", "proved", "bounded", "vacuous", "tested", "unsupported", "refuted", "failed"];
  const words = { bounded: "proved within bounds", tested: "only tested", unsupported: "not judged" };
  const total = names.reduce((sum, name) => sum + (counts[name] ?? 0), 0);
  return names.filter((name) => counts[name] > 0)
    .map((name) => `${percent(counts[name], total)} ${words[name] ?? name}`).join(", ");
}

function runsTable() {
  const most = 100;
  const runs = [...campaign.runs].sort((a, b) => compare(b.setup?.started.date ?? "", a.setup?.started.date ?? ""));
  return part(runs.length > most ? `The latest ${most} of ${count(runs.length)} runs` : "Runs",
    grid(["Command", "Started (UTC)", "MLIR", "Seed", "Jobs", "Time", "Programs"],
      runs.slice(0, most).map(({ setup, seed, jobs, seconds, programs }) =>
        [code(setup?.command) || "not recorded", setup && minuteOf(setup.started.date), setup?.started.mlir_version,
         seed, count(jobs), duration(seconds), count(programs)])));
}

function showTested() {
  const { stats } = campaign;
  const some = (n, text) => n > 0 && `${count(n)} ${text}`;
  const reasons = Object.entries(stats.unjudged_reasons).sort((a, b) => b[1] - a[1]).slice(0, 3);
  byId("tested").append(html("div", {},
    campaign.runs.length === 0 && html("div", { class: "card" }, emptyNote("No campaign has run in this folder.")),
    html("dl", { class: "facts" }, facts([
      ["Programs", joined([some(stats.programs, "tried"), some(stats.rewritten, "rewritten"),
                           some(stats.skipped, "skipped as unreadable"), some(stats.declined, "declined")], ", ")],
      ["By program", describeVerdicts(stats.verdicts)],
      ["By step", describeVerdicts(stats.step_verdicts)],
      ["Not judged", reasons.map(([reason]) => html("p", {}, reason))],
    ])),
    part("Rules in focus", grid(["Rule", "Fired", "Verdicts"], (stats.focus ?? []).map((focus) =>
      [code(focus.name), focus.fired > 0 ? count(focus.fired) : html("b", {}, "never"), describeVerdicts(focus)]))),
    part("Passes", grid(["Pass", "Programs", "Changed by it", "Time"],
      Object.entries(stats.passes ?? {}).map(([name, { programs, changed, seconds }]) =>
        [code(name), count(programs), changed > 0 ? count(changed) : html("b", {}, "none"), duration(seconds)]))),
    runsTable()));
}
