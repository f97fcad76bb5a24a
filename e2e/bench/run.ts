import { Argument, program } from "commander";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import type { Benchmark, Measurement } from "./measurement.ts";

const suffix = ".bench.ts";
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length))
  .sort();

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

async function measure(
  name: string,
  data: string | null,
): Promise<Measurement[]> {
  console.error(`Measuring ${name}…`);
  const file = new URL(name + suffix, import.meta.url);
  const benchmark = (await import(file.href)) as { default: Benchmark };
  return benchmark.default({ data });
}

function printTable(measurements: readonly Measurement[]): void {
  const header = ["Benchmark", "Case", "Ours", "Peer", "Ratio", "Peer's name"];
  const rows = measurements.map(({ ours, peer, unit, ...row }) => [
    row.name,
    row.case,
    `${figure.format(ours)} ${unit}`,
    peer === null ? "" : `${figure.format(peer)} ${unit}`,
    peer === null ? "" : figure.format(ours / peer),
    row.peerName ?? "",
  ]);
  const table = [header, ...rows];
  const widths = header.map((_, column) =>
    Math.max(...table.map((row) => row[column]?.length ?? 0)),
  );
  for (const row of table) {
    const cells = row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    console.log(cells.join("  ").trimEnd());
  }
}

await program
  .name("npm run bench --")
  .addArgument(new Argument("[name]", "one benchmark, not all").choices(names))
  .option("--data <dir>", "the folder of outside data")
  .option("--json", "print a JSON list")
  .action(
    async (
      name: string | undefined,
      options: { data?: string; json?: true },
    ) => {
      // npm runs scripts in the package's folder, not the one it was called in.
      const calledIn = process.env.INIT_CWD ?? "";
      const data =
        options.data === undefined ? null : resolve(calledIn, options.data);
      const measurements: Measurement[] = [];
      for (const each of name === undefined ? names : [name]) {
        const rows = await measure(each, data);
        measurements.push(...rows);
        if (!options.json) {
          printTable(rows);
        }
      }
      if (options.json) {
        console.log(JSON.stringify(measurements, null, 2));
      }
    },
  )
  .parseAsync();
