import type { NewEntrant } from "../../api/generated/NewEntrant";
import { describeRank, RANKS } from "../../characters/words";
import { t } from "../../text/language";
import { Select } from "../../ui/Select";
import { TextField } from "../../ui/Form";

/** An entrant as the form holds them. */
export type Typed = Record<keyof NewEntrant, string>;

export const BLANK: Typed = {
  name: "",
  rank: "30k",
  club: "",
  country: "",
  pin: "",
  gor: "",
  latin: "",
};

export function entrantOf(typed: Typed): NewEntrant {
  return { ...typed, gor: typed.gor === "" ? undefined : Number(typed.gor) };
}

export function EntrantFields({
  typed,
  onChange,
}: {
  typed: Typed;
  onChange: (typed: Typed) => void;
}) {
  const field = (name: keyof Typed) => ({
    value: typed[name],
    onChange: (value: string) => onChange({ ...typed, [name]: value }),
  });
  return (
    <>
      <TextField label={t("tournaments-full-name")} required {...field("name")} />
      <div class="tournaments-fields">
        <Select
          label={t("tournaments-rank")}
          values={[...new Set([...RANKS, typed.rank])]}
          name={describeRank}
          {...field("rank")}
        />
        <TextField label={t("tournaments-club")} {...field("club")} />
      </div>
      <details>
        <summary>{t("tournaments-for-egd")}</summary>
        <div class="tournaments-fields">
          <TextField
            label={t("tournaments-latin")}
            hint={t("tournaments-latin-hint")}
            {...field("latin")}
          />
          <TextField
            label={t("tournaments-country")}
            hint={t("tournaments-country-hint")}
            {...field("country")}
          />
          <TextField label={t("tournaments-pin")} {...field("pin")} />
          <TextField label={t("tournaments-gor")} numeric {...field("gor")} />
        </div>
      </details>
    </>
  );
}
