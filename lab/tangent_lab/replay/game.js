// Unpacks the game. Whatever a bot wrote reaches the page only as text, through `element`.

const $ = (id) => document.getElementById(id);

/** Children that are not elements become text. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The data comes last in the file and gzip checks it, so a file that was cut short throws. */
async function loadGame() {
  const bytes = Uint8Array.from(atob($("data").textContent), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const game = await new Response(stream).json();
  const readCar = ([x, y, z, pitch, yaw, roll, boost, boosting, demolished, label]) =>
    ({ at: [x, y, z], angles: [pitch, yaw, roll], boost, boosting, demolished, label });
  game.frames = game.frames.map(([clock, overtime, phase, score, ball, cars, emptyPads]) =>
    ({ clock, overtime, phase, score, ball, cars: cars.map(readCar), emptyPads }));
  game.guides = game.guides.map((json) => { try { return JSON.parse(json); } catch { return {}; } });
  return game;
}

const remark = (text) => element("p", { className: "dim" }, text);
const secondsText = (game, index) => `${(index / game.rate).toFixed(2)} s`;
const carName = (game, car) => `${car + 1} ${game.cars[car].name}`;

/** The match clock, or for a scenario the seconds since it began. */
function clockText(game, index) {
  const { clock, overtime } = game.frames[index];
  if (clock === null) return secondsText(game, index);
  const seconds = Math.max(0, overtime ? Math.floor(-clock) : Math.ceil(clock));
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return overtime ? `+${text}` : text;
}
