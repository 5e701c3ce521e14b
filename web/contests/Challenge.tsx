// Beside a challenge's board: how the player did against its maker, the table, and what can be done with the link.

import { useEffect, useState } from "preact/hooks";
import { answer, api, type Schemas } from "../shell/api.ts";
import { Confirm } from "../shell/Confirm.tsx";
import { Dialog } from "../shell/Dialog.tsx";
import { Panel } from "../shell/GameLayout.tsx";
import { gameName } from "../shell/games.ts";
import { ShareLink } from "../shell/ShareLink.tsx";
import { useWatched } from "../shell/watched.ts";
import { OWN_CHALLENGES, sharedLink } from "./paths.ts";
import { Results } from "./Results.tsx";
import type { Visit } from "./visit.ts";
import { boast } from "./words.ts";

const inWords = (comparison: Schemas["ContestComparison"], name: string) =>
  ({ ahead: `You beat ${name}!`, level: `You matched ${name}.`, behind: `${name} stays ahead.` })[comparison];

export function Challenge({ visit }: { visit: Visit }) {
  const contest = useWatched(visit.contest);
  const { id, game } = contest;
  const { yours, toBeat, comparison } = contest.results;
  const [open, setOpen] = useState<"share" | "withdraw">();
  const close = () => setOpen(undefined);
  const isMaker = toBeat?.you;
  // Whoever comes back from a chat app wants to see who has played since.
  useEffect(() => document.addEventListener("visibilitychange", () => document.hidden || visit.refresh()), []);
  const withdraw = async () => {
    await answer(api.DELETE("/api/challenges/{challenge}", { params: { path: { challenge: id } } }));
    location.replace(OWN_CHALLENGES);
  };
  return (
    <>
      {yours?.verdict && toBeat && comparison && (
        <Panel title={isMaker ? "Your challenge" : inWords(comparison, toBeat.name)}>
          <p>You {yours.verdict.deed}.</p>
          <div class="contest-actions">
            <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setOpen("share")}>
              Share the link
            </button>
            {isMaker ? (
              <button type="button" class="button danger" aria-haspopup="dialog" onClick={() => setOpen("withdraw")}>
                Withdraw
              </button>
            ) : (
              <a class="button" href={`/${game}`}>
                More {gameName(game)}
              </a>
            )}
          </div>
          {open === "share" && (
            <Dialog title="Share this challenge" onClose={close}>
              <ShareLink link={sharedLink("c", id)} text={boast(game, yours.verdict)} />
            </Dialog>
          )}
          {open === "withdraw" && (
            <Confirm question="Withdraw this challenge?" action="Withdraw it" onConfirm={withdraw} onClose={close}>
              <p>Its link will stop working, and everyone's results on it will be deleted.</p>
            </Confirm>
          )}
        </Panel>
      )}
      <Results contest={contest} />
    </>
  );
}
