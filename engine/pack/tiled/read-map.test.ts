import { gzipSync, zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../diagnostic.ts";
import { readTiledMap } from "./read-map.ts";

const content = {
  terrain: [{ id: "grass" }, { id: "water", blocked: true }, { id: "stone" }],
  deposits: [{ id: "tree" }, { id: "stone" }],
  buildings: [
    { id: "hall", width: 3, height: 3 },
    { id: "farm", width: 3, height: 2 },
  ],
  units: [{ id: "worker" }],
};

function read(
  map: string | object,
  others: Record<string, string | object> = {},
) {
  const files = new Map(
    Object.entries({ "settlement/maps/m": map, ...others }).map(
      ([path, file]) => [
        path,
        new TextEncoder().encode(
          typeof file === "string" ? file : JSON.stringify(file, null, 1),
        ),
      ],
    ),
  );
  const { plan, diagnostics } = readTiledMap(
    "settlement/maps/m",
    (path) => files.get(path),
    content,
  );
  return {
    plan,
    messages: diagnostics.map((one) =>
      formatDiagnostic(one).replace("settlement/maps/", ""),
    ),
  };
}

function planOf(...files: Parameters<typeof read>) {
  const { plan, messages } = read(...files);
  expect(messages).toEqual([]);
  return plan;
}

function refusal(...files: Parameters<typeof read>) {
  const { plan, messages } = read(...files);
  expect(plan).toBeNull();
  expect(messages).toHaveLength(1);
  return messages[0];
}

const properties = (values: object) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join("")}</properties>`;

/** 1 grass, 2 water, 3 tree, 4 hall, 5 only a picture. */
const tiles = `<tile id="0" type="grass"/><tile id="1" class="Water"/><tile id="2">${properties({ deposit: "tree" })}</tile><tile id="3" type="hall"/>`;

function tmx(body: string, attributes: object = {}, tileset = tiles) {
  const all = {
    orientation: "orthogonal",
    width: 2,
    height: 2,
    tilewidth: 32,
    tileheight: 32,
    ...attributes,
  };
  return `<map ${Object.entries(all)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}>
<tileset firstgid="1" tilecount="5" tilewidth="32" tileheight="32">${tileset}</tileset>
${body}
</map>`;
}

const layer = (csv: string, attributes = "") =>
  `<layer name="L" ${attributes}><data encoding="csv">${csv}</data></layer>`;
const packed = (bytes: Uint8Array, compression: string) =>
  `<layer><data encoding="base64" compression="${compression}">\n  ${Buffer.from(bytes).toString("base64")}\n</data></layer>`;

/** Ten by ten tiles of grass, with water in the last, and the objects on line 4. */
const field = (objects: string, attributes: object = {}, group = "") =>
  tmx(
    `${layer(`${"1,".repeat(99)}2`)}\n<objectgroup ${group}>${objects}</objectgroup>`,
    { width: 10, height: 10, ...attributes },
  );

const json = (layers: object[], more: object = {}) => ({
  type: "map",
  orientation: "orthogonal",
  width: 2,
  height: 2,
  tilewidth: 32,
  tileheight: 32,
  tilesets: [
    {
      firstgid: 1,
      tiles: [
        { id: 0, type: "grass" },
        { id: 1, properties: [{ name: "terrain", value: "water" }] },
      ],
    },
  ],
  layers,
  ...more,
});

describe("tiles", () => {
  const gids = [1, 0x80000002, 0xf0000002, 1];
  const bytes = new Uint8Array(Uint32Array.from(gids).buffer);
  const zstdMagic = [0x28, 0xb5, 0x2f, 0xfd];
  const zstd = Uint8Array.of(
    ...zstdMagic,
    0x20,
    16,
    (16 << 3) | 1,
    0,
    0,
    ...bytes,
  );

  test.each([
    ["CSV", tmx(layer(gids.join(",\r\n")))],
    ["signed CSV", tmx(layer(gids.map((gid) => gid | 0).join()))],
    [
      "XML",
      tmx(
        `<layer><data>${gids.map((gid) => `<tile gid="${gid}"/>`).join("")}</data></layer>`,
      ),
    ],
    ["base64", tmx(packed(bytes, ""))],
    ["zlib", tmx(packed(zlibSync(bytes), "zlib"))],
    ["gzip", tmx(packed(gzipSync(bytes), "gzip"))],
    ["zstd", tmx(packed(zstd, "zstd"))],
    ["a JSON array", json([{ type: "tilelayer", data: gids }])],
    [
      "JSON base64",
      json([
        {
          type: "tilelayer",
          encoding: "base64",
          compression: "zlib",
          data: Buffer.from(zlibSync(bytes)).toString("base64"),
        },
      ]),
    ],
    [
      "a JSON group",
      json([{ type: "group", layers: [{ type: "tilelayer", data: gids }] }]),
    ],
  ])("are read from %s, flipped or not", (_, map) => {
    expect(planOf(map)).toEqual({
      width: 2,
      height: 2,
      terrain: [0, 1, 1, 0],
      deposits: [0, 0, 0, 0],
      starts: [],
      objects: [],
    });
  });

  test("of upper layers cover lower ones, in groups too, but pictures cover nothing", () => {
    const map = tmx(
      `<group>${layer("1,1,1,1")}${layer("3,3,3,0")}</group>${layer("2,5,0,0")}`,
    );
    expect(planOf(map)).toMatchObject({
      terrain: [1, 0, 0, 0],
      deposits: [0, 1, 1, 0],
    });
  });

  test("that say nothing take their layer's or group's meaning", () => {
    const map = tmx(
      `${layer("5,2,3,5", 'class="grass"')}<group>${properties({ Deposit: "stone" })}${layer("5,0,0,1")}</group>`,
    );
    expect(planOf(map)).toMatchObject({
      terrain: [0, 1, 0, 0],
      deposits: [2, 0, 1, 0],
    });
  });

  test("come from external tilesets of either format", () => {
    const map = json([{ type: "tilelayer", data: [1, 2, 11, 1] }], {
      tilesets: [
        { firstgid: 1, source: "..\\sets\\a.tsx" },
        { firstgid: 11, source: "./b.tsj" },
      ],
    });
    const others = {
      "settlement/sets/a.tsx": `<tileset>${tiles}</tileset>`,
      "settlement/maps/b.tsj": {
        type: "tileset",
        tiles: [{ id: 0, properties: [{ name: "terrain", value: "stone" }] }],
      },
    };
    expect(planOf(map, others).terrain).toEqual([0, 1, 2, 0]);
  });

  test("of an infinite map are cut to what is painted, and objects move with them", () => {
    const chunks = [
      { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 1] },
      { x: 0, y: -2, width: 2, height: 2, data: [0, 0, 2, 0] },
    ];
    const map = json(
      [
        { type: "tilelayer", chunks },
        { type: "tilelayer", chunks: [], width: 0, height: 0 },
        {
          type: "objectgroup",
          objects: [{ type: "start", point: true, x: -5, y: -5 }],
        },
      ],
      { infinite: true },
    );
    expect(planOf(map)).toMatchObject({
      width: 2,
      height: 1,
      terrain: [0, 1],
      starts: [{ x: 0, y: 0 }],
    });
  });

  test("move with their layer's offset", () => {
    expect(
      planOf(
        tmx(
          layer("1,1,1,1", 'offsety="-4"') + layer("2,0,0,0", 'offsetx="32"'),
        ),
      ).terrain,
    ).toEqual([0, 1, 0, 0]);
  });

  test.each([
    [
      "is past the limit",
      tmx("", { width: 1025 }),
      /1025 by 2 tiles. The limit is 1024/,
    ],
    [
      "is painted past the limit",
      tmx(
        '<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="9000000" y="0" width="1" height="1">1</chunk></data></layer>',
        { infinite: 1 },
      ),
      /9000001 by 1 tiles/,
    ],
    [
      "inflates too far",
      tmx(packed(zlibSync(new Uint8Array(1e6)), "zlib")),
      /inflates to more than the 4 tiles/,
    ],
    [
      "claims a gigabyte of zstd",
      tmx(
        packed(Uint8Array.of(...zstdMagic, 0xa0, 0, 0, 0, 64, 1, 0, 0), "zstd"),
      ),
      /inflates to more/,
    ],
    [
      "is cut short",
      tmx(packed(zlibSync(bytes).slice(0, 9), "zlib")),
      /damaged/,
    ],
    [
      "has too few tiles",
      tmx(layer("1,1,1")),
      /^m:3:18: error: There are 3 tiles here, but 2 by 2 makes 4/,
    ],
    [
      "has a gap in its CSV",
      tmx(layer("1,,1,1")),
      /"" is not the number of a tile/,
    ],
    [
      "has a tile of no tileset",
      tmx(layer("1,1,6,7")),
      /in none of the map's tilesets/,
    ],
    [
      "has bare tiles",
      tmx(layer("1,5,0,1")),
      /2 tiles have no terrain, the first at 1, 0/,
    ],
    ["has no layers", tmx(""), /No tile has a terrain/],
    [
      "has a slip in a class",
      tmx(layer("1,1,1,1"), {}, '\n<tile id="0" type="gras"/>'),
      /^m:3:1: error: The class "gras" is unknown. Did you mean "grass"/,
    ],
    [
      "has a slip in a property",
      tmx(
        layer("1,1,1,1"),
        {},
        `<tile id="0">${properties({ terrain: "watr" })}</tile>`,
      ),
      /no terrain "watr". Did you mean "water"/,
    ],
    [
      "has a class of two kinds",
      tmx(layer("5,5,5,5", 'class="stone"')),
      /both a terrain and a deposit/,
    ],
    [
      "has a painted building",
      tmx(layer("1,1,1,4")),
      /must be placed as an object/,
    ],
    [
      "is hexagonal",
      tmx("", { orientation: "hexagonal" }),
      /is hexagonal.*orthogonal or isometric/,
    ],
    ["is staggered", json([], { orientation: "staggered" }), /is staggered/],
    [
      "lacks a tileset",
      json([], { tilesets: [{ firstgid: 1, source: "a.tsx" }] }),
      /not found at settlement\/maps\/a.tsx/,
    ],
    [
      "has a tileset elsewhere",
      json([], { tilesets: [{ firstgid: 1, source: "../../../a.tsx" }] }),
      /outside the pack/,
    ],
    [
      "has an unknown layer",
      json([{ type: "fog" }]),
      /^m:\d\d:3: error: "fog" is not a type of layer/,
    ],
    ["is empty", "\n", /This file is empty/],
    ["is a tileset", "<tileset/>", /not a Tiled map, but a "tileset"/],
    [
      "is broken XML",
      "<map>\n<layer>\n</map>",
      /^m:3:\d+: error: This is not valid XML/,
    ],
    [
      "is broken JSON",
      '{\n"width": 1\n"height": 1}',
      /^m:3:1: error: This is not valid JSON: comma expected/,
    ],
    ["is nested without end", "[".repeat(100_000), /nested too deeply/],
    [
      "defines an entity",
      `<!DOCTYPE map [<!ENTITY a "1,1">]>${tmx(layer("&a;,&a;"))}`,
      /entity isn't defined/,
    ],
  ])("a map that %s is refused", (_, map, message) => {
    expect(refusal(map)).toMatch(message);
  });
});

describe("objects", () => {
  const isometric = { orientation: "isometric", tilewidth: 64, tileheight: 32 };

  test.each([
    [
      "a rectangle",
      '<object type="farm" x="64" y="96" width="96" height="64"/>',
      {},
      { x: 2, y: 3 },
    ],
    [
      "a rough rectangle",
      '<object type="farm" x="58" y="101" width="99" height="60"/>',
      {},
      { x: 2, y: 3 },
    ],
    [
      "a point",
      '<object type="hall" x="80" y="80"><point/></object>',
      {},
      { x: 1, y: 1 },
    ],
    [
      "a turned rectangle",
      '<object type="farm" x="128" y="32" width="96" height="64" rotation="90"/>',
      {},
      { x: 2, y: 1, rotation: 1 },
    ],
    [
      "a rectangle turned back",
      '<object type="farm" x="64" y="128" width="96" height="64" rotation="-90"/>',
      {},
      { x: 2, y: 1, rotation: 3 },
    ],
    [
      "a rotation property",
      `<object type="farm" x="64" y="32" width="64" height="96">${properties({ rotation: 90 })}</object>`,
      {},
      { x: 2, y: 1, rotation: 1 },
    ],
    [
      "a tall tile",
      '<object gid="4" x="32" y="160" width="96" height="150"/>',
      {},
      { type: "hall", x: 1, y: 2 },
    ],
    [
      "a flipped tile with no size",
      '<object gid="2147483653" class="worker" x="32" y="32"/>',
      {},
      { kind: "unit", x: 1, y: 0 },
    ],
    [
      "an isometric rectangle",
      '<object type="farm" x="64" y="96" width="96" height="64"/>',
      isometric,
      { x: 2, y: 3 },
    ],
    [
      "an isometric tile",
      '<object gid="5" type="worker" x="96" y="128" width="64" height="90"/>',
      isometric,
      { x: 2, y: 3 },
    ],
    [
      "a large isometric tile",
      '<object gid="4" x="128" y="160" width="192" height="140"/>',
      isometric,
      { x: 1, y: 2 },
    ],
  ])("stand where %s is seen", (_, object, attributes, expected) => {
    expect(planOf(field(object, attributes)).objects).toMatchObject([expected]);
  });

  test("follow their tileset's alignment and their layer's offset", () => {
    const map = field(
      '<object gid="4" x="0" y="0" width="96" height="96"/>',
      {},
      'offsetx="64"',
    );
    expect(
      planOf(map.replace("<tileset", '<tileset objectalignment="topleft"'))
        .objects,
    ).toMatchObject([{ x: 2, y: 0 }]);
  });

  test("take what they leave out from a template, its tile and their layer", () => {
    const map = field(
      `${properties({ seat: 2 })}<object template="../t.tx" x="0" y="96">${properties({ health: 40 })}</object>`,
    );
    const others = {
      "settlement/t.tx": `<template><tileset firstgid="7" source="t.tsx"/><object gid="10" width="96" height="96">${properties({ health: 90 })}</object></template>`,
      "settlement/t.tsx": `<tileset>${tiles}</tileset>`,
    };
    expect(planOf(map, others).objects).toEqual([
      { kind: "building", type: "hall", seat: 1, x: 0, y: 0, health: 40 },
    ]);
  });

  test("give starts in the order of their seats, and fill a rectangle with deposits", () => {
    const plan = planOf(
      field(
        `<object type="start" x="40" y="40"/><object type="start" x="200" y="40">${properties({ seat: 1 })}</object><object type="tree" x="32" y="0" width="64" height="32"/><object name="note"/>`,
      ),
    );
    expect(plan.starts).toEqual([
      { x: 6, y: 1 },
      { x: 1, y: 1 },
    ]);
    expect(plan.deposits.slice(0, 4)).toEqual([0, 1, 1, 0]);
    expect(JSON.parse(JSON.stringify(plan))).toStrictEqual(plan);
  });

  const seated = (type: string, seat: unknown) =>
    `<object type="${type}">${properties({ seat })}</object>`;

  test.each([
    [
      '<object type="worker" x="320" y="0"/>',
      /^m:4:15: error: The worker at 10, 0 is outside the map/,
    ],
    ['<object type="hall" x="0" y="0"/>', /reaches outside the map/],
    ['<object type="hall" x="270" y="270"/>', /cannot stand on water/],
    [
      '<object type="worker" x="40" y="40"/><object type="hall" x="80" y="80"/>',
      /worker at 1, 1 overlaps the hall/,
    ],
    ['<object type="hall" x="80" y="80" rotation="45"/>', /not by 45/],
    ['<object type="wroker"/><object type="wroker"/>', /Did you mean "worker"/],
    ['<object type="water"/>', /must be painted on a tile layer/],
    [
      '<object type="tree"><polygon points="0,0 9,9 0,9"/></object>',
      /not a polygon/,
    ],
    ['<object type="worker" x="1,5"/>', /"x" must be a number, not "1,5"/],
    [seated("worker", 0), /"seat" must be a whole number from 1 to 8, not "0"/],
    [seated("start", 1).repeat(2), /the second for seat 1/],
    [seated("start", 2), /seat 1 has none/],
    ['<object type="start"/>'.repeat(9), /past the limit of 8/],
    [
      '<object type="start"/><object type="start"/><object type="worker"/>',
      /needs a "seat"/,
    ],
  ])("%s is refused", (objects, message) => {
    expect(refusal(field(objects))).toMatch(message);
  });

  test.each([
    [field('<object type="castle"/>'), /"castle" names nothing in the pack/],
    [field('<object name="start"/>'), /"start" has no class/],
    [
      field(`<object type="worker">${properties({ helth: 5 })}</object>`),
      /Did you mean "health"/,
    ],
    [
      field('<object type="worker"/>', {}, 'visible="0"'),
      /hidden, but it counts/,
    ],
  ])("what may not be meant gets a warning (%#)", (map, message) => {
    const { plan, messages } = read(map);
    expect(plan).not.toBeNull();
    expect(messages).toEqual([expect.stringMatching(message)]);
  });
});
