import type { StreamService } from '../stream-service.ts';
import { clubService } from './club.ts';
import { tableService } from './table.ts';
import { rosterService, tournamentService } from './tournament.ts';
import { walletService } from './wallet.ts';

/** One for each of the domain's `AUDITED_KINDS`. */
export const STREAM_SERVICES: readonly StreamService[] = [
  tableService,
  walletService,
  tournamentService,
  rosterService,
  clubService,
];
