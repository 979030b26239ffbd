import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadLaterWords, t } from "../text/language";
import { Failure } from "../ui/Failure";
import type { Loader } from "./screen";

const loaded = new Map<unknown, unknown>();

interface Part<Props> {
  load: Loader<Props>;
  props: Props;
  /** It is part of a stranger's first screen, whose words the build puts first. */
  first?: boolean;
}

/** Shows a component once its chunk has arrived. */
export function Lazy<Props extends object>({ load, props, first = false }: Part<Props>) {
  const [outcome, setOutcome] = useState<{ load: unknown; failed: boolean }>();
  const Component = loaded.get(load) as ComponentType<Props> | undefined;
  useEffect(() => {
    if (Component) return;
    Promise.all([load(), first || loadLaterWords()]).then(
      ([module]) => {
        loaded.set(load, module.default);
        setOutcome({ load, failed: false });
      },
      () => setOutcome({ load, failed: true }),
    );
  }, [load, Component, first]);

  if (Component) return <Component {...props} />;
  if (outcome?.load !== load || !outcome.failed) return null;
  // A browser remembers a failed import, and after an upgrade the chunk has another name.
  return <Failure error={t("error-unreachable")} retry={() => location.reload()} />;
}
