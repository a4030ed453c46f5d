// The IR before and after a step: side by side, or in one column if it is narrow.

// The pairs of indices of a longest common subsequence. Where that would take
// long, only of what is the same at both ends.
function commonItems(left, right) {
  let start = 0, rows = left.length, columns = right.length;
  const head = [], tail = [];
  for (; start < rows && start < columns && left[start] === right[start]; ++start)
    head.push([start, start]);
  while (rows > start && columns > start && left[rows - 1] === right[columns - 1])
    tail.push([--rows, --columns]);
  rows -= start;
  columns -= start;
  if (rows * columns <= 4e6) {
    const isSame = (i, j) => left[start + i] === right[start + j];
    const longest = Array.from({ length: rows + 1 }, () => new Uint16Array(columns + 1));
    for (let i = rows - 1; i >= 0; --i)
      for (let j = columns - 1; j >= 0; --j)
        longest[i][j] = isSame(i, j)
          ? longest[i + 1][j + 1] + 1
          : Math.max(longest[i + 1][j], longest[i][j + 1]);
    for (let i = 0, j = 0; i < rows && j < columns; ) {
      if (isSame(i, j)) head.push([start + i++, start + j++]);
      else if (longest[i + 1][j] >= longest[i][j + 1]) ++i;
      else ++j;
    }
  }
  return head.concat(tail.reverse());
}

// Where one line became another that is much like it, marks the words that differ.
function markWords(removed, added) {
  if (removed.length !== 1 || added.length !== 1) return [removed, added];
  const sides = [removed, added].map(([line]) => line.match(/[\w%.#$-]+|\s+|./gsu) ?? []);
  const pairs = commonItems(...sides);
  if (3 * pairs.length < sides[0].length + sides[1].length) return [removed, added];
  return sides.map((words, side) => {
    const kept = new Set(pairs.map((pair) => pair[side]));
    return [words.map((word, i) => (kept.has(i) ? word : html("mark", {}, word)))];
  });
}

function changedLines(removed, added) {
  const sides = markWords(removed, added);
  return html("div", { class: "hunk" }, ["del", "ins"].map((tag, side) =>
    html("div", {}, sides[side].map((line) => html(tag, {}, line)))));
}

function sameLines(lines) {
  const context = 4;
  const show = (some) => html("div", { class: "same" },
    [0, 1].map(() => html("div", {}, some.map((line) => html("span", {}, line)))));
  if (lines.length <= 3 * context) return lines.length > 0 && show(lines);
  const middle = lines.slice(context, -context);
  return [show(lines.slice(0, context)),
          html("details", {}, html("summary", {}, `${count(middle.length)} unchanged lines`), show(middle)),
          show(lines.slice(-context))];
}

function diffView(before, after) {
  const [left, right] = [before, after].map((text) => text.trimEnd().split("\n"));
  const parts = [];
  let i = 0, j = 0, same = [];
  for (const [sameI, sameJ] of [...commonItems(left, right), [left.length, right.length]]) {
    if (i < sameI || j < sameJ) {
      parts.push(sameLines(same), changedLines(left.slice(i, sameI), right.slice(j, sameJ)));
      same = [];
    }
    if (sameI < left.length) same.push(left[sameI]);
    [i, j] = [sameI + 1, sameJ + 1];
  }
  return html("div", { class: "diff" },
    html("div", { class: "sides" }, html("b", {}, "- before"), html("b", {}, "+ after")),
    parts, sameLines(same));
}
