export function isBase64(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
}
export function formatFault(text: string, format: string, minor: number): string | undefined {
  return format === 'date-time' && !isDateTime(text) ? 'Must be a time such as "2025-01-31T12:00:00Z".' : undefined;
}
import { isDateTime } from './time-formats.js';
