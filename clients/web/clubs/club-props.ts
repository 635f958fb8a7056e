import type { ClubView } from '../../../domain/protocol/clubs/club.ts';

export interface ClubProps {
  readonly club: ClubView;
  /** Has the club read again, and with it the lists on its page. */
  readonly changed: () => void;
}

/** A club's page is not pushed. A hidden tab makes no request. */
export const REFRESH_MS = 5000;
