import { httpHandler } from '../../handlers/http.ts';
import { deployedRoom } from '../deployed-room.ts';
import { deployedSealer } from '../deployed-sealer.ts';
import { deployedTokens } from '../deployed-tokens.ts';
import { variable } from '../environment.ts';
import { observed } from '../telemetry.ts';

const socketUrl = variable('TAPIS_SOCKET_URL');
const room = deployedRoom();

export const handler = observed(
  httpHandler({
    room,
    sealer: deployedSealer(room),
    tokens: deployedTokens(),
    socketUrl: () => socketUrl,
  }),
);
