// The page of a daily or a challenge. A game's entry calls `mountContest` with its own board.

import "./contests.css";
import type { ComponentChildren } from "preact";
import { GameLayout } from "../shell/GameLayout.tsx";
import { gameName } from "../shell/games.ts";
import { useLoading } from "../shell/loading.tsx";
import { mount } from "../shell/mount.tsx";
import { refusalOr } from "../shell/retry.ts";
import { useWatched } from "../shell/watched.ts";
import { Challenge } from "./Challenge.tsx";
import { Daily } from "./Daily.tsx";
import { Missing } from "./Missing.tsx";
import { partOfPath, pathOf } from "./paths.ts";
import { type Contest, fetchContest, Visit } from "./visit.ts";
import { dateInWords } from "./words.ts";

/** A game's own parts of the page. They are made once, and watch whatever they need. */
export interface Parts {
  stage: ComponentChildren;
  panels?: ComponentChildren;
  /** The stage shows `visit.trouble` itself, since a longer line above would move the board in mid-game. */
  tellsTrouble?: boolean;
}

type Setting = (visit: Visit) => Parts | Promise<Parts>;

/** The address is `/piper/daily`, `/piper/daily/2027-01-04` or `/piper/challenge/<id>`. */
const game = partOfPath(1);
const id = partOfPath(2) === "daily" ? `${game}-${partOfPath(3) || "today"}` : partOfPath(3);
/** Asked for as this file loads, which is before the game's own files have waited for their rules. */
const firstAnswer = refusalOr(fetchContest(id)).catch(() => undefined);

export function mountContest(set: Setting): void {
  mount(<Page set={set} />);
}

function Page({ set }: { set: Setting }) {
  const loading = useLoading(async () => {
    const contest = (await firstAnswer) ?? (await fetchContest(id));
    if (contest instanceof Error) throw contest;
    if (contest.game !== game) return location.replace(pathOf(contest));
    const visit = new Visit(contest);
    return { visit, ...(await set(visit)) };
  }, []);
  return loading.value ? <Table {...loading.value} /> : <Missing loading={loading} game={game} />;
}

function Table({ visit, stage, panels, tellsTrouble }: Parts & { visit: Visit }) {
  const contest = useWatched(visit.contest);
  const trouble = useWatched(visit.trouble);
  const { game, day } = contest;
  return (
    <GameLayout
      title={`${gameName(game)} ${day ? "daily" : "challenge"}`}
      choices={<Billing contest={contest} trouble={tellsTrouble ? undefined : trouble} />}
      panels={
        day ? (
          <Daily contest={contest} day={day}>
            {panels}
          </Daily>
        ) : (
          <>
            <Challenge visit={visit} />
            {panels}
          </>
        )
      }
    >
      {stage}
    </GameLayout>
  );
}

/** What this board is, and what playing it counts for. */
function Billing({ contest, trouble }: { contest: Contest; trouble: string | undefined }) {
  const { day, caption, results } = contest;
  const { toBeat } = results;
  return (
    <div class="billing">
      <p>
        <strong>
          {day && dateInWords(day)}
          {toBeat && (
            <>
              <bdi>{toBeat.you ? "You" : toBeat.name}</bdi> {toBeat.verdict?.deed}.
            </>
          )}
        </strong>{" "}
        <span class="hint">{caption}</span>
      </p>
      <p class={trouble ? "hint bad" : "hint"} role="status">
        {trouble ?? stakes(contest)}
      </p>
    </div>
  );
}

function stakes({ counts, results: { yours } }: Contest): string {
  if (counts) return yours ? "Your first attempt is under way." : "Your first attempt goes in the table.";
  return yours ? "Your result is in. Any more is just for fun." : "This day is over, so it is just for fun.";
}
