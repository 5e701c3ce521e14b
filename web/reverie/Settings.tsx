// The lobby's settings for Reverie: the deck and the target.

import { useEffect, useState } from "preact/hooks";
import { REVERIE_TARGETS } from "#facts";
import { DeckPicker } from "../decks/DeckPicker.tsx";
import { ReportDeck } from "../decks/ReportDeck.tsx";
import { isHost } from "../rooms/view.ts";
import { counted } from "../shell/format.ts";
import { Face } from "./Card.tsx";
import { useDeck } from "./deck.ts";
import type { ReverieRoom } from "./view.ts";

const PREVIEWED = 4;

export function Settings({ room: { view, send } }: { room: ReverieRoom }) {
  const deck = useDeck(view.deck).value;
  if (isHost(view)) {
    return (
      <>
        <DeckPicker value={view.deck} onChange={(deck) => send({ action: "choose", game: "reverie", deck })} />
        <Target target={view.target} onChange={(target) => send({ action: "setTarget", target })} />
      </>
    );
  }
  return (
    <>
      <div class="deck-glimpse" style={{ "--aspect": deck?.aspect }}>
        {[...(deck?.cards.values() ?? [])].slice(0, PREVIEWED).map((card) => (
          <Face key={card.id} card={card} />
        ))}
      </div>
      <p>
        {deck && (
          <>
            <bdi>{deck.name}</bdi>, {counted(deck.cards.size, "card")}.{" "}
          </>
        )}
        First to {view.target} points wins.
      </p>
      <ReportDeck id={view.deck} />
    </>
  );
}

function Target({ target, onChange }: { target: number; onChange(target: number): void }) {
  const [sliding, setSliding] = useState(target);
  useEffect(() => setSliding(target), [target]);
  return (
    <label class="setting">
      <span>
        First to <b>{sliding}</b> points
      </span>
      <input
        type="range"
        {...REVERIE_TARGETS}
        step={5}
        value={sliding}
        aria-label="Points to win"
        onInput={(event) => setSliding(event.currentTarget.valueAsNumber)}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
