import { ApiGatewayManagementApiClient } from '@aws-sdk/client-apigatewaymanagementapi';
import { systemRuntime } from '../ports/runtime.ts';
import { openRoom, type Room } from '../services/room.ts';
import { pushConfig } from './client-config.ts';
import { deployedSettings } from './deployed-settings.ts';
import { deployedStore } from './deployed-store.ts';
import { variable } from './environment.ts';
import { gatewaySockets } from './gateway-sockets.ts';
import { deployedLog } from './telemetry.ts';

export function deployedRoom(): Room {
  const endpoint = variable('TAPIS_SOCKETS_ENDPOINT');
  return openRoom({
    ...systemRuntime,
    store: deployedStore(),
    sockets: gatewaySockets(new ApiGatewayManagementApiClient({ ...pushConfig, endpoint })),
    log: deployedLog,
    settings: deployedSettings(),
  });
}
