// The two windows on the field, and the camera that they share.
// World units are uu; blue's goal (-y) is on the left.

const FIELD = { wall: 4096, end: 5120, corner: 1152, ceiling: 2044 };
const GOAL = { post: 893, bar: 643, back: 6000 };
const EXTENT = [[-4250, 4250], [-6150, 6150], [-150, 2200]]; // of x, y and z, with a margin
const MOST_ZOOM = 12;

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** A canvas that shows world axis `up` (0 for x, 2 for z) against y. */
class View {
  constructor(canvas, up) {
    Object.assign(this, { canvas, up, pen: canvas.getContext("2d") });
  }

  get width() { return this.canvas.clientWidth; }
  get height() { return this.canvas.clientHeight; }

  /** Pixels a uu at which the whole field fits. */
  get fit() {
    const span = (axis) => EXTENT[axis][1] - EXTENT[axis][0];
    return Math.min(this.width / span(1), this.height / span(this.up));
  }

  /** Look as nearly at `centre` as shows nothing beyond the field. */
  aim(centre, scale) {
    const within = (axis, pixels) => {
      const [low, high] = EXTENT[axis];
      const half = Math.min(pixels / scale, high - low) / 2;
      return clamp(centre[axis], low + half, high - half);
    };
    this.scale = scale;
    this.centre = [within(1, this.width), within(this.up, this.height)];
    this.origin = [this.width / 2 - this.centre[0] * scale, this.height / 2 + this.centre[1] * scale];
  }

  clear() {
    const { canvas, pen } = this;
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
  }

  project(point) {
    return [this.origin[0] + point[1] * this.scale, this.origin[1] - point[this.up] * this.scale];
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
}

class Camera {
  constructor(views) {
    this.views = views;
    this.reset();
  }

  reset() {
    Object.assign(this, { zoom: 1, centre: [0, 0, 0], followed: null });
  }

  /** Follow this car from close by, or let it go if it is followed already. */
  toggleFollow(car) {
    if (this.followed === car) return this.reset();
    this.followed = car;
    if (this.zoom === 1) this.zoom = 2.5;
  }

  /** Slide the field by so many pixels of `view`. */
  pan(view, right, down) {
    this.followed = null;
    this.centre[1] = view.centre[0] - right / view.scale;
    this.centre[view.up] = view.centre[1] + down / view.scale;
  }

  /** About the middle of the view. From the whole field, that is put on `subject` first. */
  zoomBy(factor, subject) {
    if (this.zoom === 1) this.centre = [...subject];
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
  }

  /** Unless a car is followed, what is at pixel (x, y) of `view` stays there. */
  zoomAt(view, x, y, factor) {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const slide = this.zoom / zoom - 1;
    if (this.followed === null) this.pan(view, (x - view.width / 2) * slide, (y - view.height / 2) * slide);
    this.zoom = zoom;
  }

  aim(cars) {
    const car = cars[this.followed];
    if (car && !car.demolished) this.centre = [...car.at];
    const scale = this.zoom * Math.min(...this.views.map((view) => view.fit));
    for (const view of this.views) view.aim(this.centre, scale);
  }
}
