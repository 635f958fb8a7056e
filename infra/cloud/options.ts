import type { ThrottleSettings } from 'aws-cdk-lib/aws-apigatewayv2';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { OperatorSettings } from './settings.ts';

export interface RoomOptions {
  /** The room's own rules and limits, as for `tapis serve --settings`. */
  readonly settings?: OperatorSettings;
  readonly logRetention?: RetentionDays;
  /** Requests a second, which API Gateway may count for each route apart. Neither may be above the account's own quota. */
  readonly httpThrottle?: Required<ThrottleSettings>;
  readonly socketThrottle?: Required<ThrottleSettings>;
  /** Each address must confirm its subscription. */
  readonly alarmEmails?: readonly string[];
  /**
   * A WebSocket API can log only through a role that is set once for an account's whole region. Turn this
   * off to keep one that is already set.
   */
  readonly setGatewayLogRole?: boolean;
  /** No function runs, so nothing is written: for a restore, or an emergency. */
  readonly stopped?: boolean;
}

export function withDefaults(options: RoomOptions): Required<RoomOptions> {
  return {
    settings: options.settings ?? {},
    logRetention: options.logRetention ?? RetentionDays.ONE_MONTH,
    // Within the quota of the smaller regions: 2,500 a second, in bursts of 1,250.
    httpThrottle: options.httpThrottle ?? { rateLimit: 500, burstLimit: 1000 },
    socketThrottle: options.socketThrottle ?? { rateLimit: 2000, burstLimit: 1000 },
    alarmEmails: options.alarmEmails ?? [],
    setGatewayLogRole: options.setGatewayLogRole ?? true,
    stopped: options.stopped ?? false,
  };
}
