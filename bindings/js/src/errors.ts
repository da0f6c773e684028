/** Bad input, as plain data. Lines and columns count from 1, and are 0 if they are not known. */
export interface Fault {
  /** What is wrong, without its place. */
  readonly reason: string;
  /** For a level's rows, these are the row and column of the cell at fault. */
  readonly line: number;
  readonly column: number;
  readonly file?: string;
  /** "file:line:column: reason". */
  readonly message?: string;
  /** A file that the text names, and that was not found. */
  readonly missingFile?: string | undefined;
}

/** The one way that the library reports bad input. */
export class InputError extends Error implements Fault {
  override readonly name = "InputError";
  readonly reason: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly missingFile: string | undefined;

  constructor(fault: Fault) {
    super(fault.message ?? fault.reason);
    this.reason = fault.reason;
    this.file = fault.file ?? "";
    this.line = fault.line;
    this.column = fault.column;
    this.missingFile = fault.missingFile;
  }

  toJSON(): Fault {
    const { message, reason, file, line, column, missingFile } = this;
    return { message, reason, file, line, column, missingFile };
  }
}
