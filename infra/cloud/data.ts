import { RemovalPolicy, Validations } from 'aws-cdk-lib';
import { AttributeType, BillingMode, type ITable, StreamViewType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { type ISecret, Secret } from 'aws-cdk-lib/aws-secretsmanager';
import type { Construct } from 'constructs';

/** What must outlive the rest of the room. */
export interface RoomData {
  readonly table: ITable;
  readonly signingSecret: ISecret;
  /** Left out, the room makes and retains its own. */
  readonly sealSecret?: ISecret;
}

export function createData(scope: Construct): Required<RoomData> {
  const table = new Table(scope, 'Table', {
    partitionKey: { name: 'pk', type: AttributeType.STRING },
    sortKey: { name: 'sk', type: AttributeType.STRING },
    billingMode: BillingMode.PAY_PER_REQUEST,
    timeToLiveAttribute: 'expiresAt',
    stream: StreamViewType.NEW_IMAGE,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
    deletionProtection: true,
    removalPolicy: RemovalPolicy.RETAIN,
  });
  // Unnamed: a failed first deployment leaves it behind, and a fixed name would then stop the second.
  const signingSecret = new Secret(scope, 'SigningSecret', {
    description: "Signs players' tokens and socket tickets",
    // Any change here makes CloudFormation generate a new secret, which is a rotation.
    generateSecretString: { passwordLength: 64, excludePunctuation: true },
    // A guest's token is the only key to their wallet.
    removalPolicy: RemovalPolicy.RETAIN,
  });
  Validations.of(signingSecret).acknowledge({
    id: 'AwsSolutions-SMG4',
    reason:
      'Two rotations lock out every guest who has not renewed their token in between, so the operator chooses when to rotate.',
  });
  return { table, signingSecret, sealSecret: createSealSecret(scope) };
}

/** Apart from the tokens' secret, which the authorizer reads too, and which an operator handles to make a token. */
export function createSealSecret(scope: Construct): ISecret {
  const secret = new Secret(scope, 'SealSecret', {
    description: 'Signs the seals on wallets and hands',
    // As above, any change here is a rotation.
    generateSecretString: { passwordLength: 64, excludePunctuation: true },
    // Players have pinned its key, and only it can endorse the next.
    removalPolicy: RemovalPolicy.RETAIN,
  });
  Validations.of(secret).acknowledge({
    id: 'AwsSolutions-SMG4',
    reason: 'Seals stay good for ever, so a rotation gains nothing unless the key has leaked.',
  });
  return secret;
}

/** A restore makes a new table, outside any stack. Its stream's ARN also gives its name. */
export function restoredTable(scope: Construct, tableStreamArn: string): ITable {
  const tableName = /^arn:[\w-]+:dynamodb:[\w-]+:\d{12}:table\/([\w.-]+)\/stream\/.+$/.exec(
    tableStreamArn,
  )?.[1];
  if (!tableName) throw new Error(`"${tableStreamArn}" is not the ARN of a DynamoDB table's stream.`);
  return Table.fromTableAttributes(scope, 'RestoredTable', { tableName, tableStreamArn });
}
