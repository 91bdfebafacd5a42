import { styleText } from 'node:util';

export type Colour = 'red' | 'green' | 'yellow' | 'cyan' | 'bold' | 'dim';

/** Standard output takes a command's answer, and standard error all that a pipe should not get. */
export interface Channel {
  /** Adds the line break. */
  print(...lines: string[]): void;
  /** Only on a terminal, and not with NO_COLOR. */
  paint(colour: Colour | undefined, text: string): string;
}

function channel(stream: NodeJS.WriteStream): Channel {
  return {
    print: (...lines) => void stream.write(lines.map((line) => `${line}\n`).join('')),
    paint: (colour, text) => (colour && stream.isTTY ? styleText(colour, text, { stream }) : text),
  };
}

export const out = channel(process.stdout);
export const err = channel(process.stderr);

/** For text from a file or a server, which must not move the cursor or begin a line of its own. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
