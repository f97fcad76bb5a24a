/** As 4:07, or 1:04:07. */
export function clockTime(seconds: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const start = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${start}:${twoDigits(seconds % 60)}`;
}
