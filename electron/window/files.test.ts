import { symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "../../engine/node/test-folder.ts";
import { imageTypes, serveFile } from "./files.ts";

const offer = { read: readFile, types: imageTypes, policy: "sandbox" };

function packBesideSecrets() {
  const root = testFolder({
    "pack/game.yaml": "id: game",
    "pack/art/Hall #1 é%.PNG": "hall",
    "pack/..dots.svg": "<svg/>",
    "pack/folder.png/inner.txt": "",
    "pack-two/secret.png": "secret",
    "secret.png": "secret",
  });
  const link = (target, path) =>
    symlinkSync(join(root, target), join(root, path));
  link("pack/art", "pack/pictures");
  link("secret.png", "pack/out.png");
  link("pack-two", "pack/out");
  link("pack/game.yaml", "pack/text.png");
  link("pack/loop.png", "pack/loop.png");
  link("pack", "linked-pack");
  return root;
}

const hall = encodeURIComponent("Hall #1 é%.PNG");

test.each([
  ["pack", `/art/${hall}`, "image/png", "hall"],
  ["pack", `/pictures/${hall}`, "image/png", "hall"],
  ["linked-pack", `/art/${hall}`, "image/png", "hall"],
  ["pack", "/..dots.svg", "image/svg+xml", "<svg/>"],
])("%s serves %s", async (folder, path, type, body) => {
  const response = await serveFile(
    join(packBesideSecrets(), folder),
    path,
    offer,
  );
  expect(String(response.data)).toBe(body);
  expect(response.headers).toMatchObject({
    "Content-Type": type,
    "Content-Security-Policy": "sandbox",
    "X-Content-Type-Options": "nosniff",
  });
});

test.each([
  "/../secret.png",
  "/%2e%2e%2fsecret.png",
  "/..%5csecret.png",
  "/../pack-two/secret.png",
  "/out.png",
  "/out/secret.png",
  "/game.yaml",
  "/text.png",
  "/loop.png",
  "/folder.png",
  "/missing.png",
  "/%E0%A4%A.png",
  "/game.yaml%00.png",
  "/",
])("%s is not found", async (path) => {
  const pack = join(packBesideSecrets(), "pack");
  expect((await serveFile(pack, path, offer)).statusCode).toBe(404);
});

test("an absolute path stays inside the pack", async () => {
  const root = packBesideSecrets();
  const path = `/${encodeURIComponent(join(root, "secret.png"))}`;
  expect((await serveFile(join(root, "pack"), path, offer)).statusCode).toBe(
    404,
  );
});

test("a game that is not in the library has no files", async () => {
  expect((await serveFile(undefined, "/a.png", offer)).statusCode).toBe(404);
});
