import type { ClassRoom } from "../../../api/generated/ClassRoom";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { classPage } from "../room";
import { describeDue } from "./words";

export function TaskCards({ room }: { room: ClassRoom }) {
  const page = (task: string) =>
    classPage(room.id) + (room.desk ? `?tab=homework&task=${task}` : `/tasks/${task}`);
  return (
    <>
      {room.tasks.map(({ id, title, due }) => (
        <Card key={id} href={page(id)} title={title} picture={<Icon name="book" />}>
          {describeDue(due)}
        </Card>
      ))}
    </>
  );
}
