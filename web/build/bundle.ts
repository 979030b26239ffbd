/** Builds the app into the server's crate, with no engine. */
import { replaceFolder } from "./files";
import { licences } from "./licences";
import { checkFirstScreen, page } from "./page";
import { compileApp } from "./scripts";
import { ASSETS } from "./sources";

const app = await compileApp();
app.files.set("index.html", page(app, "server"));
app.files.set("licenses.txt", licences(app));
replaceFolder(ASSETS, app.files);
checkFirstScreen(app);
