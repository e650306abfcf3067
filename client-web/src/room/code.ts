/** A room code as typed or pasted: any case, spacing or width, or a whole link. */
export function readCode(typed: string): string | null {
  const plain = typed.normalize("NFKC");
  const linked = /.*\/r\/([\p{L}\p{N}-]+)/su.exec(plain)?.[1];
  const code = (linked ?? plain).replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
  return /^[A-Z0-9]{6}$/.test(code) ? code : null;
}
