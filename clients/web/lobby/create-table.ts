import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import type { NewTable } from '../../../domain/protocol/play/new-table.ts';
import type { TapisClient } from '../../sdk/client.ts';
import { sendOnce } from '../loading/send-once.ts';

export function createOnce(client: TapisClient, table: NewTable): Promise<LobbyTable> {
  return sendOnce(table, (key) => client.createTable(table, key));
}
