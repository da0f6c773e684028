// Small drawings for the board's overlay, each in the square of one cell.
import type { Tilesolve } from "tilesolve";

import { icon, imageAddress, svg } from "../dom";
import type { Point } from "../model/drawing";
import { isSameStep, type Move, wait } from "../moves";
import { cellSide } from "./board";

export function placed({ x, y }: Point, ...content: SVGElement[]): SVGGElement {
  return svg("g", { transform: `translate(${x * cellSide} ${y * cellSide})` }, ...content);
}

export function frame(style: string): SVGElement {
  return svg("rect", { class: style, x: 2, y: 2, width: 44, height: 44, rx: 6 });
}

export function tileImage(picture: string): SVGElement {
  return svg("image", { href: imageAddress(picture), width: cellSide, height: cellSide });
}

export function badge(style: string, x: number, y: number, text: string): SVGElement {
  const width = 9 + 7 * text.length;
  return svg(
    "g",
    { class: `badge ${style}` },
    svg("rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 8 }),
    svg("text", { x, y: y + 4 }, text),
  );
}

export function stuckMark(): SVGElement {
  const hatching = "M3 17L17 3M3 31L31 3M4 44L44 4M17 45l28-28M31 45l14-14";
  return svg("g", { class: "stuck" }, frame(""), svg("path", { d: hatching }));
}

/** How far to turn a drawing that points right. */
export function degreesOf({ x, y }: Point): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** Turns a mark for a cell's right side to the side that `towards` points to. */
function turned(towards: Point, mark: SVGElement): SVGElement {
  return svg("g", { transform: `rotate(${degreesOf(towards)} 24 24)` }, mark);
}

/** An arrow into the cell that the move aims at. */
export function hintMark(move: Move): SVGElement {
  if (isSameStep(move, wait)) return badge("waiting", 24, 2, "wait");
  const shaft = 11 + (Math.hypot(move.x, move.y) * move.legs - 1) * cellSide;
  return turned(move, svg("path", { class: "hint", d: `M45 19h${shaft}v-7l14 12-14 12v-7H45z` }));
}

/** For a button. */
export function stepIcon(step: Point): SVGElement {
  if (isSameStep(step, wait)) return icon("wait");
  const arrow = icon("right");
  arrow.style.rotate = `${degreesOf(step)}deg`;
  return arrow;
}

/** On a cell where a move can end. */
export function endMark(): SVGElement {
  return svg("circle", { class: "end", cx: 24, cy: 24, r: 6 });
}

export function sideMark(towards: Point): SVGElement {
  return turned(towards, svg("path", { class: "side", d: "M48 3v42" }));
}

/** An arrow from the middle of one cell to the edge of another. */
export function moveMark(from: Point, to: Point): SVGElement {
  const towards = { x: to.x - from.x, y: to.y - from.y };
  const length = Math.hypot(towards.x, towards.y) * cellSide - 16;
  const arrow = svg("path", { class: "move", d: `M24 24h${length}m-8-7l8 7-8 7` });
  return placed(from, turned(towards, arrow));
}

function hero(): SVGGElement {
  return svg(
    "g",
    { class: "hero" },
    svg("ellipse", { class: "shadow", cx: 24, cy: 40, rx: 13, ry: 4 }),
    svg("path", { class: "facing", d: "M37 15l11 8-11 8z" }),
    svg("circle", { class: "body", cx: 24, cy: 23, r: 16 }),
    svg("path", { class: "eyes", d: "M18.5 18v4M29.5 18v4" }),
    svg("path", { class: "mouth", d: "M19 28q5 4 10 0" }),
    svg("path", { class: "mouth sad", d: "M19 31q5-4 10 0" }),
  );
}

/** The hero for 0, and otherwise that helper. */
export function pieceMark(library: Tilesolve, piece: number): SVGElement {
  return piece === 0 ? hero() : tileImage(library.editor.drawOccupant({ helper: piece }));
}
