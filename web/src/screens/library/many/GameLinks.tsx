import { Link } from "wouter-preact";

import type { LibraryGames } from "../../../api/generated/LibraryGames";
import { factsOf, titleOf } from "../../../records/titles";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";

interface GameLinksProps {
  list: LibraryGames;
  offset: number;
  onTurn: (offset: number) => void;
}

const PAGE = 30;

/** A page of the library's games, each leading to the study board. */
export function GameLinks({ list: { games, next }, offset, onTurn }: GameLinksProps) {
  return (
    <>
      <ul class="library-games">
        {games.map(({ record, number, name, about, moves }) => (
          <li key={`${record} ${number}`}>
            <Link
              href={`/study/record/${record}?game=${number}${moves === null ? "" : `&move=${moves}`}`}
            >
              <strong>{titleOf(about, name)}</strong>
              <span class="muted small">{factsOf(about)}</span>
            </Link>
          </li>
        ))}
      </ul>
      <div class="row">
        {offset > 0 && (
          <Button onClick={() => onTurn(Math.max(0, offset - PAGE))}>{t("many-later")}</Button>
        )}
        {next !== null && <Button onClick={() => onTurn(next)}>{t("many-earlier")}</Button>}
      </div>
    </>
  );
}
