import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

export type BodyCheck = (route: string, method: string, body: unknown) => string[];

/** Checks request bodies against Discord's published OpenAPI file. A route is compiled when first used. */
export function openApiCheck(file: string): BodyCheck {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.addSchema(JSON.parse(readFileSync(file, 'utf8')), 'discord');
  return (route, method, body) => {
    const path = encodeURIComponent(route.replaceAll('/', '~1'));
    const validate = ajv.getSchema(`discord#/paths/${path}/${method}/requestBody/content/application~1json/schema`);
    if (!validate) throw new Error(`The OpenAPI file has no body for ${method} ${route}`);
    // The file wants this one field as an integer; the documentation and the service take a string.
    const converted = JSON.parse(JSON.stringify(body), (key, value) =>
      key === 'default_member_permissions' && value !== null ? Number(value) : value,
    );
    return validate(converted) ? [] : [`OpenAPI: ${ajv.errorsText(validate.errors)}`];
  };
}
