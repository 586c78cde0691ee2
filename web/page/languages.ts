// Highlighting, by a file's name.

import { bracketMatching, StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { java } from "@codemirror/legacy-modes/mode/clike";
import { ruby } from "@codemirror/legacy-modes/mode/ruby";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { xml } from "@codemirror/legacy-modes/mode/xml";
import type { Extension } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";

const SHARED = "all and as asc boolean by case cross desc describe distinct double else end explain false float full group if in inner int into is join left limit load map not null on or order outer right set then true union using when";
const PIG = "bag bigdecimal biginteger bytearray chararray cogroup cube datetime define dump filter flatten foreach generate illustrate import long matches otherwise parallel rank register returns sample split store stream through tuple";
const HIVE = "add alter array between bigint buckets cast char clustered collection columns comment create data database databases date decimal delimited distribute drop exists external fields format from function having inpath insert items keys lateral like lines local location over overwrite partition partitioned rlike row select semi serde serdeproperties show smallint sort stored string struct table tables tblproperties temporary terminated timestamp tinyint truncate use values varchar view where with";

/** Pig and Hive differ only in their words. */
function script(words: string): StreamParser<{ isInComment: boolean }> {
  const keywords = new Set(`${SHARED} ${words}`.split(" "));
  return {
    startState: () => ({ isInComment: false }),
    languageData: { commentTokens: { line: "--" } },
    token(stream, state) {
      if (state.isInComment || stream.match("/*")) {
        state.isInComment = !stream.match(/.*?\*\//);
        if (state.isInComment) stream.skipToEnd();
        return "comment";
      }
      if (stream.match(/--.*/)) return "comment";
      if (stream.match(/(['"])(\\.|.)*?(\1|$)/)) return "string";
      if (stream.match(/\d[\w.]*/)) return "number";
      if (stream.match(/[$%]\w+|\$\{.*?\}/)) return "meta";
      if (stream.match(/\w+/)) return keywords.has(stream.current().toLowerCase()) ? "keyword" : null;
      stream.next();
      return null;
    },
  };
}

const LANGUAGES: [RegExp, StreamParser<unknown>][] = [
  [/(\.(ba)?sh|\.bashrc|[._]profile)$/, shell],
  [/\.(rb|hbase)$/, ruby],
  [/\.xml$/, xml],
  [/\.java$/, java],
  [/\.pig$/, script(PIG)],
  [/\.(hql|sql|hive|q)$/, script(HIVE)],
];

export function language(name: string, text: string): Extension {
  const parser = LANGUAGES.find(([pattern]) => pattern.test(name))?.[1] ?? (/^#!.*sh\b/.test(text) ? shell : undefined);
  return parser ? [StreamLanguage.define(parser), syntaxHighlighting(classHighlighter), bracketMatching()] : [];
}
