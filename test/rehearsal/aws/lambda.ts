import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { REGION } from './cloudformation.ts';

const RUNTIME = new URL('lambda-runtime.js', import.meta.url);
const OUTSIDE_ADDRESS = /^(?:http|ws)s?:\/\/(?!127\.0\.0\.1:)/;

/** Runs each bundle in a process of its own, started by its first event. */
export function lambdaService({ stacks, iam, fail, origin }, assemblyFolder) {
  const instances = new Map();
  const log = [];
  let isStopped = false;
  let trusted: string | undefined;

  function start(lambda) {
    const variables = lambda.Environment.Variables;
    const outside = Object.values(variables).find((value) => OUTSIDE_ADDRESS.test(value));
    if (outside) throw new Error(`${lambda.name} is given ${outside}, which has no stand-in.`);
    const logGroup = stacks.all('Logs::LogGroup').find(({ Ref }) => Ref === lambda.LoggingConfig.LogGroup);
    for (const action of ['logs:CreateLogStream', 'logs:PutLogEvents'])
      iam.allows(lambda.name, action, logGroup.Arn.replace('*', 'log-stream:1'));

    const child = fork(RUNTIME, {
      cwd: join(assemblyFolder, lambda.Metadata['aws:asset:path']),
      execArgv: [],
      silent: true,
      env: { ...variables, ...runtimeVariables(lambda, origin), NODE_EXTRA_CA_CERTS: trusted },
    });
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on('line', (line) => record(lambda, line));
    const waiting = new Map();
    child.on('message', ({ id, ...outcome }) => waiting.get(id)(outcome));
    child.on('error', (error) => fail(`${lambda.name} is not running: ${error.message}`));
    const exited = once(child, 'close').then(
      () => fail(`${lambda.name} exited: ${log.filter((line) => /^\w*Error/.test(line)).at(-1)}`),
      () => {},
    );
    return { child, waiting, exited };
  }

  function record(lambda, line) {
    log.push(line);
    if (line.includes('"level":"ERROR"')) fail(`${lambda.name} logged ${line}`);
  }

  return {
    log,

    /** A function that has yet to start will trust this certificate file. */
    trust(file) {
      trusted = file;
    },

    /** By its name, its ARN, or a URI with its ARN inside. */
    find: (reference) =>
      stacks.all('Lambda::Function').find(({ Ref, Arn }) => reference === Ref || reference.includes(Arn)),

    /** Resolves to `{ result }` or `{ errorMessage }`. */
    async invoke(lambda, event) {
      if (isStopped) return { errorMessage: 'The rehearsal is over.' };
      if (!instances.has(lambda)) instances.set(lambda, start(lambda));
      const { child, waiting } = instances.get(lambda);
      const timeoutMs = lambda.Timeout * 1000;
      const timer = setTimeout(() => fail(`${lambda.name} timed out`), timeoutMs).unref();
      return new Promise((resolve) => {
        const id = waiting.size;
        waiting.set(id, resolve);
        child.send({ id, event, deadline: Date.now() + timeoutMs });
      }).finally(() => clearTimeout(timer));
    },

    async stop() {
      isStopped = true;
      const running = [...instances.values()];
      for (const { child } of running) child.kill('SIGKILL');
      await Promise.all(running.map(({ exited }) => exited));
    },
  };
}

function runtimeVariables(lambda, origin) {
  return {
    _HANDLER: lambda.Handler,
    AWS_LAMBDA_FUNCTION_NAME: lambda.name,
    AWS_REGION: REGION,
    // The stand-ins know the caller by the key in each request's signature.
    AWS_ACCESS_KEY_ID: lambda.name,
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_ENDPOINT_URL: origin,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: 'none',
    AWS_SHARED_CREDENTIALS_FILE: 'none',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  };
}
