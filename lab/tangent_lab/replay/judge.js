// The judge's value along the time line, and its largest swings. Values are hundredths of a goal to blue.

const SWING_TIME = 1; // seconds over which a swing is measured, and that are shown before it
const SWINGS_APART = 3; // seconds
const LEAST_SWING = 20;
const MOST_SWINGS = 10;
const TEAM_NAMES = ["blue", "orange"];

const favoured = (value) => Number(value < 0);
const valueText = (value) => `${TEAM_NAMES[favoured(value)]} +${(Math.abs(value) / 100).toFixed(2)}`;

function drawGraph(game) {
  const area = (keep) => game.values.map((value, index) => `${index / lastOf(game)},${-keep(value, 0)}`);
  [Math.max, Math.min].forEach((keep, team) =>
    $(`area${team}`).setAttribute("points", `0,0 ${area(keep).join(" ")} 1,0`));
  document.body.classList.toggle("judged", game.values.length > 0);
}

/** In the order of play. A goal and the restart after it are no swing: only live play counts. */
function swingsOf(game) {
  const { frames, values, rate } = game;
  const span = SWING_TIME * rate;
  const found = [];
  let live = 0; // frames for which play has been
  values.forEach((value, index) => {
    live = ["play", "kickoff"].includes(frames[index].phase) ? live + 1 : 0;
    if (live > span) found.push({ index, change: value - values[index - span] });
  });
  const largest = [];
  for (const swing of found.sort((a, b) => Math.abs(b.change) - Math.abs(a.change))) {
    if (largest.length === MOST_SWINGS || Math.abs(swing.change) < LEAST_SWING) break;
    if (largest.every(({ index }) => Math.abs(index - swing.index) > SWINGS_APART * rate)) largest.push(swing);
  }
  return largest.sort((a, b) => a.index - b.index).map(({ index, change }) => ({
    index,
    start: Math.max(0, index - 2 * span),
    team: favoured(change),
    text: `${valueText(change)} at ${clockText(game, index)}`,
  }));
}
