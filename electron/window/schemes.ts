import { protocol } from "electron";
import { appScheme, packScheme } from "./addresses.ts";
import { imageTypes, pageTypes, serveFile } from "./files.ts";
import { pagePolicy, picturePolicy } from "./security.ts";

/** Must be called before the app is ready. */
export function declareSchemes(): void {
  protocol.registerSchemesAsPrivileged(
    [appScheme, packScheme].map((scheme) => ({
      scheme,
      privileges: { standard: true, secure: true },
    })),
  );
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
  protocol.handle(packScheme, ({ url }) => {
    const { host, pathname } = new URL(url);
    return serveFile(folderOfGame(host), pathname, {
      types: imageTypes,
      policy: picturePolicy,
    });
  });
}
