// A worker's stack is far smaller than a native one, so only a browser shows that the limits on nesting are low enough.

import { expect, test } from "./biglab.js";

const nest = (open: string, middle: string, close: string, count: number) => open.repeat(count) + middle + close.repeat(count);

test("the deepest code of each language runs inside deep calls, and deeper code is refused", async ({ biglab }) => {
  await biglab.open("#/sandbox");
  await biglab.run(`echo 1 > one; deep() { if (( $1 )); then deep $(($1 - 1)) "\${@:2}"; else "\${@:2}"; fi; }`);
  const java = (value: string) =>
    `echo 'class A { public static void main(String[] a) { int x = 1; System.out.print(${value}); } }' > A.java; ` +
    "deep 30 javac A.java && deep 30 java A";
  const languages: [(depth: number) => string, number, string][] = [
    [(depth) => `deep 30 awk 'BEGIN { print ${nest("(1+", "1", ")", depth)} }'`, 60, "61"],
    [(depth) => `echo 'p ${nest("1+", "1", "", depth)}' | deep 30 hbase shell -n | tail -n 5`, 190, "191"],
    [(depth) => java(nest("x+", "1", "", depth)), 220, "221"],
    [(depth) => java(nest("Math.abs(", "-57", ")", depth)), 45, "57"],
    [(depth) => `deep 30 pig -x local -e "a = load 'one' as (x:int); b = foreach a generate ${nest("x+", "x", "", depth)}; dump b;"`, 120, "121"],
    [(depth) => `deep 30 hive -S -e 'select ${nest("1+", "1", "", depth)}'`, 180, "181"],
  ];
  for (const [index, [command, depth, result]] of languages.entries()) {
    await biglab.run(`{ ${command(depth)}; } 2> /dev/null | grep -w ${result} > /dev/null; echo ran ${index}: $?`);
    await expect(biglab.output).toContainText(`ran ${index}: 0`);
    await biglab.run(`{ ${command(500)}; } 2>&1 | grep biglab > /dev/null; echo refused ${index}: $?`);
    await expect(biglab.output).toContainText(`refused ${index}: 0`);
  }
});
