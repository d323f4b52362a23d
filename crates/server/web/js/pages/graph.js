// The coach's graph: each side's chance to win through the game, as bands that add up to the whole.

/** @import { Series } from "../wire.js" */
import { points } from "../board/geometry.js";
import { token } from "../board/marks.js";
import { h, svg } from "../dom.js";
import { t } from "../words.js";

const [WIDTH, HEIGHT] = [400, 140];

/**
 * @param {Series[]} sides @param {(action: number) => unknown} seek
 * @returns {{node: HTMLElement, mark: (action: number) => void}}
 */
export function graph(sides, seek) {
  const last = Math.max(1, sides[0].chances.length - 1);
  let above = sides[0].chances.map((_, action) => ({ x: (action * WIDTH) / last, y: 0 }));
  const bands = sides.map(({ colours, chances }) => {
    const below = above.map(({ x, y }, action) => ({ x, y: y + chances[action] * HEIGHT }));
    const outline = points([...above, ...[...below].reverse()]);
    above = below;
    return svg("polygon", { "data-colour": colours[0], points: outline });
  });
  const cursor = svg("path", { class: "cursor" });
  /** @param {MouseEvent & {currentTarget: SVGElement}} event */
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(Math.round(((clientX - left) / width) * last));
  };
  const picture = {
    class: "graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("web-graph-picture"),
    onclick,
  };
  // The legend is in the order of the bands, so that no colour need be told apart.
  const chances = sides.map(() => h("b"));
  const legend = sides.map(({ colours, label }, side) => h("li", {}, colours.map(token), `${label} `, chances[side]));
  const mark = (/** @type {number} */ action) => {
    cursor.setAttribute("d", `M${(action * WIDTH) / last},0v${HEIGHT}`);
    chances.forEach((node, side) => {
      node.textContent = t("web-percent", { percent: Math.round(sides[side].chances[action] * 100) });
    });
  };
  return {
    node: h("div", { class: "stack" }, svg("svg", picture, bands, cursor), h("ol", { class: "legend" }, legend)),
    mark,
  };
}
