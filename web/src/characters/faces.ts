/** The computer's characters, drawn on a square of 64. */

/** An outline with its color. A `pair` is drawn mirrored as well, and so are `lines`, unfilled. */
export type Shape = readonly [path: string, color: string, how?: "pair" | "lines"];

const INK = "#2b2118";
const CREAM = "#fff6e6";

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

function eyes(x: number, y: number, size = 2.5): Shape[] {
  return [
    [oval(x, y, size), INK, "pair"],
    [oval(x + 0.7, y - 0.9, size / 3), "#fff", "pair"],
  ];
}

function snout(y: number, color = INK): Shape[] {
  return [
    [oval(32, y, 3.2, 2.3), color],
    [`M32 ${y + 2}v2q-2.5 3.2-5.5 .6`, INK, "lines"],
  ];
}

const HEAD = oval(32, 36, 19, 17);

export const FACES: Record<string, readonly Shape[] | undefined> = {
  hedgehog: [
    ["M33 9l-5-4-3 6-7-3v7l-8 0 3 7-8 3 5 5-6 6 6 3-3 7 8 1 18 6z", "#7a5a3c", "pair"],
    ["M32 25q-15-7-17 10 2 16 17 20 15-4 17-20-2-17-17-10", "#f3d9b1"],
    [oval(20, 42, 3, 2), "#f0a791", "pair"],
    ...eyes(24.5, 36),
    ...snout(44),
  ],
  hare: [
    [oval(23, 16, 5.5, 14), "#b9aa98", "pair"],
    [oval(23, 16, 2.5, 10), "#f2c4bd", "pair"],
    [oval(32, 41, 18, 16), "#b9aa98"],
    [oval(32, 48, 10, 7), CREAM],
    ...eyes(24, 38),
    ...snout(44, "#d9807b"),
  ],
  squirrel: [
    ["M44 56q20-6 18-30Q60 8 48 10q6 10-4 22z", "#8a4a26"],
    ["M16 28l1-22 3 6 2-4 6 13z", "#8a4a26", "pair"],
    [HEAD, "#b06a3a"],
    [oval(26, 45, 9, 7.5), CREAM, "pair"],
    ["M29.5 46h5v5h-5z", "#fff"],
    ...eyes(23.5, 34, 3),
    ...snout(41),
  ],
  frog: [
    [oval(32, 39, 24, 16), "#7fb653"],
    [oval(20, 22, 9), "#7fb653", "pair"],
    [oval(20, 22, 6), "#fff", "pair"],
    ...eyes(21, 22.5, 3.2),
    [oval(14, 40, 3.5, 2.5), "#f0b49a", "pair"],
    ["M32 48q-9 0-14-7M29 34v1", INK, "lines"],
  ],
  beaver: [
    [oval(15, 21, 5), "#6e4527", "pair"],
    [oval(32, 36, 20, 19), "#96623a"],
    ["M27.5 45h4.2v9h-4.2z", "#fff", "pair"],
    [oval(27, 42, 7, 5.5), "#dcb78a", "pair"],
    ...eyes(23.5, 30),
    [oval(32, 38, 4.5, 3), INK],
  ],
  stork: [
    ["M6 60q4-16 20-14l6 14z", INK, "pair"],
    ["M24 36h16l2 24H22z", "#f1ede4"],
    [oval(32, 25, 16, 16), "#fffdf8"],
    ["M26 29q6-5 12 0l-6 28z", "#e2523a"],
    ...eyes(23.5, 23),
  ],
  badger: [
    [oval(15, 20, 6), "#55524f", "pair"],
    ["M32 16q-21 0-21 20 6 14 21 19 15-5 21-19 0-20-21-20", "#f4f1ea"],
    ["M19 19l8-2 1 30q-12-10-9-28", "#55524f", "pair"],
    [oval(23.5, 33, 3.6), "#fff", "pair"],
    ...eyes(23.5, 33),
    ...snout(46),
  ],
  fox: [
    ["M11 32L10 6l19 13z", "#e5762d", "pair"],
    ["M15 24l-1-11 9 7z", "#5a3520", "pair"],
    ["M32 17Q10 17 6 38l26 18 26-18Q54 17 32 17", "#ee8a3a"],
    ["M6 38q18-3 26 14v4z", CREAM, "pair"],
    ...eyes(22.5, 34),
    [oval(32, 52, 3.5, 2.8), INK],
  ],
  lynx: [
    ["M14 28l1-17 14 10z", "#cfa36a", "pair"],
    ["M15 12l-1-8", INK, "lines"],
    ["M14 34l-6 20 16-5z", CREAM, "pair"],
    [HEAD, "#dcb57c"],
    [oval(32, 45, 9, 7), CREAM],
    ["M28 23v4M16 38l4 1M17 43l4-1", "#7a5632", "lines"],
    ...eyes(24, 34),
    ...snout(41, "#b9655a"),
  ],
  wolf: [
    ["M12 30L13 6l16 14z", "#707a85", "pair"],
    ["M32 16Q13 16 11 32l-5 8 8 2-2 5 20 10 20-10-2-5 8-2-5-8Q51 16 32 16", "#8d97a1"],
    ["M32 33q-4 7-14 10 4 10 14 14z", "#eef0f1", "pair"],
    ...eyes(23, 32),
    ...snout(45),
  ],
  bear: [
    [oval(14, 18, 8), "#6b4526", "pair"],
    [oval(14, 18, 4), "#c59a68", "pair"],
    [oval(32, 36, 22, 20), "#7d5230"],
    [oval(32, 44, 10, 8.5), "#dcb78a"],
    ...eyes(22.5, 32),
    ...snout(41),
  ],
  bison: [
    ["M17 26Q2 22 8 7q1 10 12 11z", "#e9dcc2", "pair"],
    ["M32 62l-14-14-4-22h36l-4 22z", "#5b3b24"],
    [`${oval(24, 19, 9, 8)}${oval(32, 15, 8)}`, "#432a19", "pair"],
    [oval(32, 46, 10, 7), "#a9835f"],
    [oval(23, 33, 3.6), "#fff", "pair"],
    ...eyes(23, 33),
    [oval(28, 45, 1.5, 2), INK, "pair"],
  ],
  owl: [
    ["M12 26L9 6l19 11z", "#7c5a38", "pair"],
    [oval(32, 36, 22, 21), "#9a744a"],
    [oval(22, 33, 10.5), "#f0dfbd", "pair"],
    [oval(22.5, 33, 6), "#f09a2c", "pair"],
    ...eyes(22.5, 33, 3.6),
    ["M28.5 39h7L32 48z", INK],
    ["M22 50l3 3 3-3", "#f0dfbd", "lines"],
  ],
};
