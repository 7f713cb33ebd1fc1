/** Which part of the board is in sight. Python knows the zoom; panning stays in the browser. */

/** @typedef {import("../../../core/widgets/shell/stage.js").Point} Point */

export class Lens {
  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    this.zoom = 1;
    this.size = [1, 1];
    this.centre = [0, 0];
    this.focus = "";
  }

  /**
   * @param {{width: number, height: number}} scene
   * @param {number} zoom
   * @param {Point} focus Brought into sight when it is new.
   */
  show({ width, height }, zoom, focus) {
    if (this.zoom === 1) this.centre = [...focus];
    this.zoom = zoom;
    this.size = [width, height];
    if (this.focus !== String(focus)) this.reveal(focus);
    this.focus = String(focus);
    this.pan(0, 0);
  }

  /** @param {Point} point */
  reveal(point) {
    const hidden = (/** @type {number} */ axis) =>
      Math.abs(point[axis] - this.centre[axis]) > (0.45 * this.size[axis]) / this.zoom;
    if (hidden(0) || hidden(1)) this.pan(point[0] - this.centre[0], point[1] - this.centre[1]);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const seen = this.size.map((side) => side / this.zoom);
    this.centre = [dx, dy].map((by, axis) => {
      const half = seen[axis] / 2;
      return Math.min(Math.max(this.centre[axis] + by, half), this.size[axis] - half);
    });
    const corner = this.centre.map((middle, axis) => middle - seen[axis] / 2);
    this.picture.setAttribute("viewBox", [...corner, ...seen].join(" "));
  }
}
