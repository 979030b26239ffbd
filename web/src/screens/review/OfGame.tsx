import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ReviewId } from "../../api/generated/ReviewId";
import { gamePath } from "../../game/paths";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";

/** Finds the review of a live game, and goes there. */
export default function OfGame({ params: { id = "" } }: RouteProps) {
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    api<ReviewId>(`${gamePath(id)}/review`, { body: {}, repeatable: true }).then(
      (review) => navigate(`/review/${review.id}`, { replace: true }),
      setError,
    );
  }, [id]);
  return <Page title={t("review-title")}>{error ? <Failure error={error} /> : <Loading />}</Page>;
}
