/** The text of a file that a person chose. The decoders are large, so they are fetched only then. */
export async function openFile(file: File, mostMegabytes: number): Promise<string> {
  if (file.size > mostMegabytes * 2 ** 20) throw new Error(`${file.name} is over the limit of ${mostMegabytes} MB.`);
  const [bytes, { textOfFile }] = await Promise.all([file.arrayBuffer(), import('@/lib/notation/file')]).catch(() => {
    throw new Error(`${file.name} could not be opened. Check the connection, and that the file is still there.`);
  });
  const text = await textOfFile(new Uint8Array(bytes), undefined, file.name);
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text;
}
