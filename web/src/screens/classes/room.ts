/** A class as it changes, and the requests that change it. */
import { useEffect, useState } from "preact/hooks";
import { player } from "../../api/acting";
import { api, isUnanswered, type RequestOptions } from "../../api/client";
import type { ClassChange } from "../../api/generated/ClassChange";
import type { ClassDesk } from "../../api/generated/ClassDesk";
import type { ClassRoom } from "../../api/generated/ClassRoom";
import { Socket } from "../../api/Socket";
import { toastError } from "../../ui/toast";

export interface TeacherProps {
  room: ClassRoom;
  desk: ClassDesk;
}

export const classPage = (id: string) => `/classes/${encodeURIComponent(id)}`;
export const classPath = (id: string, tail = "") => `/api${classPage(id)}${tail}`;

/** Sends a request, and says so if it fails. Its effect arrives by the socket. */
export function send(id: string, tail: string, options: RequestOptions): Promise<boolean> {
  return api(classPath(id, tail), options).then(
    () => true,
    (error: unknown) => (toastError(error), false),
  );
}

export function change(id: string, body: ClassChange): Promise<boolean> {
  const repeatable = body.type !== "renew_code" && body.type !== "add_pupils";
  return send(id, "/changes", { body, repeatable });
}

interface Followed {
  room?: ClassRoom;
  /** Why the server will not show it. */
  refusal?: unknown;
  lost?: boolean;
}

export function useRoom(id: string): Followed {
  const [state, setState] = useState<Followed>({});
  useEffect(() => {
    const closed = new AbortController();
    const { signal } = closed;
    // A socket does not say why it was refused.
    const askWhy = () =>
      api(classPath(id, "/room"), { signal, repeatable: false }).catch((refusal: unknown) => {
        if (!signal.aborted && !isUnanswered(refusal)) setState({ refusal });
      });
    const listener = {
      onOpen: () => undefined,
      onMessage: (text: string) => setState({ room: JSON.parse(text) as ClassRoom }),
      onDown: () => {
        setState((state) => ({ ...state, lost: true }));
        void askWhy();
      },
    };
    const whose = player.peek() ? `?player=${player.peek()?.id ?? ""}` : "";
    new Socket(classPath(id, `/live${whose}`), listener, signal);
    return () => closed.abort();
  }, [id]);
  return state;
}

export function attending(desk: ClassDesk): ClassDesk["pupils"] {
  return desk.pupils.filter(({ archived }) => !archived);
}
