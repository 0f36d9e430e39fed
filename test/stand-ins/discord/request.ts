import type { Answer, Incoming } from '../stand-in.js';

export function refusal(status: number, code: number, message: string): Answer {
  return { status, json: { code, message } };
}

export function rateLimited(ms: number, global: boolean): Answer {
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: ms / 1000, global },
    headers: {
      'retry-after': String(Math.ceil(ms / 1000)),
      'x-ratelimit-scope': global ? 'global' : 'user',
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}

/** A JSON body, or a multipart one with files. */
export async function bodyOf({ bytes, headers }: Incoming) {
  const type = headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: JSON.parse(String(bytes)), files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [...form].filter(([key]) => key.startsWith('files[')).map(([, file]) => file as File);
  return { body: JSON.parse(String(form.get('payload_json'))), files };
}

export function pictureIn(body, files: File[]) {
  return files[0] && { alt: body.attachments[0].description, bytes: files[0].size };
}
