export const REGION = 'us-east-1';
const ACCOUNT = '123456789012';
export const arnOf = (service, resource) => `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;

const PSEUDO_PARAMETERS = {
  'AWS::Partition': 'aws',
  'AWS::Region': REGION,
  'AWS::AccountId': ACCOUNT,
  'AWS::URLSuffix': 'invalid',
  'AWS::StackId': `arn:aws:cloudformation:us-east-1:${ACCOUNT}:stack/Room/first-try`,
};

/** A logical id without its scope and hash: `RoomTimers1A2B3C4D` is `Timers`. */
export const short = (logicalId) => logicalId.replace(/^Room|[0-9A-F]{8}$/g, '');

/**
 * The resources of both stacks with every reference worked out. Each is named for its logical id, and every
 * address of an API or a queue leads to `origin`. A reference that CloudFormation could not resolve throws.
 */
export function resolveStacks({ data, room }, origin) {
  const resources = { ...data.Resources, ...room.Resources };
  const exported = new Map(Object.values(data.Outputs).map(({ Export, Value }) => [Export?.Name, Value]));

  function attribute(logicalId, name) {
    const value =
      resources[logicalId] && attributesOf(short(logicalId), resources[logicalId].Type, origin)[name];
    if (value === undefined) throw new Error(`The templates have no ${logicalId}.${name}.`);
    return value;
  }

  function resolve(value) {
    if (Array.isArray(value)) return value.map(resolve);
    if (typeof value !== 'object') return value;
    if (value.Ref) return PSEUDO_PARAMETERS[value.Ref] ?? attribute(value.Ref, 'Ref');
    if (value['Fn::GetAtt']) return attribute(...value['Fn::GetAtt']);
    if (value['Fn::ImportValue']) {
      if (exported.has(value['Fn::ImportValue'])) return resolve(exported.get(value['Fn::ImportValue']));
      throw new Error(`The data stack does not export ${value['Fn::ImportValue']}.`);
    }
    if (value['Fn::Split']) return resolve(value['Fn::Split'][1]).split(value['Fn::Split'][0]);
    if (value['Fn::Select']) return resolve(value['Fn::Select'][1])[value['Fn::Select'][0]];
    if (value['Fn::Join']) {
      const [separator, parts] = value['Fn::Join'];
      return resolve(parts)
        .join(separator)
        .replace(/^(https|wss):\/\/(\w+)\.execute-api\.us-east-1\.invalid/, (_, scheme, api) =>
          `${origin}/${api}`.replace('http', scheme === 'wss' ? 'ws' : 'http'),
        );
    }
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, resolve(each)]));
  }

  const resolved = Object.entries(resources).map(([logicalId, { Type, Properties = {}, Metadata }]) => ({
    type: Type.replace('AWS::', ''),
    name: short(logicalId),
    ...attributesOf(short(logicalId), Type, origin),
    Metadata,
    ...resolve(Properties),
  }));
  return {
    all: (type) => resolved.filter((resource) => resource.type === type),
    outputs: Object.fromEntries(Object.entries(room.Outputs).map(([id, { Value }]) => [id, resolve(Value)])),
  };
}

function attributesOf(name, type, origin) {
  switch (type) {
    case 'AWS::DynamoDB::Table': {
      // Rehearsals share a DynamoDB Local.
      const Ref = `${name}-${new URL(origin).port}`;
      return {
        Ref,
        Arn: arnOf('dynamodb', `table/${Ref}`),
        StreamArn: arnOf('dynamodb', `table/${Ref}/stream/1`),
      };
    }
    case 'AWS::SQS::Queue':
      return { Ref: `${origin}/${ACCOUNT}/${name}`, Arn: arnOf('sqs', name), QueueName: name };
    case 'AWS::SecretsManager::Secret':
      return { Ref: arnOf('secretsmanager', `secret:${name}-AbCdEf`) };
    case 'AWS::ApiGatewayV2::Api':
      return { Ref: name, ApiEndpoint: `${origin}/${name}` };
    case 'AWS::Logs::LogGroup':
      return { Ref: name, Arn: arnOf('logs', `log-group:${name}:*`) };
    default:
      return { Ref: name, Arn: arnOf(type.split('::')[1].toLowerCase(), name) };
  }
}
