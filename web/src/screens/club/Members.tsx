import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { MemberLine } from "../../api/generated/MemberLine";
import { describeRange, describeRank } from "../../characters/words";
import { t } from "../../text/language";
import { TextField } from "../../ui/Form";
import { Paged } from "./Paged";

interface MembersProps {
  token?: string;
  /** The member's name, as a way to their page. */
  link: (member: MemberLine) => ComponentChildren;
}

/** The club's table. */
export function Members({ token, link }: MembersProps) {
  const [name, setName] = useState("");
  return (
    <div class="sheet stack">
      <TextField label={t("club-search")} value={name} onChange={setName} />
      <Paged<MemberLine>
        list={`members?q=${encodeURIComponent(name)}&`}
        token={token}
        empty={t("club-table-none")}
      >
        {(member, place) => (
          <li key={member.handle}>
            {name === "" && <b class="club-place">{place}</b>}
            <span>
              {link(member)}
              <span class="muted small">
                {member.banned
                  ? t("club-is-banned")
                  : t("club-games-count", { count: member.rated_games })}
              </span>
            </span>
            <span class="club-rank">
              <strong>{describeRank(member.rank.likely)}</strong>
              <span class="muted small">{describeRange(member.rank)}</span>
            </span>
          </li>
        )}
      </Paged>
    </div>
  );
}
