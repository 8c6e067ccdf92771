export interface Progress {
  show: (share: number, step: string) => void;
  /** Prints a line that stays. */
  note: (line: string) => void;
  end: () => void;
}

/** On standard error: one line that changes in a terminal, and a line for each step in a log. */
export function startProgress(): Progress {
  const { stderr } = process;
  let shown = '';
  const end = (): void => {
    if (stderr.isTTY && shown) stderr.write('\r\x1b[K');
    shown = '';
  };
  return {
    show(share, step) {
      const percent = stderr.isTTY ? Math.floor(share * 100) : 25 * Math.floor(share * 4);
      const line = `${step}… ${percent}%`;
      if (line !== shown) stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
      shown = line;
    },
    note(line) {
      end();
      stderr.write(`${line}\n`);
    },
    end
  };
}
