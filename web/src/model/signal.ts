/** A value that can be watched. */
export class Signal<Value> {
  private readonly watchers: ((value: Value) => void)[] = [];

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of this.watchers) watcher(this.current);
  }

  onChange(watcher: (value: Value) => void): void {
    this.watchers.push(watcher);
  }

  /** Calls the watcher now too. */
  watch(watcher: (value: Value) => void): void {
    this.onChange(watcher);
    watcher(this.current);
  }
}
