// The start of it all.

const { campaign, findings } = JSON.parse(byId("data").textContent);
byId("data").remove();

const sections = new Map([
  ["findings", "Findings"], ["progress", "Over time"], ["rules", "Rules never fired"], ["tested", "What was tested"],
]);

// Makes the page show what its address says. If it `reveals`, the place that
// the address names is scrolled to and gets the focus.
function draw(reveals) {
  const focused = document.activeElement.id;
  const state = drawFindings(readAddress());
  writeAddress(state, true);
  drawKinds(state);
  drawRules(state);
  setChildren(byId("sections"), [...sections].map(([place, title]) => stateLink({ ...state, place }, {}, title)));
  const place = reveals &&
    (sections.has(state.place) ? byId(state.place) : document.querySelector(".open .opener"));
  if (place) (place.closest("tr") ?? place).scrollIntoView();
  (place || (focused && byId(focused)) || null)?.focus({ preventScroll: true });
}

showOverview();
setUpFindings();
showPlots();
showTested();
bindSearch(byId("rule-search"), (rule) => ({ rule }));
addEventListener("popstate", () => draw(true));
draw(true);
