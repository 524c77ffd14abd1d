/** On SIGINT or SIGTERM, runs the steps in order and exits. A second signal exits at once. */
export function onShutdown(...steps: (() => unknown)[]): void {
  let stopping = false;
  const stop = async (): Promise<void> => {
    if (stopping) process.exit(1);
    stopping = true;
    for (const step of steps) await step();
    process.exit(0);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
