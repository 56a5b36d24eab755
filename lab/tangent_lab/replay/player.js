// Shows the game, and runs the controls.

const ZOOM_STEP = 1.5;

const game = await loadGame().catch((error) => {
  $("problem").textContent =
    "This replay file is truncated or damaged, and cannot be shown. Copy or record it again.";
  throw error;
});
const { frames } = game;
const last = frames.length - 1;
const camera = new Camera([new View($("above"), 0), new View($("side"), 2)]);
const cards = game.cars.map(addCard);
const jumps = markTimeline(game, seek);
let position = 0; // in frames; fractional while playing
let playing = false;
// The car whose reasons are shown: at first, the first that has any.
let asked = Math.max(0, cards.findIndex((_, car) => game.reasons.by_frame.some((ids) => ids[car])));
let answered; // the reasons on show

function addCard({ team }, car) {
  const card = $("car").content.firstElementChild.cloneNode(true);
  const part = (name) => card.querySelector(`.${name}`);
  part("number").textContent = car + 1;
  part("name").textContent = part("name").title = game.cars[car].name;
  card.classList.add(`team${team}`);
  part("name").onclick = () => { asked = car; show(); };
  part("follow").onclick = () => follow(car);
  part("drawing").onchange = show;
  $("cars").append(card);
  return part;
}

function show() {
  const index = Math.floor(position);
  const frame = frames[index];
  const sample = Math.floor(index / game.stride);
  const shapes = game.drawings.by_frame[sample]
    .flatMap((ids, car) => (cards[car]("drawing").checked && !frame.cars[car].demolished ? ids : []))
    .map((id) => game.drawings.values[id]);
  frame.cars.forEach(({ boost, demolished, label }, car) => {
    const part = cards[car];
    part("tank").value = part("boost").textContent = boost;
    part("label").textContent = demolished ? "(demolished)" : label;
    part("name").ariaPressed = car === asked;
    part("follow").ariaPressed = car === camera.followed;
  });
  showReasons(frame.cars[asked].demolished ? 0 : game.reasons.by_frame[sample][asked]);
  [$("blue-score").textContent, $("orange-score").textContent] = frame.score;
  $("clock").textContent = clockText(game, index);
  $("phase").textContent = frame.phase;
  $("height").textContent = `${frame.ball[2]} uu`;
  $("scrubber").value = index;
  $("position").textContent = secondsText(game, index);
  $("play").textContent = playing ? "Pause" : "Play";
  camera.aim(frame.cars);
  for (const view of camera.views) drawScene(view, game, frame, shapes, camera.followed);
}

function showReasons(id) {
  $("asked").textContent = carName(game, asked);
  if (id !== answered) $("why").replaceChildren(...explanation(game.reasons.values[id]));
  answered = id;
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

/** To the next or previous of `starts`. While playing, one that has just gone by is passed over. */
function jump(starts, backwards) {
  const before = position - (playing ? game.rate : 0);
  const found = backwards ? starts.findLast((at) => at < before) : starts.find((at) => at > position);
  seek(found ?? (backwards ? 0 : position));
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
  n: () => jump(jumps.goals, false),
  p: () => jump(jumps.goals, true),
  t: (event) => jump(jumps.touches, event.shiftKey),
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
    event.preventDefault();
    camera.zoomAt(view, event.offsetX, event.offsetY, ZOOM_STEP ** clamp(-event.deltaY / 200, -1, 1));
    show();
  };
  view.canvas.onpointermove = (event) => {
    if (event.buttons !== 1 || !(event.movementX || event.movementY)) return;
    camera.pan(view, event.movementX, event.movementY);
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
window.onresize = show;

document.title = $("title").textContent = $("title").title = game.title;
$("verdict").textContent = game.verdict;
$("verdict").dataset.passed = game.passed;
$("tangent-legend").hidden = !game.cars.some(({ name }) => /tangent/i.test(name));
if (game.stride > 1) {
  $("note").textContent = `To keep this page small, drawings and reasons change every ${game.stride} frames.`;
}
$("problem").remove();
$("viewer").hidden = false;
show();
requestAnimationFrame(animate);
