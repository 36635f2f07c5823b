export type JsonObject = Record<string, unknown>;

export type ReadAnswer = { result: JsonObject } | { error: { code: number; message: string } };

/** What a running server has listed, every page joined. Nothing is validated: judging it is the rules' job. */
export interface Listings {
  tools: unknown[];
  resources: unknown[];
  resourceTemplates: unknown[];
}

export interface Answers extends Listings {
  reads: { uri: string; answer: ReadAnswer }[];
  calls: { name: string; result: JsonObject }[];
}

const MAX_EXCERPT_LENGTH = 200;

/** A server's own words, on one short line. */
export function excerpt(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > MAX_EXCERPT_LENGTH ? `${line.slice(0, MAX_EXCERPT_LENGTH)}…` : line;
}

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
