import { spawnSync } from 'node:child_process';

const only = new RegExp(
  process.argv.find((argument) => argument.startsWith('--only='))?.slice(7) ?? '',
);
// Not maxRSS, which a child inherits from the process that started it.
const REPORT_MEMORY = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(/VmHWM.*/.exec(readFileSync("/proc/self/status"))[0]))`;

export const wanted = (work) => only.test(work);

export function quantile(values, share) {
  return values.toSorted((left, right) => left - right)[Math.floor(share * (values.length - 1))];
}

export const formatSeconds = (seconds) =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toPrecision(3)} s`;

export function report(work, measured, megabytes?, peers = '') {
  const time = typeof measured === 'number' ? formatSeconds(measured) : measured;
  console.log(
    `| ${work} | ${time} | ${megabytes ? `${Math.round(megabytes)} MB` : ''} | ${peers} |`,
  );
}

/** Runs a Node program to its end. */
export function timeNode(args) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, ...args],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: peakMegabytesIn(stderr),
    stdout,
  };
}

/** From text that holds the lines of a process's status in /proc. */
export function peakMegabytesIn(text) {
  return Math.max(
    ...[...text.matchAll(/^VmHWM:\s*(\d+)/gm)].map(([, kilobytes]) => kilobytes / 1024),
  );
}

/** The middle one of up to three timings. Work that is slow enough to be steady is timed once. */
export function medianRun(time, steadySeconds = Infinity) {
  const runs = [time()];
  while (runs.length < 3 && runs[0].seconds <= steadySeconds) runs.push(time());
  return runs.sort((left, right) => left.seconds - right.seconds)[runs.length >> 1];
}

export async function secondsFor(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}
