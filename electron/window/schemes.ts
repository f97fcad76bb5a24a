import { protocol } from "electron";
import { readFile } from "node:fs/promises";
import * as quick from "../../engine/node/quick-reads.ts";
import { appOrigin, appScheme, gameKeyIn, packScheme } from "./addresses.ts";
import { imageTypes, pageTypes, serveFile, type Served } from "./files.ts";
import { pagePolicy, picturePolicy } from "./security.ts";

/** Must be called before the app is ready. */
export function declareSchemes(): void {
  const privileges = { standard: true, secure: true };
  protocol.registerSchemesAsPrivileged([
    { scheme: appScheme, privileges: { ...privileges, codeCache: true } },
    {
      scheme: packScheme,
      privileges: { ...privileges, supportFetchAPI: true, corsEnabled: true },
    },
  ]);
}

function serve(scheme: string, answer: (url: string) => Promise<Served>): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `protocol.handle` loads Node's whole HTTP client, which takes a tenth of start-up.
  protocol.registerBufferProtocol(scheme, ({ url }, respond) => {
    void answer(url).then(respond);
  });
}

export function servePage(rendererFolder: string): void {
  serve(appScheme, (url) =>
    serveFile(rendererFolder, new URL(url).pathname, {
      types: pageTypes,
      policy: pagePolicy,
      read: quick.readFile,
    }),
  );
}

/** Serves the pictures of the games in the library. */
export function servePictures(
  folderOfGame: (key: string) => string | undefined,
): void {
  serve(packScheme, async (url) => {
    const { pathname } = new URL(url);
    const served = await serveFile(folderOfGame(gameKeyIn(url)), pathname, {
      types: imageTypes,
      policy: picturePolicy,
      // A picture may be of any size.
      read: readFile,
    });
    served.headers["Access-Control-Allow-Origin"] = appOrigin;
    return served;
  });
}
