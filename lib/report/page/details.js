// All that the page says of one finding. Its fields are those of finding.json.

const inputMeanings = {
  ordinary: "ordinary: a real compiler could meet it",
  degenerate: "degenerate: seen only with poison, undefined behaviour, an empty shape, " +
    "or a size, stride or index that no real program has",
};

const baselineMeanings = {
  absent: "does not have this fault",
  present: "has this fault too",
  unknown: "could not be tried on this program",
};

const placeOf = ({ file, line }) => (file && line ? `${file}:${line}` : file);

function knownIssue({ link, note }) {
  // Any other scheme could run code.
  const isWeb = /^https?:\/\//.test(link);
  return joined([isWeb ? html("a", { href: link, rel: "noreferrer" }, link) : link,
                 note || (!link && "listed in the known-issue file")], " ");
}

function factsOf(f) {
  const { history, driver } = f;
  return html("dl", { class: "facts" }, facts([
    ["Known issue", f.known && knownIssue(f.known)],
    ["Source", f.source && joined([code(f.source.function), code(placeOf(f.source))], " in ")],
    ["Input", inputMeanings[f.input]],
    ["Certainty", f.certainty === "disputed" && "disputed: a maintainer could reasonably reject it"],
    ["Baseline", baselineMeanings[f.baseline]],
    ["Tested", joined([inProgram(nameOfTarget(driver), driver.opt, f.mlir_version),
                       isStepwise(driver) && driver.mode !== "canonicalize" && `mode ${driver.mode}`], ", ")],
    ["Misleads", code(f.misled_pass)],
    ["Hits", joined([counted(f.hits, "program"),
                     f.reruns > 0 && `shown by ${f.reproduced} of ${counted(f.reruns, "rerun")}`], "; ")],
    ["First seen", describeMoment(history.first_seen)],
    ["Last seen", describeMoment(history.last_seen) !== describeMoment(history.first_seen) &&
      describeMoment(history.last_seen)],
    ["Replayed", joined([describeMoment(history.last_replayed),
                         history.last_replayed && (history.replay_error || history.status)], ": ")],
    ["Signature", [code(f.signature), " ",
                   copyButton("link", location.href.split("#")[0] + addressOf({ place: f.signature }), "Copy link")]],
  ]));
}

const fileLink = (f, name) =>
  html("a", { href: `../findings/${encodeURIComponent(f.signature)}/${encodeURIComponent(name)}` }, name);

function programPart(f) {
  const name = "reduced.mlir" in f.files ? "reduced.mlir" : "input.mlir";
  const text = f.files[name];
  const title = [f.reduced ? "Reduced program " : "Program, not yet reduced ", code(name)];
  if (text) return part(title, block(text), copyButton(name, text), saveButton(name, text));
  return part(title, html("p", {}, text === null
    ? ["It is bytecode, or too long for this page: ", fileLink(f, name), "."]
    : "The finding's folder has no program."));
}

function commandPart(f) {
  const command = f.command || f.check_command;
  const remark = f.stock?.reach === "own-mode"
    ? "No stock command that was tried shows it."
    : "No stock command has been tried.";
  return part("Command", [block(command), !f.command && html("p", { class: "muted" }, remark)],
              copyButton("command", command));
}

function issuePart(f) {
  const text = f.files["report.md"];
  if (text) return foldedFile("Issue text", "report.md", text);
  return part("Issue text", html("p", { class: "muted" }, text === null
    ? ["It is too long for this page: ", fileLink(f, "report.md"), "."]
    : "Not written yet. The next run in the campaign's folder writes it."));
}

function relatedPart(f, state) {
  const most = 12;
  const reasons = new Map();
  for (const number of f.traits) {
    const { reason, needs_other_op: needsOtherOp } = campaign.traits[number];
    for (const other of findings)
      if (other !== f && other.traits.includes(number) && !reasons.has(other) &&
          !(needsOtherOp && other.op === f.op))
        reasons.set(other, reason);
  }
  return reasons.size > 0 && part("Related", html("ul", { class: "related" },
    [...reasons].slice(0, most).map(([other, reason]) =>
      html("li", {}, stateLink({ ...state, place: other.signature }, {}, other.signature), `: ${reason}`)),
    reasons.size > most && html("li", {}, `and ${count(reasons.size - most)} more`)));
}

function details(f, state) {
  const before = f.before_generic || f.before;
  const names = Object.keys(f.files);
  return [
    factsOf(f),
    part("When it is right, and when wrong",
         f.boundary && html("ul", { class: "boundary" }, f.boundary.map((sentence) => html("li", {}, sentence)))),
    programPart(f),
    commandPart(f),
    f.after ? part("The step at fault", diffView(before, f.after))
            : before !== f.files["reduced.mlir"] && part("Before the step at fault", block(before)),
    part("Counterexample", block(f.counterexample?.replace(/^ {2}/gm, ""))),
    part("Rules that repeat", block(f.cycle?.join("\n"))),
    part("Stack", block(f.stack?.join("\n"))),
    issuePart(f),
    foldedFile("Lit test", "test.mlir", f.files["test.mlir"]),
    foldedFile("Program that runs both sides", "run.mlir", f.files["run.mlir"]),
    relatedPart(f, state),
    part("In the campaign's folder", names.length > 0 &&
      html("p", { class: "files" }, names.map((name) => fileLink(f, name)))),
  ];
}
