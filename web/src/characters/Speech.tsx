import "./characters.css";
import type { ComponentChildren } from "preact";
import { Logo } from "../ui/Logo";
import { Face } from "./Face";

/** A few words from a character or, with none, from the two-eyed guide. */
export function Speech(props: { character?: string | null; children: ComponentChildren }) {
  return (
    <div class="speech">
      {props.character ? <Face character={props.character} /> : <Logo />}
      <p>{props.children}</p>
    </div>
  );
}
