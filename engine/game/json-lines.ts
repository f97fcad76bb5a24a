export function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
