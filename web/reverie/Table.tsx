// The middle of the table: cards face down, then numbered for the vote, then with their owners and voters.

import { Avatar, tint } from "../rooms/Avatar.tsx";
import { nameOf, namesOf } from "../rooms/view.ts";
import { Back, Face } from "./Card.tsx";
import type { Pictures } from "./deck.ts";
import { Spread } from "./Spread.tsx";
import type { ReverieView } from "./view.ts";

/** A place for each card of the round, filled as they come in. */
export function FaceDown({ view, deck }: { view: ReverieView; deck: Pictures }) {
  const { tableSize: count, waiting, rules, phase } = view;
  const down = phase === "tell" ? 0 : count - waiting.length * rules.decoys;
  return (
    <Spread label={`${down} of ${count} cards are in`} class="face-down" count={count} aspect={deck.aspect}>
      {Array.from({ length: count }, (_, place) => (
        <li key={place} class="slot" style={{ "--tilt": `${((place * 5) % 7) - 3}deg` }} aria-hidden="true">
          {place < down && <Back />}
        </li>
      ))}
    </Spread>
  );
}

interface Props {
  view: ReverieView;
  deck: Pictures;
  markOf(id: string): string | undefined;
  onOpen(id: string): void;
}

export function FaceUp({ view, deck, markOf, onOpen }: Props) {
  const { table, reveal } = view;
  return (
    <Spread label="The table" class="face-up" count={table.length} aspect={deck.aspect}>
      {table.map((id, place) => {
        const mark = reveal ? undefined : markOf(id);
        return (
          <li
            key={id}
            class="slot"
            style={{ "--place": place }}
            data-own={!reveal && view.played.includes(id)}
            data-chosen={mark !== undefined && !view.played.includes(id)}
            data-told={reveal ? reveal.owners[place] === view.storyteller : undefined}
          >
            <button type="button" tabIndex={place === 0 ? 0 : -1} onClick={() => onOpen(id)}>
              <span class="unseen">Card </span>
              <span class="number">{place + 1}</span>
              <Face card={deck.cards.get(id)} />
              <Back />
              {mark && <span class="ribbon">{mark}</span>}
              <Verdict view={view} place={place} />
            </button>
          </li>
        );
      })}
    </Spread>
  );
}

function Verdict({ view, place }: { view: ReverieView; place: number }) {
  const { reveal, players } = view;
  const owner = players[reveal?.owners[place] ?? -1];
  const voters = reveal?.voters[place]?.flatMap((index) => players[index] ?? []);
  if (!owner) return null;
  return (
    <>
      <span class="voters">
        {voters?.map((voter) => (
          <Avatar key={voter.seat} player={voter} />
        ))}
      </span>
      <bdi class="ribbon owner" style={tint(owner)} aria-hidden="true">
        {owner.name}
      </bdi>
      <span class="unseen">{story(view, place)}</span>
    </>
  );
}

/** Whose a revealed card was, and who voted for it. */
export function story(view: ReverieView, place: number): string | undefined {
  const [owner, voters] = [view.reveal?.owners[place], view.reveal?.voters[place]];
  if (owner === undefined || !voters) return undefined;
  const whose = owner === view.you ? "Your" : `${nameOf(view, owner)}'s`;
  const votes = voters.length > 0 ? `Chosen by ${namesOf(view, voters)}` : "Nobody chose it";
  return `${whose} ${owner === view.storyteller ? "story" : "bluff"}. ${votes}.`;
}
