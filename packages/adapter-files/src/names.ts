/** Hidden files, Office's locks and what Windows and Python leave in folders. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$|Thumbs\.db$|desktop\.ini$|__pycache__$|__MACOSX$)/i.test(name);
}

/** Pictures, program code, documentation and editors' backups, which share folders with results. */
export function isNeverData(path: string): boolean {
  return /(\.(md|png|jpe?g|gif|svg|pyc?|ipynb|[cm]?[jt]s|pine|mq[45h]|bak|orig)|~)$/i.test(path);
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** The file's name without its extension. */
export function stem(path: string): string {
  return baseName(path)
    .replace(/\.gz$/i, "")
    .replace(/(?<=.)\.[^.]*$/, "");
}
