/** Paints a turned sphere and its flat picture. The axes are those of planar/projection.py. */
import { Lettering, addShape } from "./globe_lettering.js";
import { distance } from "../../core/widgets/shell/stage.js";

/**
 * @typedef {import("../../core/widgets/shell/stage.js").Point} Point
 * @typedef {[number, number, number]} Vector
 * @typedef {[number, number, number, number]} Turn A unit quaternion, its real part first.
 * @typedef {(vector: Vector) => Point} Projection
 * @typedef {{room: number, at: Vector}} Label
 * @typedef {object} Shapes
 * @property {{centre: Point, radius: number, window: number[], margin: number, least: number}} layout
 * @property {{at: Vector, name: string, loops: number[]}[]} vertices
 * @property {{curve: Vector[], colour: string, bold: boolean}[]} edges
 * @property {{colour: string, rings: number[][], labels: Label[]}[]} faces
 */

/** @type {Vector[]} */
const RIM = Array.from({ length: 72 }, (_, step) => (step * Math.PI) / 36).map((angle) => [
  Math.cos(angle),
  Math.sin(angle),
  0,
]);

/** Lines of latitude and longitude, which make the disc look round. */
const GRID = [0, 1, 2, 3, 4, 5].flatMap((line) => {
  const angle = (line * Math.PI) / 6;
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const round = [...RIM, RIM[0]];
  return /** @type {Vector[][]} */ ([
    round.map(([x, y]) => [c * x, y, s * x]),
    round.map(([x, y]) => [s * x, c, s * y]),
  ]);
});

/**
 * @param {Element} parent
 * @param {Shapes} shapes
 * @param {Turn} turn
 */
export function paintGlobe(parent, shapes, turn) {
  const rotate = rotation(turn);
  /** @type {Shapes} */
  const turned = {
    layout: shapes.layout,
    vertices: shapes.vertices.map((vertex) => ({ ...vertex, at: rotate(vertex.at) })),
    edges: shapes.edges.map((edge) => ({ ...edge, curve: roundThePoles(edge.curve.map(rotate)) })),
    faces: shapes.faces.map((face) => ({
      ...face,
      labels: face.labels.map((label) => ({ ...label, at: rotate(label.at) })),
    })),
  };
  const rings = turned.faces.map((face) =>
    face.rings.map((ring) =>
      ring.flatMap((n) => (n < 0 ? [...turned.edges[~n].curve].reverse() : turned.edges[n].curve)),
    ),
  );
  const outside = faceBehind(rings, 1);
  parent.replaceChildren();
  parent.setAttribute("data-outside", String(outside + 1));
  paintBall(parent, turned, rings, GRID.map((curve) => curve.map(rotate)));
  paintFlat(parent, turned, rings, outside, (1 - rotate([0, 0, 1])[2]) / 2);
}

/**
 * The face in the middle of the other half. Pressed flat, its boundary runs the other way round.
 * @param {Vector[][][]} rings
 * @param {number} half 1 for the near half, or -1 for the far half.
 */
function faceBehind(rings, half) {
  /** @param {Vector[]} ring */
  const pressed = (ring) => area(ring.map(([x, y, z]) => flatten([half * x, y, half * z])));
  const areas = rings.map((own) => own.reduce((sum, ring) => sum + pressed(ring), 0));
  return areas.indexOf(Math.min(...areas));
}

/**
 * The first face is like glass: the far half of the sphere shows through it.
 * @param {Element} parent
 * @param {Shapes} shapes
 * @param {Vector[][][]} rings
 * @param {Vector[][]} grid
 */
function paintBall(parent, { layout, vertices, edges, faces }, rings, grid) {
  const { centre: [cx, cy], radius: r } = layout;
  /** @type {Projection} */
  const seen = ([x, y]) => [cx + r * x, cy + r * y];
  addShape(parent, "circle", "ll-rim", { cx, cy, r, fill: `var(--ll-${faces[0].colour})` });
  const lettering = new Lettering(layout.least);
  const [far, near] = [-1, 1].map((half) => {
    /** @type {Projection} Squashing the other half on to the rim leaves what shows of a face. */
    const squashed = ([x, y, z]) => {
      const size = half * z < 0 ? Math.hypot(x, y) || 1 : 1;
      return seen([x / size, y / size, 0]);
    };
    const group = addShape(parent, "g", half < 0 ? "ll-behind" : "", {});
    const behind = faceBehind(rings, half);
    const rimmed = rings.map((own, index) => (index === behind ? [RIM, ...own] : own));
    const patches = paintFaces(group, faces, rimmed, 0, squashed);
    if (half > 0) {
      addShape(group, "path", "ll-grid", { d: grid.map((c) => trace(c, seen, 1)).join("") });
    }
    paintEdges(group, edges, seen, half);
    const own = vertices.filter(({ at }) => at[2] < 0 === half < 0);
    lettering.vertices(group, dots(own, edges, seen));
    return { half, group, patches };
  });
  for (const { half, group } of [near, far]) {
    faces.forEach(({ labels }, index) => {
      const shown = labels.filter(({ at }) => half * at[2] > 0.25 && (half > 0 || index > 0));
      /** @type {[number, Point][]} */
      const places = shown.map(({ room, at }) => [r * room * half * at[2], seen(at)]);
      // Written on the glass over a far face, the first number would seem to be that face's.
      const clear = index ? [] : places.filter(([, at]) => !far.patches.some((p) => covers(p, at)));
      lettering.number(group, index + 1, clear.length ? clear : places);
    });
  }
  lettering.finish();
}

/**
 * @param {SVGPathElement} patch
 * @param {Point} at
 */
function covers(patch, [x, y]) {
  const point = patch.ownerSVGElement?.createSVGPoint();
  return point !== undefined && patch.isPointInFill(Object.assign(point, { x, y }));
}

/**
 * Each vertex in its place, with how far its smallest loop reaches.
 * @param {Shapes["vertices"]} vertices
 * @param {Shapes["edges"]} edges
 * @param {Projection} project
 */
function dots(vertices, edges, project) {
  return vertices.map(({ at: vector, name, loops }) => {
    const at = project(vector);
    const reaches = loops.map((n) => Math.max(...edges[n].curve.map((v) => distance(project(v), at))));
    return { at, name, loop: Math.min(...reaches) };
  });
}

/**
 * @param {Element} parent
 * @param {Shapes} shapes
 * @param {Vector[][][]} rings
 * @param {number} outside
 * @param {number} turned From 0, as the sphere began, to 1, with its front at the back.
 */
function paintFlat(parent, { layout, vertices, edges, faces }, rings, outside, turned) {
  const [x, y, width, height] = layout.window;
  const page = addShape(parent, "svg", "ll-flat", { x, y, width, height });
  const points = [...vertices.map(({ at }) => at), ...edges.flatMap(({ curve }) => curve)];
  const lens = lensOver(vertices.map(({ at }) => flatten(at)), turned * turned);
  const [middle, span] = extent(points.map((vector) => lens(flatten(vector)).at));
  const zoom = Math.min(
    (width - 2 * layout.margin) / span[0],
    (height - 2 * layout.margin) / span[1],
  );
  /** @type {Projection} */
  const placed = (vector) => {
    const [u, v] = lens(flatten(vector)).at;
    return [width / 2 + zoom * (u - middle[0]), height / 2 + zoom * (v - middle[1])];
  };
  addShape(page, "rect", "", { width, height, fill: `var(--ll-${faces[outside].colour})` });
  paintFaces(page, faces, rings, outside, placed);
  paintEdges(page, edges, placed, 0);
  const lettering = new Lettering(layout.least);
  lettering.vertices(page, dots(vertices, edges, placed));
  faces.forEach(({ labels }, index) => {
    /** @type {[number, Point][]} */
    const places = labels.map(({ room, at }) => [(zoom * lens(flatten(at)).scale * room) / (1 + at[2]), placed(at)]);
    const shown = places.filter(([, [u, v]]) => Math.min(u, v, width - u, height - v) > 10);
    lettering.number(page, index + 1, index === outside ? [[Infinity, [18, 20]]] : shown);
  });
  lettering.finish();
}

/**
 * @param {Element} parent
 * @param {Shapes["faces"]} faces
 * @param {Vector[][][]} rings
 * @param {number} background It is painted already, so it is left out.
 * @param {Projection} project
 */
function paintFaces(parent, faces, rings, background, project) {
  return faces.flatMap(({ colour }, index) => {
    if (index === background) return [];
    const d = rings[index].map((ring) => `${trace(ring, project, 0)}Z`).join("");
    return addShape(parent, "path", "ll-face", { d, fill: `var(--ll-${colour})` });
  });
}

/**
 * @param {Element} parent
 * @param {Shapes["edges"]} edges
 * @param {Projection} project
 * @param {number} half As for `trace`.
 */
function paintEdges(parent, edges, project, half) {
  for (const { curve, colour, bold } of edges) {
    const d = trace(curve, project, half);
    const path = addShape(parent, "path", bold ? "ll-edge ll-bold" : "ll-edge", { d });
    path.style.setProperty("--ll-line", `var(--ll-${colour})`);
  }
}

/**
 * @param {Vector[]} curve
 * @param {Projection} project
 * @param {number} half 1 for what is on the near half, -1 for the far half, 0 for all.
 */
function trace(curve, project, half) {
  let [path, penDown] = ["", false];
  curve.forEach((vector, index) => {
    const shows = half * vector[2] >= 0 || half * (curve[index - 1] ?? vector)[2] >= 0;
    const [x, y] = project(vector);
    if (shows) path += `${penDown ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`;
    penDown = shows;
  });
  return path;
}

/**
 * Stereographic projection, with what lies next to the very back kept at a finite distance.
 * @type {Projection}
 */
function flatten([x, y, z]) {
  const sideways = Math.hypot(x, y) || 1e-9;
  const reach = Math.min(2000, z > 0 ? sideways / (1 + z) : (1 - z) / sideways);
  return [(x / sideways) * reach, (y / sideways) * reach];
}

/**
 * Pressing flat swells what is near the back and crushes the rest. This lens lies over the most
 * crowded vertices, and draws in all that is far from them. It tears and folds nothing.
 * @param {Point[]} vertices
 * @param {number} strength At 0 it changes nothing.
 * @returns {(point: Point) => {at: Point, scale: number}}
 */
function lensOver(vertices, strength) {
  if (vertices.length < 2 || strength < 1e-6) return (at) => ({ at, scale: 1 });
  const gaps = vertices.map((a) => Math.min(...vertices.map((b) => (a === b ? Infinity : distance(a, b) + 1e-9))));
  /** @param {(vertex: Point, gap: number) => number} value */
  const weighed = (value) => vertices.reduce((sum, at, i) => sum + value(at, gaps[i]) / gaps[i] ** 2, 0);
  const total = weighed(() => 1);
  const [x, y] = [weighed((at) => at[0]) / total, weighed((at) => at[1]) / total];
  const size = (0.4 * weighed((at, gap) => distance(at, [x, y]) + gap / 2)) / total / strength;
  return ([u, v]) => {
    const reach = distance([u, v], [x, y]) / size || 1e-9;
    const shrink = Math.asinh(reach) / reach;
    return { at: [x + shrink * (u - x), y + shrink * (v - y)], scale: Math.sqrt(shrink / Math.hypot(1, reach)) };
  };
}

/**
 * Add points where a curve passes close to the very back or front, since there a short step on
 * the sphere is a wide arc on the page or on the rim.
 * @param {Vector[]} curve
 */
function roundThePoles(curve) {
  /** @type {(a: Vector, b: Vector, depth: number) => Vector[]} */
  const upTo = (a, b, depth) => {
    const swing = Math.atan2(a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1]);
    if (Math.abs(swing) < 0.08 || !depth) return [b];
    const middle = /** @type {Vector} */ (a.map((part, axis) => (part + b[axis]) / 2));
    return [...upTo(a, middle, depth - 1), ...upTo(middle, b, depth - 1)];
  };
  return curve.flatMap((vector, i) => (i ? upTo(curve[i - 1], vector, 16) : [vector]));
}

/**
 * The middle and the size of the box to show. A curve on its way through infinity may leave it.
 * @param {Point[]} points
 * @returns {[Point, Point]}
 */
function extent(points) {
  const reaches = points.map(([x, y]) => Math.hypot(x, y)).sort((a, b) => a - b);
  const limit = Math.max(2, 10 * (reaches[reaches.length >> 2] ?? 0));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const parts = points.map((point) => Math.max(-limit, Math.min(limit, point[axis])));
    parts.sort((a, b) => a - b);
    return [parts[0] ?? 0, parts.at(-1) ?? 0];
  });
  return [
    [(left + right) / 2, (top + bottom) / 2],
    [Math.max(0.02, right - left), Math.max(0.02, bottom - top)],
  ];
}

/** @param {Point[]} ring Twice its signed area is returned. */
function area(ring) {
  return ring.reduce((sum, [x, y], index) => {
    const [u, v] = ring[(index + 1) % ring.length];
    return sum + x * v - y * u;
  }, 0);
}

/**
 * @param {Turn} turn
 * @returns {(vector: Vector) => Vector}
 */
function rotation([w, a, b, c]) {
  return ([x, y, z]) => {
    const [p, q, r] = [2 * (b * z - c * y), 2 * (c * x - a * z), 2 * (a * y - b * x)];
    return [x + w * p + b * r - c * q, y + w * q + c * p - a * r, z + w * r + a * q - b * p];
  };
}
