import { Type, type TSchema } from "typebox";
import { Check, Errors } from "typebox/schema";
import { refuse, type Result } from "../../rules/result.ts";
import type { Move } from "../contest/deed.ts";
import { jsonReader } from "../json-reader.ts";
import { Request } from "./protocol.ts";
import { networkLimits, protocolVersion } from "./terms.ts";

const parseRequest = jsonReader(Request);
const parseTagged = jsonReader(Type.Object({ type: Type.String() }));
const OtherHello = Type.Object({
  type: Type.Literal("hello"),
  protocol: Type.Integer(),
});

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Of a union, only the branch with the value's `type` says what is wrong with it. */
function faultOf(schema: TSchema, value: unknown, path: string): string {
  if (Type.IsUnion(schema) && isMapping(value) && "type" in value) {
    const branch = schema.anyOf.find(
      (one) =>
        Type.IsObject(one) && Check(one.properties.type ?? false, value.type),
    );
    return branch
      ? faultOf(branch, value, path)
      : `${path} has an unknown type`;
  }
  if (Type.IsObject(schema) && isMapping(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const field =
        Object.hasOwn(schema.properties, key) && schema.properties[key];
      if (!field) {
        return `${path} has an unknown key, ${JSON.stringify(key.slice(0, 40))}`;
      }
      if (!Check(field, inner)) {
        return faultOf(field, inner, `${path}.${key}`);
      }
    }
  }
  // A long list would give an error for each item.
  const sample: unknown = Array.isArray(value) ? value.slice(0, 10) : value;
  const [, [error]] = Errors(schema, sample);
  return `${path} ${error?.message ?? "is not valid"}`;
}

function isPadded(move: Move): boolean {
  const bare = move.type === "order" ? { ...move.order, units: [] } : move;
  return JSON.stringify(bare).length > networkLimits.moveLength;
}

/** A line from a peer, or what is wrong with it. */
export function readRequest(line: string): Result<Request> {
  const request = parseRequest(line);
  const tagged = request ?? parseTagged(line);
  if (Check(OtherHello, tagged) && tagged.protocol !== protocolVersion) {
    return refuse(
      "protocol",
      `The host speaks protocol ${protocolVersion}, not ${tagged.protocol}. Both need the same version of Questhold.`,
    );
  }
  if (request?.type === "move" && isPadded(request.move)) {
    return refuse(
      "tooLong",
      `Besides its units, a move may have ${networkLimits.moveLength} characters.`,
    );
  }
  if (request) {
    return { ok: true, value: request };
  }
  return refuse(
    "malformed",
    tagged
      ? `The ${faultOf(Request, tagged, "message")}.`
      : "Each line must be a JSON object with a type.",
  );
}
