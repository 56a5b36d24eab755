// What stands over the scrubber: goals, touches, seconds and, for a scenario, the ball's height.

const LEAD_IN = 4; // seconds shown before a goal
const MOST_SECOND_TICKS = 60;

/** Returns the frames to jump to, for goals and for touches. */
function markTimeline(game, seek) {
  const { frames, rate } = game;
  const last = Math.max(1, frames.length - 1);
  const mark = (kind, team, index, title, start) => {
    const made = element("i", { className: `${kind} team${team}`, title, onclick: () => seek(start) });
    made.style.left = `${(100 * index) / last}%`;
    $("marks").append(made);
    return start;
  };
  const touches = game.touches.map(([index, car]) =>
    mark("touch", game.cars[car].team, index, `Touch by ${carName(game, car)}`, index));
  const goals = frames.flatMap(({ score }, index) => {
    const team = score.findIndex((count, t) => index > 0 && count > frames[index - 1].score[t]);
    if (team < 0) return [];
    const text = `${score.join("-")} at ${clockText(game, index)}`;
    const start = Math.max(0, index - LEAD_IN * rate);
    $("goals").append(element("button", { className: `team${team}`, onclick: () => seek(start) }, text));
    return [mark("goal", team, index, `Goal: ${text}`, start)];
  });
  if (!goals.length) $("goals").append(remark("None"));
  if (last <= MOST_SECOND_TICKS * rate) $("marks").style.setProperty("--second", `${(100 * rate) / last}%`);
  if (frames[0].clock === null) traceHeight(frames, last);
  return { goals, touches };
}

function traceHeight(frames, last) {
  const top = frames.reduce((most, { ball }) => Math.max(most, ball[2]), GOAL.bar);
  const points = frames.map(({ ball }, index) => `${index / last},${1 - ball[2] / top}`);
  $("height-trace").setAttribute("points", points.join(" "));
  document.body.classList.add("traced");
}
