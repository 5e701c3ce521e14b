// The builder's page: the workbench or a test game, and the ways in and out.

import { useState } from "preact/hooks";
import { Choice } from "../../shell/controls.tsx";
import { GameLayout, Panel } from "../../shell/GameLayout.tsx";
import { Icon, PREVIOUS, SHARE } from "../../shell/icons.tsx";
import { takeFocus } from "../../shell/input/focus.ts";
import { useWatched } from "../../shell/watched.ts";
import { PasteBoard, ShareBoard } from "../boards/dialogs.tsx";
import { shareLink } from "../front/place.ts";
import { managePath, OWN_PACKS } from "../packs/paths.ts";
import { Table } from "../play/Table.tsx";
import { RULE_OPTIONS } from "../words.ts";
import { changeDesk, commit, desk, draftOn } from "./desk.ts";
import { HowToBuild } from "./HowToBuild.tsx";
import { useHand } from "./hand.ts";
import { Save } from "./Save.tsx";
import { useJudgement } from "./Verdict.tsx";
import { Workbench } from "./Workbench.tsx";
import "./builder.css";

export function Builder({ problem }: { problem: string | undefined }) {
  const work = useWatched(desk);
  const [board, { rule, pack }] = [draftOn(work), work];
  const hand = useHand(board, problem);
  const judgement = useJudgement(hand.view.playable ? board : undefined, rule);
  const [testing, setTesting] = useState(false);
  const [open, setOpen] = useState<"paste" | "share" | "save">();
  const onClose = () => setOpen(undefined);

  const choices = (
    <Choice label="Rule" class="brief" options={RULE_OPTIONS} value={rule} onChange={(rule) => changeDesk({ rule })} />
  );
  const panels = (
    <>
      <HowToBuild />
      <Panel title="This board">
        <button type="button" class="button" onClick={() => setOpen("paste")}>
          Paste a board
        </button>
        <button type="button" class="button" disabled={!judgement.sound} onClick={() => setOpen("share")}>
          <Icon path={SHARE} /> Share without saving
        </button>
        <div class="row spread">
          <a href={OWN_PACKS}>Your packs</a>
          {pack && <a href={managePath(pack)}>Back to the pack</a>}
        </div>
      </Panel>
    </>
  );
  return (
    <GameLayout title="Builder" choices={choices} panels={panels}>
      {testing ? (
        <>
          <div class="puzzle-bar">
            <button type="button" class="button grow" ref={takeFocus} onClick={() => setTesting(false)}>
              <Icon path={PREVIOUS} /> Back to building
            </button>
            <button type="button" class="button primary" disabled={!judgement.sound} onClick={() => setOpen("save")}>
              Save
            </button>
          </div>
          <Table board={board} rule={rule} hints trial />
        </>
      ) : (
        <Workbench hand={hand} judgement={judgement} onTest={() => setTesting(true)} onSave={() => setOpen("save")} />
      )}
      {open === "share" && <ShareBoard link={shareLink({ board, rule })} onClose={onClose} />}
      {open === "paste" && (
        <PasteBoard
          action="Put it on the lot"
          onOpen={(pasted) => {
            commit(pasted);
            setTesting(false);
          }}
          onClose={onClose}
        />
      )}
      {open === "save" && <Save board={board} onSaved={() => setTesting(false)} onClose={onClose} />}
    </GameLayout>
  );
}
