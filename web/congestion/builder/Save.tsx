// Saving the board: as a new puzzle in any of the player's packs, or over the puzzle that it began as.

import { useState } from "preact/hooks";
import { answer, api } from "../../shell/api.ts";
import { Choice } from "../../shell/controls.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Field, Form, type Typed } from "../../shell/Form.tsx";
import { counted } from "../../shell/format.ts";
import { NotLoaded, useLoading } from "../../shell/loading.tsx";
import { refusalOr } from "../../shell/retry.ts";
import { AccountOffer } from "../../shell/sharing.tsx";
import { createPack, inPack, inPuzzle, loadPack, type Pack, type PackCard, PUZZLE } from "../packs/calls.ts";
import { LabelFields, typedLabels } from "../packs/fields.tsx";
import { managePath } from "../packs/paths.ts";
import { RULE_NAMES } from "../words.ts";
import { changeDesk, desk, startAfresh } from "./desk.ts";

interface Props {
  board: string;
  onSaved(): void;
  onClose(): void;
}

export function Save({ board, onSaved, onClose }: Props) {
  const [saved, setSaved] = useState<Pack>();
  const loading = useLoading(loadChoices, []);

  function finish(pack: Pack) {
    changeDesk({ pack: pack.id, puzzle: pack.puzzles.find((puzzle) => puzzle.board === board)?.id });
    setSaved(pack);
    onSaved();
  }

  return (
    <Dialog title={saved ? "Saved" : "Save the puzzle"} onClose={onClose}>
      {saved ? (
        <Saved pack={saved} board={board} onClose={onClose} />
      ) : loading.value ? (
        <SaveForm board={board} {...loading.value} onSaved={finish} />
      ) : (
        <NotLoaded loading={loading} />
      )}
    </Dialog>
  );
}

/** The player's packs, and the pack that holds the puzzle being edited, if it still does. */
async function loadChoices(): Promise<{ packs: PackCard[]; home: Pack | undefined }> {
  const { pack, puzzle } = desk.value;
  const [{ packs }, home] = await Promise.all([
    answer(api.GET("/api/me/packs")),
    pack && puzzle ? refusalOr(loadPack(pack)) : undefined,
  ]);
  return { packs, home: home && !(home instanceof Error) && home.yours ? home : undefined };
}

interface FormProps {
  board: string;
  packs: PackCard[];
  home: Pack | undefined;
  onSaved(pack: Pack): void;
}

function SaveForm({ board, packs: stored, home, onSaved }: FormProps) {
  const { rule, pack: lastPack, puzzle } = desk.value;
  const place = home?.puzzles.findIndex(({ id }) => id === puzzle) ?? -1;
  const old = home?.puzzles[place];
  const [replacing, setReplacing] = useState(old !== undefined);
  const [packs, setPacks] = useState<Pick<PackCard, "id" | "name" | "rule">[]>(stored);
  const [chosen, setChosen] = useState((packs.find(({ id }) => id === lastPack) ?? packs[0])?.id ?? "");
  const target = replacing ? home : packs.find(({ id }) => id === chosen);

  async function save(typed: Typed) {
    const body = { board, ...typedLabels(typed) };
    if (replacing && home && old) {
      return onSaved(await answer(api.PATCH(PUZZLE, { ...inPuzzle(home, old), body })));
    }
    const pack = target ?? (await createPack({ name: typed("name"), description: "", rule }));
    if (!target) {
      // Should the puzzle be refused, the next try goes to this pack and does not make another.
      setPacks([pack, ...packs]);
      setChosen(pack.id);
    }
    onSaved(await answer(api.POST("/api/congestion/packs/{pack}/puzzles", { ...inPack(pack), body })));
  }

  const ways = [
    { value: true, label: `Replace puzzle ${place + 1}` },
    { value: false, label: "Add as new" },
  ];
  return (
    <Form action="Save" onSend={save}>
      {old && <Choice label="How to save" options={ways} value={replacing} onChange={setReplacing} />}
      <LabelFields key={replacing} puzzle={replacing ? old : undefined} owner={home?.owner} />
      {!replacing && packs.length > 0 && (
        <label class="field">
          Pack
          <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
            {packs.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">A new pack…</option>
          </select>
        </label>
      )}
      {!target && (
        <Field
          label="Name of the new pack"
          type="text"
          name="name"
          dir="auto"
          defaultValue={packs.length ? "" : "My puzzles"}
          required
        />
      )}
      {target && target.rule !== rule && (
        <p class="notice">This pack is played under {RULE_NAMES[target.rule]}, so par may differ there.</p>
      )}
    </Form>
  );
}

function Saved({ pack, board, onClose }: { pack: Pack; board: string; onClose(): void }) {
  const place = pack.puzzles.findIndex((puzzle) => puzzle.board === board);

  function buildAnother() {
    startAfresh();
    onClose();
  }

  return (
    <>
      <p class="users-text" role="status">
        It is puzzle {place + 1} in <bdi>{pack.name}</bdi>, with a par of{" "}
        {counted(pack.puzzles[place]?.par ?? 0, "move")}.
        {pack.sharing === "private" && " Only you can see the pack until you share it."}
      </p>
      <a class="button primary" href={managePath(pack.id)} ref={(link) => link?.focus()}>
        Open and share the pack
      </a>
      <button type="button" class="button" onClick={buildAnother}>
        Build another
      </button>
      <AccountOffer kind="pack" />
    </>
  );
}
