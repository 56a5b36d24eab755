// The two pictures of the field. World units are uu; blue's goal (-y) is on the left.

const TEAM_COLOURS = ["#58a6ff", "#ffa04d"];
const FIELD = { wall: 4096, end: 5120, corner: 1152, ceiling: 2044 };
const GOAL = { post: 893, bar: 643, back: 6000 };
const BALL_RADIUS = 91.25;
const GAME_SCREEN_WIDTH = 1920; // pixels that a bot's 2D drawing is taken to be meant for

/** A canvas that shows world axis `up` (0 for x, 2 for z) against y, between `low` and `high`. */
class View {
  constructor(canvas, up, low, high) {
    Object.assign(this, { canvas, up, low, high, pen: canvas.getContext("2d") });
  }

  clear() {
    const { canvas, pen } = this;
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
    this.scale = Math.min(this.width / (2.05 * GOAL.back), this.height / (this.high - this.low));
  }

  project(point) {
    const above = point[this.up] - (this.low + this.high) / 2;
    return [this.width / 2 + point[1] * this.scale, this.height / 2 - above * this.scale];
  }

  paint(fill, stroke, width = 1.25) {
    const { pen } = this;
    if (fill) { pen.fillStyle = fill; pen.fill(); }
    if (stroke) { pen.strokeStyle = stroke; pen.lineWidth = width; pen.stroke(); }
  }

  path(points, fill, stroke, width) {
    this.pen.beginPath();
    for (const point of points) this.pen.lineTo(...this.project(point));
    if (fill) this.pen.closePath();
    this.paint(fill, stroke, width);
  }

  circle(centre, radius, fill, stroke) {
    this.pen.beginPath();
    this.pen.arc(...this.project(centre), radius * this.scale, 0, 2 * Math.PI);
    this.paint(fill, stroke);
  }

  text(text, [x, y], size, colour) {
    this.pen.font = `${size}px system-ui, sans-serif`;
    this.pen.fillStyle = colour;
    text.split("\n").forEach((line, row) => this.pen.fillText(line, x, y + (row + 1) * size));
  }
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
function drawCar(view, { team, size, offset }, [x, y, z, ...state]) {
  const [pitch, yaw, roll] = state.slice(0, 3).map((angle) => angle / 100);
  const [, boosting, demolished] = state.slice(3);
  if (demolished) return;
  const [cp, cy, cr] = [pitch, yaw, roll].map(Math.cos);
  const [sp, sy, sr] = [pitch, yaw, roll].map(Math.sin);
  const axes = [
    [cp * cy, cp * sy, sp],
    [cy * sp * sr - cr * sy, sy * sp * sr + cr * cy, -cp * sr],
    [-cr * cy * sp - sr * sy, -cr * sy * sp + sr * cy, cp * cr],
  ];
  const corner = (...halves) => [x, y, z].map((origin, k) =>
    axes.reduce((sum, axis, a) => sum + axis[k] * (offset[a] + (halves[a] * size[a]) / 2), origin));
  const square = [[-1, -1], [-1, 1], [1, 1], [1, -1]];
  const colour = TEAM_COLOURS[team];
  view.circle([x, y, z], 190, `${colour}30`, null);
  if (boosting) view.path([corner(-1, 0, 0), corner(-3.5, 0, 0)], null, "#ffe066", 3);
  for (const side of [-1, 1]) {
    view.path(square.map(([a, b]) => corner(a, b, side)), colour, colour);
    view.path(square.map(([a, b]) => corner(a, side, b)), colour, colour);
  }
  view.path(square.map(([a, b]) => corner(1, a, b)), "#fff", "#fff", 2);
}

/** One of a bot's shapes. Those meant for the game's screen go over the view from above. */
function drawShape(view, [kind, colour, x, y, z, ...rest]) {
  if (kind === "path") {
    const points = [[x, y, z]];
    for (let i = 0; i < rest.length; i += 3) points.push(points.at(-1).map((v, k) => v + rest[i + k]));
    view.path(points, null, colour);
    return;
  }
  const onScreen = kind.endsWith("2d");
  if (onScreen && view.up !== 0) return;
  const zoom = onScreen ? view.width / GAME_SCREEN_WIDTH : 0.6;
  const at = onScreen ? [x * zoom, y * zoom] : view.project([x, y, z]);
  if (kind.startsWith("text")) {
    const [scale, text] = rest;
    view.text(text, onScreen ? at : [at[0] + 8, at[1] - 22], Math.max(12, 11 * scale * zoom), colour);
    return;
  }
  const [width, height, filled, centred] = [rest[0] * zoom, rest[1] * zoom, rest[2], rest[3]];
  view.pen.beginPath();
  view.pen.rect(at[0] - (centred ? width / 2 : 0), at[1] - (centred ? height / 2 : 0), width, height);
  view.paint(filled ? colour : null, colour);
}

function drawScene(view, game, { ball, cars, emptyPads }, shapes) {
  view.clear();
  drawField(view, game.pads, emptyPads);
  for (const shape of shapes) drawShape(view, shape);
  cars.forEach((state, index) => drawCar(view, game.cars[index], state));
  view.circle(ball, BALL_RADIUS, "#f2f5f8", "#0e131a");
}
