// Draws one frame: the field, the bots' drawings, the cars and the ball.

const TEAM_COLOURS = ["#58a6ff", "#ffa04d"];
const GAME_SCREEN_WIDTH = 1920; // pixels that a bot's 2D drawing is taken to be meant for

const LONG_PATH = 40; // pixels, from which a path is tagged with its car
const MOST_TAGS = 4; // a car

const legibles = new Map();

/** The colour, or a paler one if it is too dark to read on the turf, as pure red and blue are. */
function legible(colour) {
  if (!legibles.has(colour)) {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((level) => (level / 255) ** 2.2);
    const dark = 0.21 * red + 0.72 * green + 0.07 * blue < 0.25;
    legibles.set(colour, dark ? `color-mix(in srgb, ${colour} 55%, white)` : colour);
  }
  return legibles.get(colour);
}

function drawField(view, pads, emptyPads) {
  const { wall, end, corner, ceiling } = FIELD;
  const [turf, chalk] = ["#14261f", "#476356"];
  const fromAbove = view.up === 0;
  const half = fromAbove
    ? [[wall, corner - end], [wall, end - corner], [wall - corner, end], [corner - wall, end]]
    : [];
  const outline = fromAbove
    ? [...half, ...half.map(([x, y]) => [-x, -y])]
    : [[0, -end, 0], [0, end, 0], [0, end, ceiling], [0, -end, ceiling]];
  view.path(outline, turf, chalk);
  view.path([[-wall, 0, 0], [wall, 0, ceiling]], null, chalk);
  [-1, 1].forEach((side, team) => {
    const [low, high] = [[-GOAL.post, 0], [GOAL.post, GOAL.bar]];
    const net = [[low, end], [low, GOAL.back], [high, GOAL.back], [high, end]];
    const colour = TEAM_COLOURS[team];
    view.path(net.map(([[x, z], y]) => [x, y * side, z]), `${colour}22`, colour);
  });
  if (!fromAbove) return;
  view.circle([0, 0, 0], 1000, null, chalk);
  pads.forEach(([x, y, big], index) => {
    const fill = emptyPads.includes(index) ? null : "#c9a53a";
    view.circle([x, y, 0], big ? 120 : 45, fill, "#6b5d2e");
  });
}

/** The hitbox's faces, with the nose in white and a flame while boosting. */
function drawCar(view, { team, size, offset }, { at, angles, boosting }, followed) {
  const [pitch, yaw, roll] = angles.map((angle) => angle / 100);
  const [cp, cy, cr] = [pitch, yaw, roll].map(Math.cos);
  const [sp, sy, sr] = [pitch, yaw, roll].map(Math.sin);
  const axes = [
    [cp * cy, cp * sy, sp],
    [cy * sp * sr - cr * sy, sy * sp * sr + cr * cy, -cp * sr],
    [-cr * cy * sp - sr * sy, -cr * sy * sp + sr * cy, cp * cr],
  ];
  const corner = (...halves) => at.map((origin, k) =>
    axes.reduce((sum, axis, a) => sum + axis[k] * (offset[a] + (halves[a] * size[a]) / 2), origin));
  const square = [[-1, -1], [-1, 1], [1, 1], [1, -1]];
  const colour = TEAM_COLOURS[team];
  view.circle(at, 190, `${colour}30`, followed ? "#fff" : null);
  if (boosting) view.path([corner(-1, 0, 0), corner(-3.5, 0, 0)], null, "#ffe066", 3);
  for (const side of [-1, 1]) {
    view.path(square.map(([a, b]) => corner(a, b, side)), colour, colour);
    view.path(square.map(([a, b]) => corner(a, side, b)), colour, colour);
  }
  view.path(square.map(([a, b]) => corner(1, a, b)), "#fff", "#fff", 2);
}

/** One of a bot's shapes. Those meant for the game's screen go over the view from above.
 *  With an `owner`, texts and long paths carry its number. */
function drawShape(view, labels, [kind, given, x, y, z, ...rest], owner) {
  const colour = legible(given);
  if (kind === "path") {
    const points = [[x, y, z]];
    for (let i = 0; i < rest.length; i += 3) points.push(points.at(-1).map((v, k) => v + rest[i + k]));
    view.path(points, null, colour);
    const [[x0, y0], end] = [points[0], points.at(-1)].map((point) => view.project(point));
    if (owner && Math.hypot(end[0] - x0, end[1] - y0) > LONG_PATH) owner.ends.push(end);
    return;
  }
  const onScreen = kind.endsWith("2d");
  if (onScreen && view.up !== 0) return;
  const zoom = onScreen ? view.width / GAME_SCREEN_WIDTH : 0.6;
  const at = onScreen ? [x * zoom, y * zoom] : view.project([x, y, z]);
  if (kind.startsWith("text")) {
    const [scale, text] = rest;
    labels.add(owner && text.trim() ? `${owner.number}: ${text}` : text, at, { colour, size: Math.max(12, 11 * scale * zoom), onScreen });
    return;
  }
  const [width, height, filled, centred] = [rest[0] * zoom, rest[1] * zoom, rest[2], rest[3]];
  view.pen.beginPath();
  view.pen.rect(at[0] - (centred ? width / 2 : 0), at[1] - (centred ? height / 2 : 0), width, height);
  view.paint(filled ? colour : null, colour);
}

function drawScene(view, game, { ball, cars, emptyPads }, drawings, followed) {
  view.clear();
  const labels = new Labels(view);
  const present = [...cars.entries()].filter(([, car]) => !car.demolished);
  labels.keepClear(view.project(ball), game.ballRadius * view.scale);
  for (const [index, { at }] of present) {
    const fill = TEAM_COLOURS[game.cars[index].team];
    labels.keepClear(view.project(at), 75 * view.scale);
    labels.add(`${index + 1}`, view.project(at), { colour: "#0e131a", size: 11, fill });
  }
  drawField(view, game.pads, emptyPads);
  const several = drawings.filter((shapes) => shapes.length).length > 1;
  const owners = drawings.map((_, car) => ({ number: car + 1, ends: [] }));
  drawings.forEach((shapes, car) => shapes.forEach((shape) => drawShape(view, labels, shape, several && owners[car])));
  owners.forEach(({ number, ends }, car) => {
    const style = { colour: TEAM_COLOURS[game.cars[car].team], size: 10 };
    for (const end of ends.slice(0, MOST_TAGS)) labels.add(`(${number})`, end, style);
  });
  for (const [index, car] of present) drawCar(view, game.cars[index], car, index === followed);
  view.path([ball, [ball[0], ball[1], 0]], null, "#f2f5f855");
  view.circle(ball, game.ballRadius, "#f2f5f8", "#0e131a");
  labels.draw();
}
