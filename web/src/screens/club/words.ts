import type { ClubTerms } from "../../api/generated/ClubTerms";
import type { MemberLine } from "../../api/generated/MemberLine";
import { describeRank } from "../../characters/words";
import { t } from "../../text/language";

export const memberPage = (handle: string) => `/club/members/${encodeURIComponent(handle)}`;

export function describeTerms({ size, pace, rated }: ClubTerms): string {
  return [`${size}×${size}`, t(`club-pace-${pace}`), t(rated ? "club-rated" : "club-unrated")].join(
    " · ",
  );
}

export function describeMember(member: MemberLine | null): string {
  return member ? `${member.name}, ${describeRank(member.rank.likely)}` : t("club-hidden");
}
