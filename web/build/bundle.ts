/** Builds the app into the server's crate, with no engine. */
import { replaceFolder } from "./files";
import { licences } from "./licences";
import { checkFirstScreen, page } from "./page";
import { compileApp } from "./scripts";
import { SERVICE_WORKER, serviceWorker } from "./serviceWorker";
import { ASSETS } from "./sources";

const app = await compileApp();
app.files.set("index.html", page(app, "server"));
app.files.set("licenses.txt", licences(app));
app.files.set(SERVICE_WORKER, await serviceWorker("retire"));
replaceFolder(ASSETS, app.files);
checkFirstScreen(app);
