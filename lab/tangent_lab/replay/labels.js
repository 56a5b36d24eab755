// Text on a view. Each label takes the nearest free place, and one that finds none is left out.

const LABEL_GAP = 7; // pixels between a label and what it names
const LABEL_ROWS = 6; // how far a label may move, up or down

class Labels {
  constructor(view) {
    Object.assign(this, { view, taken: [], waiting: [] });
  }

  keepClear([x, y], radius) {
    this.taken.push({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
  }

  /** Earlier labels get the better places. One `onScreen` starts at `at`; others stand beside it. */
  add(text, at, style) {
    const [x, y] = at;
    const inView = x >= 0 && x <= this.view.width && y >= 0 && y <= this.view.height;
    if (inView && text.trim()) this.waiting.push({ lines: text.split("\n"), at, ...style });
  }

  draw() {
    const { pen } = this.view;
    pen.textBaseline = "top";
    for (const label of this.waiting) {
      const { lines, size, colour, fill } = label;
      pen.font = `${fill ? "bold " : ""}${size}px system-ui, sans-serif`;
      const width = 6 + Math.max(...lines.map((line) => pen.measureText(line).width));
      const box = this.freePlace(label, width, lines.length * size + 3);
      if (!box) continue;
      this.taken.push(box);
      if (!label.onScreen) this.leader(label.at, box, fill ?? colour);
      pen.fillStyle = fill ?? "#0e131ad9";
      pen.fillRect(box.x, box.y, box.width, box.height);
      pen.fillStyle = colour;
      lines.forEach((line, row) => pen.fillText(line, box.x + 3, box.y + 2 + row * size));
    }
  }

  freePlace({ at: [x, y], onScreen }, width, height) {
    for (let row = 0; row < LABEL_ROWS; row++) {
      const [above, below] = [y - LABEL_GAP - (row + 1) * height, y + LABEL_GAP + row * height];
      const corners = onScreen
        ? [[x, y + row * height]]
        : [above, below].flatMap((top) => [[x + LABEL_GAP, top], [x - LABEL_GAP - width, top]]);
      const box = corners
        .map(([left, top]) => ({
          x: clamp(left, 0, Math.max(0, this.view.width - width)),
          y: clamp(top, 0, Math.max(0, this.view.height - height)),
          width,
          height,
        }))
        .find((place) => !this.taken.some((other) => overlap(place, other)));
      if (box) return box;
    }
    return null;
  }

  leader([x, y], box, colour) {
    const { pen } = this.view;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height));
    this.view.paint(null, colour, 0.5);
  }
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
