const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function resolved(document, schema) {
  if (!schema?.$ref) return schema;
  const keys = schema.$ref.split('/').slice(1);
  return resolved(
    document,
    keys.reduce((node, key) => node?.[key], document),
  );
}

function branchesOf(document, given) {
  const schema = resolved(document, given);
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return branches.flatMap((branch) => branchesOf(document, branch));
  // One branch for each value, so that a list of types may be split among several objects.
  const tags = schema.properties?.type?.enum;
  if (!tags) return [schema];
  return tags.map((tag) => ({
    ...schema,
    properties: { ...schema.properties, type: { type: 'string', const: tag } },
  }));
}

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

/**
 * Returns `lossesOf(old, now, path)`: each way in which a program written against the old schema could tell
 * the difference. What a client sends may only widen, and what it is sent must keep its fields and types.
 */
export function comparing(oldDocument, newDocument, direction: 'sent' | 'received') {
  function lossesOf(old, now, path) {
    if (!resolved(newDocument, now)) return [`${path} is gone`];
    const [before, after] = [branchesOf(oldDocument, old), branchesOf(newDocument, now)];
    const losses = before.flatMap(
      (branch) => after.map((other) => branchLosses(branch, other, path)).sort(closestFirst)[0],
    );
    const gained = after.filter(({ type }) => !before.some((branch) => String(branch.type) === String(type)));
    return direction === 'received'
      ? [...losses, ...gained.map(({ type }) => `${path} may be ${type}`)]
      : losses;
  }

  function branchLosses(old, now, path) {
    if (String(old.type) !== String(now.type)) return [`${path} is no longer ${old.type}`];
    const lost = (valuesOf(old) ?? []).filter((value) => valuesOf(now)?.includes(value) === false);
    return [
      ...lost.map((value) => `${path} lost the value ${value}`),
      ...(direction === 'sent' ? narrowings(old, now, path) : omissions(old, now, path)),
      ...(old.items ? lossesOf(old.items, now.items, `${path}[]`) : []),
      ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
        lossesOf(field, now.properties?.[name], `${path}.${name}`),
      ),
    ];
  }
  return lossesOf;
}

const closestFirst = (a, b) => a.length - b.length;

function narrowings(old, now, path) {
  const tighter = [
    ...FLOORS.filter((bound) => now[bound] > (old[bound] ?? Number.NEGATIVE_INFINITY)),
    ...CEILINGS.filter((bound) => now[bound] < (old[bound] ?? Number.POSITIVE_INFINITY)),
    ...['pattern', 'additionalProperties'].filter((rule) => rule in now && now[rule] !== old[rule]),
    ...(valuesOf(now) && !valuesOf(old) ? ['enum'] : []),
  ];
  const demanded = (now.required ?? []).filter((name) => !old.required?.includes(name));
  return [
    ...tighter.map((rule) => `${path} has a tighter ${rule}`),
    ...demanded.map((name) => `${path}.${name} is now required`),
    ...('default' in old && old.default !== now.default ? [`${path} has another default`] : []),
  ];
}

function omissions(old, now, path) {
  const optional = (old.required ?? []).filter((name) => !now.required?.includes(name));
  return optional.map((name) => `${path}.${name} may be left out`);
}

/** The same for whole documents. Generated clients name their methods and types after what is in them. */
export function openApiLosses(old, now) {
  const [sent, received] = [comparing(old, now, 'sent'), comparing(old, now, 'received')];
  const contentLosses = (compare, before, after, path) =>
    Object.entries(before?.content ?? {}).flatMap(([type, { schema }]) =>
      compare(schema, after?.content?.[type]?.schema, `${path} ${type}`),
    );

  function operationLosses(before, after) {
    const name = before.operationId;
    if (after?.operationId !== name) return [`${name} is gone`];
    const asObject = (document, { parameters }) => {
      const all = parameters.map((parameter) => resolved(document, parameter));
      const keyOf = (parameter) => `${parameter.in}:${parameter.name}`;
      const properties = Object.fromEntries(all.map((parameter) => [keyOf(parameter), parameter.schema]));
      return { properties, required: all.filter(({ required }) => required).map(keyOf) };
    };
    return [
      ...sent(asObject(old, before), asObject(now, after), name),
      ...(after.requestBody?.required && !before.requestBody ? [`${name} now needs a body`] : []),
      ...contentLosses(sent, before.requestBody, after.requestBody, `${name} body`),
      ...Object.entries(before.responses).flatMap(([status, response]) =>
        contentLosses(received, response, after.responses[status], `${name} ${status}`),
      ),
    ];
  }

  const operations = Object.entries(old.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => operationLosses(before, now.paths[path]?.[method])),
  );
  return [...lostNames(old, now), ...operations];
}

export function asyncApiLosses(old, now) {
  const messages = Object.entries(old.components.messages).flatMap(([name, { payload }]) => {
    const compare = comparing(old, now, name.endsWith('Command') ? 'sent' : 'received');
    return compare(payload, now.components.messages[name]?.payload, name);
  });
  return [...lostNames(old, now), ...messages];
}

function lostNames(old, now) {
  const lost = Object.keys(old.components.schemas).filter((name) => !now.components.schemas[name]);
  return lost.map((name) => `the schema ${name} is gone`);
}
