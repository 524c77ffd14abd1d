import { spawnSync } from 'node:child_process';
import { formatSeconds } from './measure';

const RSCRIPT = process.env.RSCRIPT ?? 'Rscript';
const PEER_LIMIT_SECONDS = 150;

export const ratio = (seconds, ours) =>
  `${formatSeconds(seconds)} (${Math.round(seconds / ours.seconds)}×)`;

export function runPeer(peer, ours, ...args) {
  if (process.argv.includes('--no-peers')) return '';
  const { stdout, error } = spawnSync(RSCRIPT, ['test/bench/peers.R', peer, ...args], {
    encoding: 'utf8',
    timeout: PEER_LIMIT_SECONDS * 1000,
  });
  if (error?.code === 'ETIMEDOUT') return `${peer} stopped after ${PEER_LIMIT_SECONDS} s`;
  const [, seconds, logLikelihood] = /^result (\S+) (\S+)/m.exec(stdout ?? '') ?? [];
  if (!seconds) return `${peer} did not run`;
  const gap = ours.fit - Number(logLikelihood);
  return `${peer} ${ratio(Number(seconds), ours)}${Number.isNaN(gap) ? '' : `, our log-likelihood ${gap < -0.005 ? '−' : '+'}${Math.abs(gap).toFixed(2)}`}`;
}
