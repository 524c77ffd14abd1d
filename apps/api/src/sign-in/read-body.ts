import type { Request } from 'express';
import type { output, ZodObject } from 'zod';
import { HttpError } from '../http/http-errors';

export function readBody<Body extends ZodObject>(shape: Body, { body }: Request): output<Body> {
  const parsed = shape.safeParse(body);
  if (parsed.success) return parsed.data;
  const names = Object.keys(shape.shape).join(' and ');
  throw new HttpError(400, 'BAD_REQUEST', `Send JSON with ${names} as text.`);
}
