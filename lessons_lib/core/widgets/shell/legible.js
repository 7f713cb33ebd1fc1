/** Keeps the lettering of a picture readable when the picture is shown small. */

/**
 * Enlarge any text that is under `least` units high, with the vertex or the disc that it is on.
 * @param {SVGGElement} item
 * @param {number} least
 */
export function keepLegible(item, least) {
  const texts = item.querySelectorAll("text");
  if (!texts.length) return;
  const number = (/** @type {Element} */ shape, /** @type {string} */ name) => Number(shape.getAttribute(name));
  /** @type {(shape: Element, by: number, x: number, y: number) => void} */
  const enlarge = (shape, by, x, y) => {
    if (by > 1) shape.setAttribute("transform", `matrix(${by} 0 0 ${by} ${x * (1 - by)} ${y * (1 - by)})`);
    else shape.removeAttribute("transform");
  };
  if (["vertex", "spot"].includes(item.dataset.kind ?? "")) {
    const by = least / Math.min(...Array.from(texts, (text) => number(text, "font-size")));
    for (const shape of item.children) enlarge(shape, by, Number(item.dataset.x), Number(item.dataset.y));
    return;
  }
  for (const text of texts) {
    const [x, size, under] = [number(text, "x"), number(text, "font-size"), text.previousElementSibling];
    const y = number(text, "y") - 0.35 * size;
    enlarge(text, least / size, x, y);
    if (under?.localName === "circle" && number(under, "cx") === x) enlarge(under, least / size, x, y);
  }
}
