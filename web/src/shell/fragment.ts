/**
 * A path of the app as the fragment of an address. A second `#` is not valid in a link, so a
 * semicolon stands for the path's own: `/join/a?b#c` is `#/join/a?b;c`.
 */

export function fragmentOf(path: string): string {
  return `#${path.replace("#", ";")}`;
}

export function pathIn(fragment: string): string {
  return fragment.startsWith("#/") ? fragment.slice(1).replace(/[;#]/, "#") : "/";
}
