import { compare } from "./measure.js";

const MOST_MEGABYTES = 500;
const wanted = new RegExp(process.env.ROWS ?? "", "i");
const rows = [];

const seconds = ({ time }) => `${time.toFixed(2)} s`;
export const milliseconds = ({ time }) => `${Math.round(time * 1000)} ms`;
export const megabytes = ({ memory }) => `${Math.round(memory)} MB`;

/** Measures a group of rows, unless ROWS names others. */
export function group(name, measure) {
  if (wanted.test(name)) measure();
}

export function addRow(work, goal, measured, isMet) {
  rows.push(`| ${work} | ${goal} | ${measured} | ${isMet === undefined ? "" : isMet ? "yes" : "no"} |`);
  console.error(rows.at(-1));
}

export function fasterRow(work, factor, [baseline, own]) {
  const ratio = baseline.time / own.time;
  const goal = factor === undefined ? "" : `${factor}x faster, under ${MOST_MEGABYTES} MB`;
  const measured = `${ratio.toFixed(1)}x faster (${seconds(own)} against ${seconds(baseline)}), ${megabytes(own)}`;
  addRow(work, goal, measured, factor && ratio >= factor && own.memory < MOST_MEGABYTES);
  return ratio;
}

export function atMostRow(work, factor, [baseline, own], show = seconds) {
  const ratio = own.time / baseline.time;
  const measured = `${ratio.toFixed(2)}x (${show(own)} against ${show(baseline)})`;
  const memory = own.memory === undefined ? "" : `, ${megabytes(own)}`;
  addRow(work, factor === undefined ? "" : `at most ${factor}x`, measured + memory, factor && ratio <= factor);
}

export function scalingRow(what, commandAt) {
  const [small, large] = compare(commandAt(1), commandAt(10));
  const [time, memory] = [large.time / small.time, large.memory / small.memory];
  const measured = `${time.toFixed(1)}x time, ${memory.toFixed(1)}x memory (${megabytes(large)})`;
  addRow(`Ten times the ${what}`, "at most 11x", measured, time <= 11 && memory <= 11);
}

export const table = () => ["| Work | Goal | Measured | Met |", "| --- | --- | --- | --- |", ...rows].join("\n");
