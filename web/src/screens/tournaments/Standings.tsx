import type { TournamentStanding } from "../../api/generated/TournamentStanding";
import { describeRank } from "../../characters/words";
import { formatNumber } from "../../text/format";
import { t } from "../../text/language";
import type { Desk } from "./Loaded";
import { Table } from "./Table";

interface StandingsProps extends Pick<Desk, "view" | "players"> {
  /** Only these lines, with no more columns than the back of a room can read. */
  brief?: TournamentStanding[];
}

/** For each round, what each player did: the opponent's place and a sign, such as `3+`. */
function crossTable({ rounds, standings }: Desk["view"]): Map<string, string>[] {
  const places = new Map(standings.map(({ player, place }) => [player, place]));
  return rounds.map(({ games, bye }) => {
    const cells = new Map<string, string>(bye === null ? [] : [[bye, "+"]]);
    for (const { black, white, result } of games) {
      const sign = (color: string) => {
        if (result === null) return "?";
        return result === "0" ? "=" : result.startsWith(color) ? "+" : "−";
      };
      cells.set(black, `${places.get(white) ?? ""}${sign("B")}`);
      cells.set(white, `${places.get(black) ?? ""}${sign("W")}`);
    }
    return cells;
  });
}

export function Standings({ view, players, brief }: StandingsProps) {
  const isMcMahon = view.system === "mcmahon";
  const rounds = brief ? [] : crossTable(view);
  const isRated = !brief && view.standings.some(({ gor_change }) => gor_change !== null);
  const headings = [
    t("tournaments-place"),
    t("tournaments-player"),
    isMcMahon && t("tournaments-score"),
    t("tournaments-wins"),
    t("tournaments-sos"),
    !brief && t("tournaments-sosos"),
    ...rounds.map((_, index) => t("tournaments-round", { round: index + 1 })),
    isRated && t("tournaments-gor-change"),
  ];
  return (
    <Table label={t("tournaments-tab-standings")} headings={headings}>
      {(brief ?? view.standings).map((line) => (
        <tr key={line.player} data-own={players.get(line.player)?.own}>
          <td>{line.place}</td>
          <th scope="row">
            {line.name} <small>{describeRank(players.get(line.player)?.rank ?? "")}</small>
          </th>
          {isMcMahon && <td>{formatNumber(line.score)}</td>}
          <td>{formatNumber(line.wins)}</td>
          <td>{formatNumber(line.sos)}</td>
          {!brief && <td>{formatNumber(line.sosos)}</td>}
          {rounds.map((cells, index) => (
            <td key={index}>{cells.get(line.player)}</td>
          ))}
          {isRated && <td>{formatNumber(line.gor_change ?? 0, { signDisplay: "exceptZero" })}</td>}
        </tr>
      ))}
    </Table>
  );
}
