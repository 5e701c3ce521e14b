// Cards laid out in whichever rows make them largest in the space there is.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrowKeys, obey } from "../shell/input/keys.ts";

/** Another row has to make the cards this much larger, or they would be rearranged at every small change of space. */
const WORTH_A_ROW = 1.15;

interface Props {
  label: string;
  count: number;
  aspect: number;
  children: ComponentChildren;
  class?: string;
}

export function Spread({ label, count, aspect, children, class: extra = "" }: Props) {
  const area = useRef<HTMLUListElement>(null);
  const [space, setSpace] = useState({ width: 0, height: 0, across: 0, down: 0 });
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const measure = () => {
      const { columnGap, rowGap } = getComputedStyle(element);
      const [across, down] = [Number.parseFloat(columnGap), Number.parseFloat(rowGap)];
      setSpace({ width: element.clientWidth, height: element.clientHeight, across, down });
    };
    const observer = new ResizeObserver(measure);
    // The padding follows from what is measured, so watching the content would go round in a loop.
    observer.observe(element, { box: "border-box" });
    measure();
    return () => observer.disconnect();
  }, []);

  const widthIn = (rows: number) => {
    const columns = Math.ceil(count / rows);
    const byWidth = (space.width - space.across * (columns - 1)) / columns;
    return { columns, width: Math.min(byWidth, ((space.height - space.down * (rows - 1)) / rows) * aspect) };
  };
  const layouts = Array.from({ length: count }, (_, rows) => widthIn(rows + 1));
  const best = layouts.reduce((best, next) => (next.width > best.width * WORTH_A_ROW ? next : best), {
    columns: 1,
    width: 0,
  });
  return (
    <ul
      ref={area}
      class={`spread-cards ${extra}`}
      aria-label={label}
      style={{ "--card": `${Math.floor(best.width)}px`, "--columns": best.columns }}
      onKeyDown={walk}
    >
      {children}
    </ul>
  );
}

/** Only the first card is a tab stop. The arrow keys lead to the others. */
export function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const go = (place: number) => cards.at(place % cards.length)?.focus();
  const current = cards.indexOf(event.target as HTMLButtonElement);
  obey(event, { ...arrowKeys(({ direction }) => go(current + direction)), home: () => go(0), end: () => go(-1) });
}
