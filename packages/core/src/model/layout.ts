export type { ThemeFault } from "./behaviour.ts";
