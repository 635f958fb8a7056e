import type { HttpApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import type { Dashboard } from 'aws-cdk-lib/aws-cloudwatch';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { createAlarms, createAlarmTopic } from './alarms.ts';
import { createDashboard } from './dashboard.ts';
import { createData, createSealSecret, type RoomData } from './data.ts';
import { createFunctions, type RoomFunctions } from './functions.ts';
import { createHttpApi } from './http-api.ts';
import { metricsOf } from './metrics.ts';
import { type RoomOptions, withDefaults } from './options.ts';
import { checkSettings, type OperatorSettings } from './settings.ts';
import { createSocketApi, routeSockets } from './socket-api.ts';
import {
  createQueues,
  type RoomQueues,
  triggerEachMinute,
  triggerOnCommits,
  triggerOnTimers,
  triggerOnWebhooks,
} from './triggers.ts';

export interface PokerRoomProps extends RoomOptions {
  /** From `createData` in another stack. Left out, the room makes and retains its own. */
  readonly data?: RoomData;
}

/** A whole room. Its parts are public so that a stack can add alarms, domains and grants of its own. */
export class PokerRoom extends Construct {
  readonly settings: OperatorSettings;
  readonly data: Required<RoomData>;
  readonly queues: RoomQueues;
  readonly functions: RoomFunctions;
  readonly socketStage: WebSocketStage;
  readonly httpApi: HttpApi;
  readonly alarmTopic: ITopic;
  readonly dashboard: Dashboard;

  constructor(scope: Construct, id: string, props: PokerRoomProps = {}) {
    super(scope, id);
    const options = withDefaults(props);
    checkSettings(options.settings);

    const given = props.data ?? createData(this);
    const data = { ...given, sealSecret: given.sealSecret ?? createSealSecret(this) };
    const queues = createQueues(this);
    const { api: socketApi, stage: socketStage } = createSocketApi(this, options);
    const functions = createFunctions(
      this,
      { ...data, socketStage, timerQueue: queues.timers, webhookQueue: queues.webhooks },
      options,
    );

    routeSockets(socketApi, functions);
    triggerOnCommits(functions.stream, data.table, queues.failedCommits);
    triggerOnTimers(functions.timer, queues.timers);
    triggerOnWebhooks(functions.webhook, queues.webhooks);
    triggerEachMinute(this, functions.sweep);

    this.settings = options.settings;
    this.data = data;
    this.queues = queues;
    this.functions = functions;
    this.socketStage = socketStage;
    this.httpApi = createHttpApi(this, functions.http, options);

    const metrics = metricsOf(this, this);
    this.alarmTopic = createAlarmTopic(this, options.alarmEmails);
    this.dashboard = createDashboard(this, this, metrics, createAlarms(this, metrics, this.alarmTopic));
  }
}
