import "./layout.css";
import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";

interface CardProps {
  href: string;
  title: string;
  /** A small `Diagram`, or an `Icon`. */
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

/** A link with a picture and a line of text. Cards go in an element of class `cards`. */
export function Card({ href, title, picture, children }: CardProps) {
  return (
    <Link class="card" href={href}>
      {picture && (
        <div class="card-picture" aria-hidden="true">
          {picture}
        </div>
      )}
      <div class="card-text">
        <strong>{title}</strong>
        <div class="muted small">{children}</div>
      </div>
    </Link>
  );
}
