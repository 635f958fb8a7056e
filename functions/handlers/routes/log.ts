import {
  commitsQuerySchema,
  otherHalfQuerySchema,
  streamsQuerySchema,
} from '../../../domain/protocol/raw-log.ts';
import { rebuildSchema } from '../../../domain/protocol/rebuild.ts';
import { namesQuerySchema } from '../../../domain/protocol/room/operators.ts';
import { STREAM_SERVICES } from '../../services/kinds/services.ts';
import { rawLogOf } from '../../services/log/raw-log.ts';
import { readPlayers } from '../../services/profiles/profile.ts';
import { rebuild } from '../../services/projections/rebuild.ts';
import { type HttpDependencies, type Route, takingBody, takingQuery } from './route.ts';

export function logRoutes({ room, services = STREAM_SERVICES }: HttpDependencies): Route[] {
  const log = rawLogOf(
    room.store,
    services.map(({ audit }) => audit),
  );
  return [
    {
      method: 'GET',
      path: '/v1/log/streams',
      name: 'listStreams',
      summary: 'List the streams of the log, each with its head',
      access: 'auditor',
      returns: 'StreamsPage',
      ...takingQuery(streamsQuerySchema, (query) => log.streams(query)),
    },
    {
      method: 'GET',
      path: '/v1/log/commits',
      name: 'listCommits',
      summary: "Read a stream's commits, short of any hand in progress",
      access: 'auditor',
      returns: 'CommitsPage',
      ...takingQuery(commitsQuerySchema, (query) => log.commits(query)),
    },
    {
      method: 'GET',
      path: '/v1/log/other-half',
      name: 'getOtherHalf',
      summary: 'Find the other half of a transfer',
      access: 'auditor',
      returns: 'OtherHalf',
      ...takingQuery(otherHalfQuerySchema, (query) => log.otherHalf(query)),
    },
    {
      method: 'GET',
      path: '/v1/log/names',
      name: 'getNames',
      summary: "Read today's names for the ids in the log",
      access: 'auditor',
      returns: 'Names',
      ...takingQuery(namesQuerySchema, ({ ids }) => readPlayers(room.store, ids)),
    },
    {
      method: 'POST',
      path: '/v1/rebuilds',
      name: 'rebuild',
      summary: 'Write the projections again from the log, a part at a time',
      access: 'admin',
      returns: 'Rebuilt',
      ...takingBody(rebuildSchema, ({ cursor }) => rebuild(room, services, cursor)),
    },
  ];
}
