import { availableParallelism, cpus, loadavg } from "node:os";

export const median = (figures: number[]): number =>
  figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)] ?? NaN;

export const machine = (): string =>
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;

export const marked = (figure: string, isMet: boolean): string => (isMet ? figure : `${figure} MISSED`);

export const printRow = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
