// Unpacks the game and runs the controls. Whatever a bot wrote is only ever set as textContent.

const $ = (id) => document.getElementById(id);
const LEAD_IN = 4; // seconds shown before a goal

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

const game = await unpack($("data").textContent);
const frames = game.frames.map(([clock, overtime, phase, score, ball, cars, emptyPads]) =>
  ({ clock, overtime, phase, score, ball, cars, emptyPads }));
const last = frames.length - 1;
const views = [new View($("above"), 0, -4200, 4200), new View($("side"), 2, -100, 2200)];
const cards = game.cars.map(addCard);
const goalStarts = addGoalButtons();
let position = 0; // in frames; fractional while playing
let playing = false;

function addCard({ name, team }) {
  const card = $("car").content.firstElementChild.cloneNode(true);
  card.querySelector(".name").textContent = name;
  card.querySelector(".name").classList.add(`team${team}`);
  card.querySelector("input").onchange = show;
  $("cars").append(card);
  return card;
}

function addGoalButtons() {
  const starts = [];
  frames.forEach(({ score }, index) => {
    const team = score.findIndex((goals, t) => index > 0 && goals > frames[index - 1].score[t]);
    if (team < 0) return;
    const start = Math.max(0, index - LEAD_IN * game.rate);
    const button = document.createElement("button");
    button.textContent = `${score.join("-")} at ${clockText(index)}`;
    button.className = `team${team}`;
    button.onclick = () => seek(start);
    $("goals").append(button);
    starts.push(start);
  });
  if (!starts.length) $("goals").textContent = "None";
  return starts;
}

/** The match clock, or for a scenario the seconds since it began. */
function clockText(index) {
  const { clock, overtime } = frames[index];
  if (clock === null) return `${(index / game.rate).toFixed(2)} s`;
  const seconds = overtime ? Math.floor(-clock) : Math.ceil(clock);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return overtime ? `+${text}` : text;
}

function show() {
  const index = Math.floor(position);
  const frame = frames[index];
  const shapes = game.drawings[Math.floor(index / game.drawingStride)]
    .flatMap((ids, car) => (cards[car].querySelector("input").checked ? ids : []))
    .map((id) => game.shapes[id]);
  for (const view of views) drawScene(view, game, frame, shapes);
  frame.cars.forEach((state, car) => {
    const [boost, , demolished, label] = state.slice(6);
    cards[car].querySelector("meter").value = boost;
    cards[car].querySelector(".boost").textContent = boost;
    cards[car].querySelector(".label").textContent = demolished ? "(demolished)" : label;
  });
  [$("blue-score").textContent, $("orange-score").textContent] = frame.score;
  $("clock").textContent = clockText(index);
  $("phase").textContent = frame.phase;
  $("scrubber").value = index;
  $("position").textContent = `${(index / game.rate).toFixed(2)} s`;
  $("play").textContent = playing ? "Pause" : "Play";
}

function seek(index) {
  position = Math.min(last, Math.max(0, index));
  if (position === last) playing = false;
  show();
}

function step(count) {
  playing = false;
  seek(Math.floor(position) + count);
}

function toggle() {
  playing = !playing;
  seek(position === last ? 0 : position);
}

function changeSpeed(by) {
  const menu = $("speed");
  menu.selectedIndex = Math.min(menu.length - 1, Math.max(0, menu.selectedIndex + by));
}

let shownAt = 0;
function animate(now) {
  const seconds = Math.min(0.1, (now - shownAt) / 1000); // a hidden tab must not skip ahead
  if (playing) seek(position + seconds * game.rate * Number($("speed").value));
  shownAt = now;
  requestAnimationFrame(animate);
}

const KEYS = {
  " ": toggle,
  arrowleft: (event) => step(event.shiftKey ? -game.rate : -1),
  arrowright: (event) => step(event.shiftKey ? game.rate : 1),
  arrowup: () => changeSpeed(1),
  arrowdown: () => changeSpeed(-1),
  n: () => seek(goalStarts.find((start) => start > position) ?? position),
  p: () => seek(goalStarts.findLast((start) => start < position - game.rate) ?? 0),
  home: () => seek(0),
  end: () => seek(last),
};

document.onkeydown = (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const ticksBox = event.key === " " && event.target.type === "checkbox";
  if (!action || ticksBox || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
};
$("play").onclick = toggle;
$("back").onclick = () => step(-1);
$("forward").onclick = () => step(1);
$("scrubber").max = last;
$("scrubber").oninput = (event) => seek(Number(event.target.value));
window.onresize = show;

document.title = $("title").textContent = game.title;
if (game.drawingStride > 1) {
  $("note").textContent = `To keep this page small, drawings change every ${game.drawingStride} frames.`;
}
show();
requestAnimationFrame(animate);
