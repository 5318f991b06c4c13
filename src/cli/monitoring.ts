import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { DEFER_AFTER_MS } from '../discord/transport/responder.ts';
import type { Report } from '../discord/transport/router.ts';
import { type Database, probeWriting } from '../store/database.ts';
import type { LiveReports } from './live-table.ts';
import { SetupError } from './setup-error.ts';

const DATABASE_PATIENCE_MS = 2000;
/** A large file takes longer to read. What is found then shows in a later answer. */
const FILE_PATIENCE_MS = 1000;

export interface Probes {
  gateway(): boolean;
  /** Rejects if the database fails. */
  database(): Promise<unknown>;
  searchesWaiting(): number;
  /** Present if the live table is switched on. */
  liveTable?: { isListening(): boolean; socketCount(): number };
}

/** Callers share one try, so a silent database gathers no queue. */
export function databaseProbe(database: Database, log: Logger): Probes['database'] {
  let trying: Promise<void> | undefined;
  let lastFailure: string | undefined;

  async function tryOnce(): Promise<void> {
    try {
      await probeWriting(database);
      await Promise.race([database.checkFile(), sleep(FILE_PATIENCE_MS, undefined, { ref: false })]);
      lastFailure = undefined;
    } catch (err) {
      if (String(err) !== lastFailure) log.error({ err }, 'The database failed its health check');
      lastFailure = String(err);
      throw err;
    } finally {
      trying = undefined;
    }
  }
  return () => {
    trying ??= tryOnce();
    return trying;
  };
}

export interface Monitoring {
  report(report: Report): void;
  readonly live: LiveReports;
  close(): void;
}

async function health(probes: Probes) {
  const answered = probes.database().then(
    () => true,
    () => false,
  );
  const database = await Promise.race([answered, sleep(DATABASE_PATIENCE_MS, false, { ref: false })]);
  return {
    gateway: probes.gateway(),
    database,
    ...(probes.liveTable && { liveTable: probes.liveTable.isListening() }),
  };
}

function createMetrics(probes: Probes) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('freecell_gateway_up', 'Whether every shard is connected', () => Number(probes.gateway()));
  gauge('freecell_searches_waiting', 'Searches, reviews and replays queued for a worker', probes.searchesWaiting);
  gauge('freecell_live_sockets', 'Open sockets of the live table', () => probes.liveTable?.socketCount() ?? 0);

  const interactions = new Counter({
    name: 'freecell_interactions_total',
    help: 'Interactions by outcome',
    labelNames: ['outcome'],
    registers,
  });
  const deferrals = new Counter({
    name: 'freecell_deferrals_total',
    help: `Answers that were deferred, such as replays and any not ready ${DEFER_AFTER_MS / 1000} s after the player acted`,
    registers,
  });
  const answerSeconds = new Histogram({
    name: 'freecell_answer_seconds',
    help: 'From receiving an interaction until Discord took its answer',
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5],
    registers,
  });

  const liveActionSeconds = new Histogram({
    name: 'freecell_live_action_seconds',
    help: 'From starting on an action of the live table until it was acknowledged',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2],
    registers,
  });
  const liveRefusals = new Counter({
    name: 'freecell_live_refusals_total',
    help: 'Requests and sockets that the live table refused or dropped, by reason',
    labelNames: ['reason'],
    registers,
  });
  const live: LiveReports = {
    onAction: (seconds) => liveActionSeconds.observe(seconds),
    onRefusal: (reason) => liveRefusals.inc({ reason }),
  };

  function report({ outcome, deferred, seconds }: Report): void {
    interactions.inc({ outcome });
    if (deferred) deferrals.inc();
    if (outcome !== 'dropped') answerSeconds.observe(seconds);
  }
  return { registry, report, live };
}

/** Serves `/health` and `/metrics`. */
export async function startMonitoring(host: string, port: number, probes: Probes): Promise<Monitoring> {
  const { registry, report, live } = createMetrics(probes);
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/health') {
      const state = await health(probes);
      response.writeHead(Object.values(state).every(Boolean) ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify(state));
    } else if (path === '/metrics') {
      response.writeHead(200, { 'content-type': registry.contentType }).end(await registry.metrics());
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new SetupError(`Cannot serve health checks: ${error.message}. Change HEALTH_PORT or HEALTH_HOST.`);
  });
  return { report, live, close: () => server.close().closeAllConnections() };
}
