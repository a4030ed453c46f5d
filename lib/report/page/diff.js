// The IR before and after a step, side by side.

// The pairs of indices of a longest common subsequence.
function commonLines(left, right) {
  const longest = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; --i)
    for (let j = right.length - 1; j >= 0; --j)
      longest[i][j] = left[i] === right[j]
        ? longest[i + 1][j + 1] + 1
        : Math.max(longest[i + 1][j], longest[i][j + 1]);
  const pairs = [];
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    if (left[i] === right[j]) pairs.push([i++, j++]);
    else if (longest[i + 1][j] >= longest[i][j + 1]) ++i;
    else ++j;
  }
  return pairs;
}

function diffView(before, after) {
  const [left, right] = [before, after].map((text) => text.trimEnd().split("\n"));
  const cells = [html("b", {}, "before"), html("b", {}, "after")];
  let i = 0, j = 0;
  for (const [sameI, sameJ] of [...commonLines(left, right), [left.length, right.length]]) {
    while (i < sameI || j < sameJ)
      cells.push(i < sameI ? html("del", {}, left[i++]) : html("span", {}),
                 j < sameJ ? html("ins", {}, right[j++]) : html("span", {}));
    if (i < left.length) cells.push(html("span", {}, left[i++]), html("span", {}, right[j++]));
  }
  return html("div", { class: "diff card" }, cells);
}
