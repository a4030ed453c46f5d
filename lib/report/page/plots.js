// The plots of a campaign over time.

// A round, even number that is at least `n`.
function axisTop(n) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(n, 1)));
  return [2, 4, 6, 8, 10].map((m) => m * unit).find((top) => top >= n);
}

function plot(title, timeline, field) {
  const [left, right, top, bottom] = [38, 282, 12, 140];
  const last = timeline.at(-1);
  const end = last.seconds || 1;
  const most = axisTop(Math.max(...timeline.map((point) => point[field])));
  const x = (seconds) => left + ((right - left) * seconds) / end;
  const y = (value) => bottom - ((bottom - top) * value) / most;
  const curve = `M${left},${bottom}` +
    timeline.map((point) => `L${x(point.seconds)},${y(point[field])}`).join("");
  const axes = [0, 0.5, 1].flatMap((share, i) => [
    svg("line", { x1: left, x2: right, y1: y(share * most), y2: y(share * most) }),
    svg("text", { x: left - 6, y: y(share * most) + 3, "text-anchor": "end" }, shortCount(share * most)),
    svg("text", { x: x(share * end), y: bottom + 15, "text-anchor": ["start", "middle", "end"][i] },
        duration(share * end)),
  ]);
  return html("figure", { class: "card" },
    html("figcaption", {}, title, html("span", { class: "muted" }, count(last[field]))),
    svg("svg", { viewBox: "0 0 286 160", role: "img", "aria-label": `${title} over time` }, axes,
      svg("path", { class: "area", d: `${curve}V${bottom}Z` }),
      svg("path", { class: "curve", d: curve })));
}

// The timeline of merged shards has only the most that one of them had found.
function findingsOverTime(timeline) {
  const times = findings.map((f) => f.first_seconds).sort(compare);
  let found = 0;
  return timeline.map(({ seconds }, i) => {
    while (found < times.length && (times[found] <= seconds || i === timeline.length - 1)) ++found;
    return { seconds, found };
  });
}

function showPlots() {
  const { timeline } = campaign.stats;
  if (timeline.length === 0) {
    byId("plots").append(html("div", { class: "card" }, emptyNote("No campaign has run in this folder.")));
    return;
  }
  const has = (field) => timeline.some((point) => point[field] > 0);
  const ofOneRun = campaign.runs.length > 1 ? ", in one run" : "";
  setChildren(byId("plots"),
    plot("Findings", findingsOverTime(timeline), "found"),
    Object.keys(campaign.rule_counts).length > 0 && plot(`Rules fired${ofOneRun}`, timeline, "rules"),
    has("edges") ? plot(`Edges covered${ofOneRun}`, timeline, "edges") : plot("Corpus", timeline, "corpus"),
    plot("Programs", timeline, "programs"));
}
