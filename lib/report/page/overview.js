// The first screen: what was tested, when, on which MLIR, and what was found.

const isStepwise = ({ mode }) => !["pipeline", "pair", "claims"].includes(mode);

function nameOfTarget(driver) {
  if (isStepwise(driver) || driver.pipeline === "builtin.module(canonicalize)") return "canonicalization";
  if (driver.mode === "pipeline") return driver.pipeline.replace(/^builtin\.module\((.*)\)$/s, "$1");
  return driver.mode === "claims" ? "what ops claim" : "given pairs";
}

function nameOfProgram(opt, version) {
  const mlir = version ? `MLIR ${version}` : "an unknown MLIR";
  return opt ? `${opt} (${mlir})` : mlir;
}

const inProgram = (what, opt, version) => `${what} in ${nameOfProgram(opt, version)}`;

const setups = () => campaign.runs.map((run) => run.setup).filter(Boolean);

// What the runs record, and for a triage or an older folder what the findings do.
// Each has the MLIR that it was last tested on.
function subjects() {
  const sortOf = (driver) => JSON.stringify([driver.opt, isStepwise(driver) || driver.mode]);
  const recorded = new Set(setups().map(({ driver }) => sortOf(driver)));
  const all = [
    ...setups().map(({ driver, started, num_passes: passes }) =>
      ({ driver, moment: started, name: passes > 1 ? `${passes} passes` : nameOfTarget(driver) })),
    ...findings.filter((f) => !recorded.has(sortOf(f.driver))).map(({ driver, history, mlir_version }) =>
      ({ driver, moment: history.last_seen.date ? history.last_seen : { date: "", mlir_version },
         name: nameOfTarget(driver) })),
  ].sort((a, b) => compare(b.moment.date, a.moment.date));
  const byProgram = groupBy(all, ({ driver }) => driver.opt);
  return [...byProgram].map(([opt, group]) => ({
    opt,
    names: distinct(group.map(({ name }) => name)).sort(),
    versions: distinct(group.map(({ moment }) => moment.mlir_version)),
  }));
}

function headline(tested) {
  const isReview = campaign.review || (setups().length > 0 && setups().every((s) => s.subcommand === "review"));
  if (tested.length === 0)
    return isReview ? "Review of a patch" : campaign.stats.programs > 0 ? "A campaign" : "Nothing was tested";
  const programs = tested.map(({ opt, versions }) => nameOfProgram(opt, versions[0]));
  const list = tested[0].names.join(" and ");
  let what = programs.length > 2 ? `${programs.length} programs` : programs.join(" and ");
  if (programs.length === 1 && list.length <= 60) what = `${list} in ${what}`;
  return `${isReview ? "Review" : campaign.runs.length > 0 ? "Fuzzing" : "Triage"} of ${what}`;
}

function period() {
  const dates = [
    ...setups().map(({ started }) => started.date),
    ...findings.map(({ history }) => history.first_seen.date),
    ...findings.map(({ history }) => history.last_seen.date),
  ].filter(Boolean).sort();
  if (dates.length === 0) return "";
  const [first, last] = [dates[0], dates.at(-1)].map((date) => date.slice(0, 10));
  return first === last ? `${minuteOf(dates[0])} UTC` : `${first} to ${last}`;
}

function showFacts(tested, title) {
  const { stats, runs } = campaign;
  const isInTitle = tested.every(({ names, versions }) =>
    versions.length < 2 && names.every((name) => title.includes(name)));
  const replays = findings.map((f) => f.history.last_replayed).filter(Boolean)
    .sort((a, b) => compare(a.date, b.date));
  const few = (items, most = 6) =>
    items.slice(0, most).join(", ") + (items.length > most ? ` and ${count(items.length - most)} more` : "");
  const commands = distinct(setups().map(({ command }) => command));
  setChildren(byId("facts"), facts([
    ["Tested", tested.length === 0 && stats.programs > 0 && "this folder does not record what, or on which MLIR"],
    ["Tested", !isInTitle && tested.map(({ opt, names, versions }) =>
      inProgram(few(names), opt, few(versions))).join("; ")],
    ["When", period()],
    ["Work", runs.length > 0 && `${counted(stats.programs, "program")} in ${duration(stats.seconds)}, ` +
      counted(stats.jobs, "job") + (runs.length > 1 ? `, ${count(runs.length)} runs` : "")],
    ["Dialects", few(distinct(setups().flatMap((s) => s.dialects ?? (!stats.focus && "the default set"))), 16)],
    ["Focus", few((stats.focus ?? []).map(({ name }) => name))],
    ["Last replay", describeMoment(replays.at(-1))],
    ["Command", commands.length === 1 && commands[0].length <= 300 && code(commands[0])],
  ]));
}

// Why a lack of findings would say little.
function doubts() {
  const { programs, skipped, declined, focus = [] } = campaign.stats;
  const idle = focus.filter(({ fired }) => fired === 0).map(({ name }) => name);
  return [
    campaign.runs.length > 0 && programs === 0 && "No program was judged.",
    2 * skipped > programs && `The program under test could not read ${percent(skipped, programs)} of the programs.`,
    2 * declined > programs && `The pipeline declined ${percent(declined, programs)} of the programs.`,
    !campaign.review && idle.length > 0 && `Never fired: ${idle.join(", ")}.`,
  ].filter(Boolean);
}

function showOutcome() {
  const definite = findings.filter((f) => isPresent(f) && f.certainty === "definite");
  const isAll = (some) => some.length > 1 && some.length === definite.length && some[0] === definite[0];
  const link = (some, text, state) => some.length > 0 &&
    stateLink({ ...state, place: "findings" }, {}, `${isAll(some) ? "all" : count(some.length)} ${text}`);
  const standing = (name, among, state) =>
    link(among.filter((f) => standingOf(f) === name), name, { ...state, standing: name });
  const parts = ["new", "known", "in the baseline"].map((name) => standing(name, definite, { certainty: "definite" }));
  const others = [
    link(findings.filter((f) => isPresent(f) && f.certainty === "disputed"), "disputed", { certainty: "disputed" }),
    standing("fixed", findings), standing("from an earlier review", findings),
  ].filter(Boolean);
  const verdict = campaign.review.split("\n")[0].replace(/^#+ (foldfuzz review: )?|`/g, "");
  setChildren(byId("outcome"),
    verdict && html("p", { class: "verdict" }, `Result of the review: ${verdict}`),
    doubts().map((doubt) => html("p", { class: "notice" }, doubt)),
    html("p", { id: "totals" },
      html("b", {}, definite.length > 0 ? counted(definite.length, "definite finding") : "No definite finding"),
      definite.length > 0 && [": ", joined(parts, ", ")], ".",
      others.length > 0 && [" Also ", joined(others, ", "), "."],
      definite.length > 0 && campaign.known_issues === 0 && !findings.some((f) => f.baseline) &&
        html("span", { class: "muted" }, " No known-issue file was given.")),
    foldedFile("Comment for the pull request", "review.md", campaign.review));
}

function drawKinds(state) {
  const byKind = groupBy(findings.filter(isPresent), (f) => f.kind);
  const shown = findings.length > 0 ? kinds.filter((kind) => kind !== "property" || byKind.has(kind)) : [];
  setChildren(byId("kinds"), shown.map((kind) => {
    const all = byKind.get(kind) ?? [];
    const some = (test, text) => all.some(test) && html("small", {}, `${count(all.filter(test).length)} ${text}`);
    const isChosen = state.kind === kind;
    return stateLink({ ...state, place: "", page: "", kind: !isChosen && kind },
      { id: `kind-${kind}`, class: `card ${all.length > 0 ? kind : "muted"}`, "aria-current": isChosen && "true" },
      html("b", {}, count(all.length)), ` ${kind} `,
      html("small", { class: "meaning" }, kindMeanings[kind]),
      some((f) => f.input === "ordinary", "on ordinary input"),
      some((f) => f.certainty === "disputed", "of them disputed"));
  }));
}

function showOverview() {
  const tested = subjects();
  const title = headline(tested);
  byId("subject").textContent = title;
  document.title = `${title} - foldfuzz`;
  showFacts(tested, title);
  showOutcome();
  byId("footer").textContent = `This page was written by foldfuzz ${campaign.written_by}. ` +
    "Keys: / searches, the arrows move between findings, Enter opens one, and Escape closes it.";
}
