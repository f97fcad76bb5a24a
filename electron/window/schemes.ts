import { protocol } from "electron";
import { appOrigin, appScheme, gameKeyIn, packScheme } from "./addresses.ts";
import { imageTypes, pageTypes, serveFile } from "./files.ts";
import { pagePolicy, picturePolicy } from "./security.ts";

/** Must be called before the app is ready. */
export function declareSchemes(): void {
  const privileges = { standard: true, secure: true };
  protocol.registerSchemesAsPrivileged([
    { scheme: appScheme, privileges },
    {
      scheme: packScheme,
      privileges: { ...privileges, supportFetchAPI: true, corsEnabled: true },
    },
  ]);
}

/** Serves the renderer's files, and the pictures of the games in the library. */
export function serveSchemes(
  rendererFolder: string,
  folderOfGame: (key: string) => string | undefined,
): void {
  protocol.handle(appScheme, ({ url }) =>
    serveFile(rendererFolder, new URL(url).pathname, {
      types: pageTypes,
      policy: pagePolicy,
    }),
  );
  protocol.handle(packScheme, async ({ url }) => {
    const { pathname } = new URL(url);
    const response = await serveFile(folderOfGame(gameKeyIn(url)), pathname, {
      types: imageTypes,
      policy: picturePolicy,
    });
    response.headers.set("Access-Control-Allow-Origin", appOrigin);
    return response;
  });
}
