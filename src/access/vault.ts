import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

/** Encrypts what is stored. `context` names the row and column, so that a sealed value opens nowhere else. */
export interface Vault {
  keyId: string;
  /** Gives `<key id>:<base64 of nonce, tag and AES-256-GCM text>`. */
  seal(text: string, context: string): string;
  open(sealed: string, context: string): string;
  /** A keyed hash: it compares texts that may hold secrets, and can't be used to guess them. */
  fingerprint(text: string): string;
}

export const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function createVault(key: Uint8Array): Vault {
  const derive = (purpose: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', key, '', `manifestry ${purpose}`, length));
  const keyId = derive('key id', 4).toString('hex');
  const sealingKey = derive('sealing', KEY_BYTES);
  const fingerprintKey = derive('fingerprint', KEY_BYTES);

  return {
    keyId,
    seal(text, context) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv('aes-256-gcm', sealingKey, nonce).setAAD(Buffer.from(context));
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return `${keyId}:${Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64')}`;
    },
    open(sealed, context) {
      if (!sealed.startsWith(`${keyId}:`)) throw new Error(`${context} was sealed with another key than ${keyId}.`);
      const bytes = Buffer.from(sealed.slice(keyId.length + 1), 'base64');
      const bodyStart = NONCE_BYTES + TAG_BYTES;
      const decipher = createDecipheriv('aes-256-gcm', sealingKey, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(NONCE_BYTES, bodyStart));
      return Buffer.concat([decipher.update(bytes.subarray(bodyStart)), decipher.final()]).toString();
    },
    fingerprint: (text) => createHmac('sha256', fingerprintKey).update(text).digest('base64url'),
  };
}
