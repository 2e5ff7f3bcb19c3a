import type { TemplateResult } from 'lit';
import { selectRow } from '../ui/options.ts';
import { fileEncoding } from './file-pieces.ts';

const ENCODINGS: Record<string, string> = {
  '': 'Detect',
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'windows-1252': 'Western (Latin-1)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1251': 'Cyrillic (Windows)',
  'koi8-u': 'Cyrillic (KOI8)',
  ibm866: 'Cyrillic (DOS)',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  gb18030: 'Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
};

export function encodingChoice(afterChoice?: () => void): TemplateResult {
  return selectRow('File encoding', ENCODINGS, fileEncoding.chosen, (encoding) => {
    fileEncoding.chosen = encoding;
    afterChoice?.();
  });
}
