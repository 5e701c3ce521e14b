// One card enlarged, with its neighbours a swipe away and what can be done with it underneath.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { CardDetails } from "../decks/CardDetails.tsx";
import { ReportDeck } from "../decks/ReportDeck.tsx";
import { IconButton } from "../shell/controls.tsx";
import { Dialog } from "../shell/Dialog.tsx";
import { NEXT, PREVIOUS } from "../shell/icons.tsx";
import { useKeys } from "../shell/input/keys.ts";
import { Presses } from "../shell/input/presses.ts";
import { describe } from "./Card.tsx";
import type { Pictures } from "./deck.ts";

const SWIPE_PIXELS = 40;

interface Props {
  title: string;
  deck: Pictures;
  id: string;
  among: string[];
  children: ComponentChildren;
  onShow(id: string | undefined): void;
}

export function Closeup({ title, deck, id, among, children, onShow }: Props) {
  const card = deck.cards.get(id);
  const go = (step: number) => onShow(among.at((among.indexOf(id) + step) % among.length));
  useKeys({ arrowleft: () => go(-1), arrowright: () => go(1) }, { inDialog: true });
  const swipes = useMemo(() => new Presses<"swipe">({ most: 1, pans: "down" }), []).listeners({
    down: ({ target }) => (target instanceof HTMLImageElement ? "swipe" : undefined),
    up: (_swipe, _event, { x }) => Math.abs(x) > SWIPE_PIXELS && go(-Math.sign(x)),
  });
  return (
    <Dialog title={title} class={deck.aspect > 1 ? "closeup wide" : "closeup"} onClose={() => onShow(undefined)}>
      <div class="closeup-picture" style={{ "--aspect": deck.aspect }} {...swipes} onContextMenu={undefined}>
        <img key={id} src={card?.picture} alt={describe(card)} draggable={false} />
        <IconButton icon={PREVIOUS} label="Previous card" onClick={() => go(-1)} />
        <IconButton icon={NEXT} label="Next card" onClick={() => go(1)} />
      </div>
      {children}
      {card && <CardDetails card={card} />}
      <ReportDeck id={deck.id} />
    </Dialog>
  );
}
