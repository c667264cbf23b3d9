const REASONS: Record<string, string> = {
  EACCES: 'you may not write there',
  EPERM: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EBUSY: 'another program has a file open there',
  EEXIST: 'a file stands where a folder is needed',
  ENOTDIR: 'a file stands where a folder is needed',
  EISDIR: 'a folder stands where a file is needed',
  ENAMETOOLONG: 'the name is too long',
};

/** Runs `write`, and says in plain words why the file system refused it. */
export async function writingTo<T>(target: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (cause) {
    const { code = '', path = target } = cause as NodeJS.ErrnoException;
    if (!Object.hasOwn(REASONS, code)) throw cause;
    const place = path === target ? '' : ` (${path})`;
    throw new Error(`Can't write to ${target}: ${REASONS[code]}${place}.`, { cause });
  }
}
