import { useState } from "preact/hooks";
import { useQuery } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Page } from "../../../ui/Page";
import type { TeacherProps } from "../room";
import { Marking } from "./Marking";
import { NewTask } from "./NewTask";
import { TaskCards } from "./TaskCards";

export function Homework({ room }: TeacherProps) {
  const [setting, setSetting] = useState(false);
  const chosen = useQuery().get("task");
  const task = room.tasks.find(({ id }) => id === chosen);
  if (task) return <Marking id={room.id} task={task} />;
  return (
    <Page title={t("class-tab-homework")} narrow>
      <div class="row">
        <Button kind="primary" icon="plus" onClick={() => setSetting(true)}>
          {t("class-set-task")}
        </Button>
        {room.tasks.length > 0 && <Button href="/hand-in">{t("class-take-result")}</Button>}
      </div>
      <TaskCards room={room} />
      {setting && (
        <Dialog title={t("class-set-task")} onClose={() => setSetting(false)}>
          <NewTask id={room.id} onSet={() => setSetting(false)} />
        </Dialog>
      )}
    </Page>
  );
}
