import "./controls.css";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2v14",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  first: "M18 5l-7 7 7 7M6 5v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  forward: "M9 5l7 7-7 7",
  ground: "M12 3v9M4 12h16M7.5 16.5h9M10.5 21h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  info: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 11v5M12 8v.01",
  last: "M6 5l7 7-7 7M18 5v14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  pass: "M5 6l6 6-6 6M13 6l6 6-6 6",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 15c2 1 3 3 3 5",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 21a7.5 7 0 0115 0",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  rise: "M4 19l5-6 4 3 7-10M15 6h5v5",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  stones: "M3 9a5.5 5.5 0 1011 0A5.5 5.5 0 103 9M15.5 10a5.5 5.5 0 11-5.4 6.3",
  sun: "M8 12a4 4 0 108 0 4 4 0 10-8 0M12 3v2M12 19v2M3 12h2M19 12h2M6 6l1 1M17 17l1 1M6 18l1-1M17 7l1-1",
  territory: "M4 4h16v16H4zM4 14l10-10M4 9l5-5M4 20L20 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
};

export type IconName = keyof typeof PATHS;

/** A decoration: a screen reader skips it. `path` draws an icon that has no name here. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? PATHS[props.name] : props.path} />
    </svg>
  );
}
