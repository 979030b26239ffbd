/**
 * The script of `404.html`. It takes a link in a server's style, `/folder/learn`, to a file host's,
 * `/folder/#/learn`. Nothing tells it which part is the folder, so it looks for a file of the site.
 */
import { fragmentOf } from "../shell/fragment";

async function findRoot(path: string): Promise<string | undefined> {
  const slashes = [...path.matchAll(/\//g)].map(({ index }) => index);
  for (const slash of slashes.reverse()) {
    const folder = path.slice(0, slash + 1);
    const { ok } = await fetch(`${location.origin}${folder}server.html`, { method: "HEAD" });
    if (ok) return folder;
  }
  return undefined;
}

const { origin, pathname, search, hash } = new URL(location.href);
void findRoot(pathname).then((root) => {
  if (root === undefined || root === pathname) document.body.hidden = false;
  else
    location.replace(origin + root + fragmentOf(pathname.slice(root.length - 1) + search + hash));
});
