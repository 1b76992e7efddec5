declare module 'fix-utf8' {
  export default function fixUtf8(text: string): string;
}
