/** Shared with the CDK app, whose alarms would stay silent on a name that nothing emits. */
export const METRIC_NAMESPACE = 'Tapis';

export type MetricName = 'Failures' | 'OpenTables' | 'OverdueTables' | 'FailingWebhooks';
