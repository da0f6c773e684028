// Short flourishes over a cell, which remove themselves.
import type { MoveEvent } from "tilesolve";

import { svg } from "../dom";
import type { Point } from "../model/drawing";
import { badge, placed } from "./marks";

export class Effects {
  readonly layer = svg("g");

  showEvent(point: Point, { kind, amount = 0 }: MoveEvent): void {
    if (kind !== "hurt" && kind !== "healed") {
      this.burst(point, kind, 9, kind === "broke" ? 42 : 28);
      return;
    }
    const label = badge(kind, 24, 4, `${kind === "hurt" ? "−" : "+"}${amount}`);
    this.fade(point, label, { translate: "0 -20px" });
  }

  celebrate(point: Point): void {
    this.burst(point, "confetti", 22, 95);
  }

  private burst(point: Point, style: string, count: number, reach: number): void {
    for (let index = 0; index < count; ++index) {
      const angle = (2 * Math.PI * index) / count;
      const distance = reach * (0.6 + 0.4 * Math.random());
      const shard = svg("rect", {
        class: `shard ${style}`,
        x: 19,
        y: 19,
        width: 10,
        height: 10,
        rx: 2,
      });
      const translate = `${Math.cos(angle) * distance}px ${Math.sin(angle) * distance}px`;
      this.fade(point, shard, { translate, rotate: `${index * 50}deg`, scale: 0.5 });
    }
  }

  private fade(point: Point, shape: SVGElement, end: Keyframe): void {
    const holder = placed(point, shape);
    this.layer.append(holder);
    const frames = [
      { opacity: 1, offset: 0.7 },
      { ...end, opacity: 0 },
    ];
    shape.animate(frames, { duration: 650, easing: "ease-out" }).onfinish = () => holder.remove();
  }
}
