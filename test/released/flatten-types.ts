/** A release's public types, as one file of declarations for each entry point. */

import { join } from 'node:path';
import ts from 'typescript';
import { manifestOf } from './surface.js';

const printer = ts.createPrinter({ removeComments: true });

/** The statement that declares a symbol, if it stands at the top of a file. */
function statementOf({ declarations: [declaration] = [] }: ts.Symbol): ts.Node | undefined {
  if (!declaration) return undefined;
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return node.parent && ts.isSourceFile(node.parent) ? node : undefined;
}

/** Each file's text by its name. A type that `gradelet` itself exports is imported from there. */
export function flattenTypes(root: string): Map<string, string> {
  const entries = Object.entries<any>(manifestOf(root).exports).filter(([, it]) => it.types);
  const program = ts.createProgram(
    entries.map(([, it]) => join(root, it.types)),
    { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler, types: [] },
  );
  const checker = program.getTypeChecker();
  const target = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (path: string) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(join(root, path))!)!)
      .map(target);
  const main = exportsOf(entries[0][1].types);

  function flatten(path: string, isMain: boolean): string {
    const exported = exportsOf(path);
    const needed = new Set(exported);
    const lines = [];
    function collect(node: ts.Node) {
      const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      if (found && statementOf(target(found))) needed.add(target(found));
      ts.forEachChild(node, collect);
    }
    for (const symbol of needed) {
      const declaration = statementOf(symbol)!;
      const file = declaration.getSourceFile();
      if (program.isSourceFileDefaultLibrary(file)) continue;
      const outside = /node_modules\/([^/]+)/.exec(file.fileName)?.[1];
      const from = outside ?? (!isMain && main.includes(symbol) && './gradelet.js');
      if (from) {
        lines.unshift(`import type { ${symbol.name} } from '${from}';`);
        continue;
      }
      collect(declaration);
      const text = printer.printNode(ts.EmitHint.Unspecified, declaration, file);
      lines.push(text.replace(/^export /, ''));
    }
    const names = new Set(exported.map((it) => it.name));
    return `${lines.join('\n')}\nexport { ${[...names].join(', ')} };\n`;
  }

  return new Map(
    entries.map(([entry, { types }]) => [
      `${entry.slice(2) || 'gradelet'}.d.ts`,
      flatten(types, entry === '.'),
    ]),
  );
}
