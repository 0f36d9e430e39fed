import type { Request } from './request.js';

export interface Context {
  request: Request;
}
