// What stands over the scrubber: goals, touches, seconds and, for a scenario, the ball's height.

const LEAD_IN = 4; // seconds shown before a goal
const MOST_SECOND_TICKS = 60;

const lastOf = (game) => Math.max(1, game.frames.length - 1);
const percent = (game, frames) => `${(100 * frames) / lastOf(game)}%`;

/** An event is `{ index, start, team, text }`: its frame, and the one from which to watch it. */
function goalsOf(game) {
  const { frames, rate } = game;
  return frames.flatMap(({ score }, index) => {
    const team = score.findIndex((count, t) => index > 0 && count > frames[index - 1].score[t]);
    const text = `${score.join("-")} at ${clockText(game, index)}`;
    return team < 0 ? [] : [{ index, start: Math.max(0, index - LEAD_IN * rate), team, text }];
  });
}

function touchesOf(game) {
  return game.touches.map(([index, car]) =>
    ({ index, start: index, team: game.cars[car].team, text: carName(game, car) }));
}

/** Marks in a lane of their own. None is wider than the gap to its neighbours, so none hides another. */
function markLane(game, lane, kind, title, events, open) {
  events.forEach((event, place) => {
    const gaps = [events[place - 1], events[place + 1]].map((other) => Math.abs(other?.index - event.index) || Infinity);
    const mark = element("i", { className: `${kind} team${event.team}`, title: `${title} ${event.text}` });
    mark.style.left = percent(game, event.index);
    mark.style.maxWidth = percent(game, Math.min(...gaps, lastOf(game)));
    lane.append(mark);
  });
  lane.onclick = ({ clientX, target }) => {
    const { left, width } = lane.getBoundingClientRect();
    const away = ({ index }) => Math.abs(left + (width * index) / lastOf(game) - clientX);
    const nearest = events[[...lane.children].indexOf(target)] ?? events.toSorted((a, b) => away(a) - away(b))[0];
    if (nearest) open(nearest);
  };
}

/** Buttons in `list`. Returns a function that keeps the one for a frame marked and in sight. */
function listEvents(list, events, open) {
  const buttons = events.map((event, place) =>
    element("button", { className: `team${event.team}`, onclick: () => open(event) },
      element("span", { className: "dim" }, `${place + 1}. `), event.text));
  list.append(...(buttons.length ? buttons : [remark("None")]));
  let marked;
  return (index, opened) => {
    const watched = opened?.start <= index && index <= opened.index ? events.indexOf(opened) : -1;
    const button = buttons[watched] ?? buttons[events.findIndex((event) => event.index >= index)] ?? buttons.at(-1);
    if (button === marked) return;
    marked?.removeAttribute("aria-current");
    (marked = button).ariaCurrent = true;
    list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  };
}

function markSeconds(game) {
  if (lastOf(game) <= MOST_SECOND_TICKS * game.rate) $("marks").style.setProperty("--second", percent(game, game.rate));
  if (game.frames[0].clock !== null) return;
  const top = game.frames.reduce((most, { ball }) => Math.max(most, ball[2]), GOAL.bar);
  const points = game.frames.map(({ ball }, index) => `${index / lastOf(game)},${1 - ball[2] / top}`);
  $("height-trace").setAttribute("points", points.join(" "));
  document.body.classList.add("traced");
}
