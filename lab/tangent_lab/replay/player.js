// Shows the game, and runs the controls.

const ZOOM_STEP = 1.5;
const SLIP = 6; // pixels that a click may move without being a drag

const game = await loadGame().catch((error) => {
  $("problem").textContent =
    "This replay file is truncated or damaged, and cannot be shown. Copy or record it again.";
  throw error;
});
const { frames } = game;
const last = frames.length - 1;
const camera = new Camera([new View($("above"), 0), new View($("side"), 2)]);
const cards = game.cars.map(addCard);
const [goals, touches, swings] = [goalsOf, touchesOf, swingsOf].map((find) => find(game));
const lists = [listEvents($("goals"), goals, open), listEvents($("swings"), swings, open)];
let opened; // the goal, touch or swing that was last jumped to
let position = 0; // in frames; fractional while playing
let playing = false;
// The car whose reasons are shown: at first, the first that has any.
let asked = Math.max(0, cards.findIndex((_, car) => game.reasons.by_frame.some((ids) => ids[car])));
let answered; // the reasons on show

function addCard({ team }, car) {
  const card = $("car").content.firstElementChild.cloneNode(true);
  const part = (name) => card.querySelector(`.${name}`);
  part("number").textContent = car + 1;
  part("name").textContent = game.cars[car].name;
  // The longest label lies unseen beneath the real one, so that the card keeps its height.
  part("room").textContent = frames.map(({ cars }) => cars[car].label).reduce((a, b) => (b.length > a.length ? b : a));
  card.classList.add(`team${team}`);
  part("name").onclick = () => { asked = car; show(); };
  part("follow").onclick = () => follow(car);
  part("drawing").onchange = show;
  part("only").onclick = () => drawOnly(car);
  $("cars").append(card);
  return part;
}

function show() {
  const index = Math.floor(position);
  const frame = frames[index];
  const sample = Math.floor(index / game.stride);
  const drawings = game.drawings.by_frame[sample].map((ids, car) =>
    (cards[car]("drawing").checked && !frame.cars[car].demolished ? ids : []).map((id) => game.drawings.values[id]));
  frame.cars.forEach(({ boost, demolished, label }, car) => {
    const part = cards[car];
    part("tank").value = part("boost").textContent = boost;
    part("label").textContent = demolished ? "(demolished)" : label;
    part("name").ariaPressed = car === asked;
    part("follow").ariaPressed = car === camera.followed;
    part("only").ariaPressed = isOnlyDrawn(car);
  });
  showReasons(frame.cars[asked].demolished ? 0 : game.reasons.by_frame[sample][asked]);
  [$("blue-score").textContent, $("orange-score").textContent] = frame.score;
  $("clock").textContent = clockText(game, index);
  $("phase").textContent = frame.phase;
  $("height").textContent = `${frame.ball[2]} uu`;
  $("value").textContent = valueText(game.values[index] ?? 0);
  $("value").className = `team${favoured(game.values[index])}`;
  $("cursor").style.left = percent(game, index);
  for (const followPlay of lists) followPlay(index, opened);
  $("scrubber").value = index;
  $("position").textContent = secondsText(game, index);
  $("play").textContent = playing ? "Pause" : "Play";
  camera.aim(frame.cars);
  for (const view of camera.views) drawScene(view, game, frame, drawings, camera.followed);
}

function showReasons(id) {
  $("asked").textContent = carName(game, asked);
  if (`${asked} ${id}` === answered) return;
  answered = `${asked} ${id}`;
  $("why").style.minHeight = `${$("why").offsetHeight}px`; // if it shrank, the page would jump
  $("why").replaceChildren(...explanation(game.reasons.values[id], game.guides[asked].glossary));
}

function isOnlyDrawn(car) {
  return cards.every((part, other) => part("drawing").checked === (other === car));
}

/** Or every car's again, if this one's is alone already. */
function drawOnly(car) {
  const all = isOnlyDrawn(car);
  cards.forEach((part, other) => { part("drawing").checked = all || other === car; });
  asked = car;
  show();
}

function seek(index) {
  position = clamp(index, 0, last);
  if (position === last) playing = false;
  show();
}

function step(count) {
  playing = false;
  seek(Math.floor(position) + count);
}

function open(event, at = event.start) {
  opened = event;
  seek(at);
}

/** To the next or previous event. One whose lead-in has begun is gone to at the moment itself.
 *  One that was jumped to just now, or has just gone by in play, is passed over. */
function jump(events, backwards) {
  const lately = playing ? game.rate : 0;
  if (backwards) {
    const found = events.findLast(({ start }) => start < position - lately);
    return found ? open(found) : seek(0);
  }
  const isFresh = (event) => event === opened && position >= event.start && position <= event.start + lately;
  const found = events.find((event, place) => event.index > position && !events.slice(place).some(isFresh));
  if (found) open(found, found.start >= position ? found.start : found.index);
}

function toggle() {
  playing = !playing;
  seek(position === last ? 0 : position);
}

function changeSpeed(by) {
  $("speed").selectedIndex = clamp($("speed").selectedIndex + by, 0, $("speed").length - 1);
}

function follow(car) {
  asked = car;
  camera.toggleFollow(car);
  show();
}

function zoom(factor) {
  camera.zoomBy(factor, frames[Math.floor(position)].ball);
  show();
}

function wholeField() {
  camera.reset();
  show();
}

let shownAt = 0;
function animate(now) {
  const seconds = Math.min(0.1, (now - shownAt) / 1000); // a hidden tab must not skip ahead
  if (playing) seek(position + seconds * game.rate * Number($("speed").value));
  shownAt = now;
  requestAnimationFrame(animate);
}

const KEYS = {
  " ": (event) => event.repeat || toggle(),
  arrowleft: (event) => step(event.shiftKey ? -game.rate : -1),
  arrowright: (event) => step(event.shiftKey ? game.rate : 1),
  arrowup: () => changeSpeed(1),
  arrowdown: () => changeSpeed(-1),
  n: () => jump(goals, false),
  p: () => jump(goals, true),
  t: (event) => jump(touches, event.shiftKey),
  s: (event) => jump(swings, event.shiftKey),
  home: () => seek(0),
  end: () => seek(last),
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  0: wholeField,
  ...Object.fromEntries(cards.map((_, car) => [car + 1, () => follow(car)])),
};

// Space belongs to the player wherever the focus is, so Enter works every control, boxes included.
document.onkeydown = (event) => {
  if (event.key === "Enter" && event.target.type === "checkbox") event.target.click();
  const action = KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
};
document.onkeyup = (event) => { if (event.key === " ") event.preventDefault(); };

for (const view of camera.views) {
  view.canvas.onwheel = (event) => {
    if (document.documentElement.scrollHeight > innerHeight && !event.ctrlKey) return; // it scrolls the page
    event.preventDefault();
    camera.zoomAt(view, event.offsetX, event.offsetY, ZOOM_STEP ** clamp(-event.deltaY / 200, -1, 1));
    show();
  };
  let grip; // where the pointer last was, and whether it has begun to drag
  view.canvas.onpointerdown = ({ clientX: x, clientY: y, pointerId }) => {
    view.canvas.setPointerCapture(pointerId);
    grip = { x, y, dragging: false };
  };
  view.canvas.onlostpointercapture = () => { grip = null; };
  view.canvas.onpointermove = ({ clientX: x, clientY: y, buttons }) => {
    if (buttons !== 1 || !grip || !(grip.dragging || Math.hypot(x - grip.x, y - grip.y) > SLIP)) return;
    camera.pan(view, x - grip.x, y - grip.y);
    grip = { x, y, dragging: true };
    show();
  };
}
$("play").onclick = toggle;
$("back").onclick = () => step(-1);
$("forward").onclick = () => step(1);
$("second-back").onclick = () => step(-game.rate);
$("second-forward").onclick = () => step(game.rate);
$("zoom-in").onclick = () => zoom(ZOOM_STEP);
$("zoom-out").onclick = () => zoom(1 / ZOOM_STEP);
$("whole-field").onclick = wholeField;
$("scrubber").max = last;
$("scrubber").oninput = (event) => seek(Number(event.target.value));
$("graph").onclick = ({ clientX }) => {
  const { left, width } = $("graph").getBoundingClientRect();
  seek(Math.round((last * (clientX - left)) / width));
};
window.onresize = show;

markLane(game, $("goal-lane"), "goal", "Goal:", goals, open);
markLane(game, $("touch-lane"), "touch", "Touch by", touches, open);
markLane(game, $("swing-lane"), "swing", "Swing:", swings, open);
markSeconds(game);
drawGraph(game);
document.title = $("title").textContent = $("title").title = game.title;
$("verdict").textContent = game.verdict;
$("verdict").dataset.passed = game.passed;
document.body.classList.toggle("several", cards.filter((_, car) => game.drawings.by_frame.some((ids) => ids[car].length)).length > 1);
$("legend").after(...botLegends(game));
if (game.stride > 1) {
  $("note").textContent = `To keep this page small, drawings and reasons change every ${game.stride} frames.`;
}
$("problem").remove();
$("viewer").hidden = false;
show();
requestAnimationFrame(animate);
