// The reasons of unknown values that code tells apart. They quote the project's names, so only their fixed words count.
import { OVER_LIMIT } from "./data.ts";

export const COMPUTED = "is computed at run time";

const PACKAGE = "comes from the package ";
const VARIABLE = "comes from the environment variable ";
const NOT_FOUND = ", which was not found";

export const fromPackage = (name: string): string => PACKAGE + name;
export const fromVariable = (name: string): string => VARIABLE + name;
export const fromMissingModule = (specifier: string): string => `comes from ${specifier}${NOT_FOUND}`;

export const namesPackage = (reason: string): boolean => reason.startsWith(PACKAGE);
export const namesVariable = (reason: string): boolean => reason.startsWith(VARIABLE);

/** Something outside the expression gives the value: a package, a global, a request or a module. */
export const namesSource = (reason: string): boolean => reason.startsWith("comes from ");

/** The name of the package or the global that gives the value, and what follows it. */
export const sourceIn = (reason: string): string => reason.replace(/^comes from (the package |`)/, "");

/** The value is in the project's code, which a limit or a missing module kept from being read. */
export const wasNotRead = (reason: string): boolean => reason === OVER_LIMIT || reason.endsWith(NOT_FOUND);
