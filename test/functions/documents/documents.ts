import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';

/** Both documents, fetched from a room without a token. */
export async function documentsOf(room) {
  return {
    openApi: (await room.http('GET', '/v1/openapi.json')).body,
    asyncApi: (await room.http('GET', '/v1/asyncapi.json')).body,
  };
}

export function operationsOf(openApi) {
  return Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export function resolve(document, { $ref }) {
  const found = $ref
    .split('/')
    .slice(1)
    .reduce((node, key) => node?.[key], document);
  return found?.$ref ? resolve(document, found) : found;
}

/** The document leaves objects open for later fields. Closed, they also show a field that it has missed. */
function closed(schemas) {
  return JSON.parse(JSON.stringify(schemas), (_, node) =>
    node?.type === 'object' && node.properties ? { additionalProperties: false, ...node } : node,
  );
}

/** Returns `faultsOf(schema, value)`, for a schema that may refer to the document's components. */
export function checkerOf(document) {
  const ajv = new (document.openapi ? Ajv2020 : Ajv)({
    keywords: ['components'],
    inlineRefs: false,
    formats: { uri: (text) => URL.canParse(text) },
  });
  ajv.addSchema({ components: { schemas: closed(document.components.schemas) } }, 'document');
  return (schema, value) => {
    const validate = schema.$ref ? ajv.getSchema(`document${schema.$ref}`) : ajv.compile(schema);
    return validate(value) ? [] : validate.errors;
  };
}
