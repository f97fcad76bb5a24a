/** A place in a pack. `file` is relative to its folder, with `/`; both numbers count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Diagnostic extends Place {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The line that it points to, for those who show it. */
  readonly source?: string;
  /** Where `column` is in `source`, if the start of a long line was cut off. */
  readonly sourceColumn?: number;
}

/** For what concerns a file as a whole. */
export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

export function error(place: Place, message: string): Diagnostic {
  return { ...place, severity: "error", message };
}

export function warning(place: Place, message: string): Diagnostic {
  return { ...place, severity: "warning", message };
}

export function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

export function formatDiagnostic(diagnostic: Diagnostic): string {
  return `${formatPlace(diagnostic)}: ${diagnostic.severity}: ${diagnostic.message}`;
}
