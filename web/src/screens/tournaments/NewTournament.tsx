import { useState } from "preact/hooks";
import { api, requestKey } from "../../api/client";
import type { NewTournament as Request } from "../../api/generated/NewTournament";
import type { TournamentView } from "../../api/generated/TournamentView";
import { hasServer } from "../../api/host";
import { navigate } from "../../shell/router";
import { t } from "../../text/language";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { Select } from "../../ui/Select";
import { Bounds } from "./Bounds";
import { Form, TextField } from "../../ui/Form";
import { NeedsServer } from "./Loaded";

const SYSTEMS = ["swiss", "mcmahon", "round-robin"] as const;
const EVEN = -1;

function describeReduction(ranks: number): string {
  return ranks === EVEN ? t("tournaments-even") : t("tournaments-reduction", { ranks });
}

export default function NewTournament() {
  const [rounds, setRounds] = useState("4");
  const [terms, setTerms] = useState<Request>(() => ({
    name: "",
    system: "swiss",
    size: 19,
    over_the_board: true,
    key: requestKey(),
  }));
  if (!hasServer) return <NeedsServer />;
  const set = (change: Partial<Request>) => setTerms((old) => ({ ...old, ...change }));
  const isCycle = terms.system === "round-robin";
  const create = async () => {
    const body = { ...terms, rounds: isCycle ? undefined : Math.max(0, Number(rounds)) };
    const { id } = await api<TournamentView>("/api/tournaments", { body, repeatable: true });
    navigate(`/tournaments/${id}`, { replace: true });
  };
  return (
    <Page title={t("tournaments-new")} narrow>
      <Form action={t("tournaments-create")} onSubmit={create}>
        <TextField
          label={t("tournaments-name")}
          required
          value={terms.name}
          onChange={(name) => set({ name })}
        />
        <Segmented
          label={t("tournaments-pairing")}
          hint={t(`tournaments-about-${terms.system}`)}
          value={terms.system}
          options={SYSTEMS.map((value) => ({ value, label: t(`tournaments-system-${value}`) }))}
          onChange={(system) => set({ system })}
        />
        {!isCycle && (
          <TextField
            label={t("tournaments-round-count")}
            required
            numeric
            value={rounds}
            onChange={setRounds}
          />
        )}
        {terms.system === "mcmahon" && (
          <Bounds bar={terms.bar} floor={terms.floor} onChange={set} />
        )}
        <Segmented
          label={t("tournaments-where")}
          hint={terms.over_the_board ? undefined : t("tournaments-online-hint")}
          value={terms.over_the_board}
          options={[
            { value: true, label: t("tournaments-wooden") },
            { value: false, label: t("tournaments-online") },
          ]}
          onChange={(over_the_board) => set({ over_the_board })}
        />
        <Segmented
          label={t("tournaments-size")}
          value={terms.size}
          options={[9, 13, 19].map((value) => ({ value, label: `${value}×${value}` }))}
          onChange={(size) => set({ size })}
        />
        <Select
          label={t("tournaments-handicap")}
          value={terms.handicap_reduction ?? EVEN}
          values={[EVEN, 0, 1, 2, 3]}
          name={describeReduction}
          onChange={(ranks) => set({ handicap_reduction: ranks === EVEN ? undefined : ranks })}
        />
      </Form>
    </Page>
  );
}
