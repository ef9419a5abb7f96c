import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import ts from 'typescript';

/** A top-level statement, or one name of an import from a package. */
interface Piece {
  declares: string[];
  text: string;
  /** The package that it is imported from. */
  from?: string;
  uses: string[];
  /** The words in its strings, which may be class names. */
  words: string[];
  /** Whether it reads what it uses as the file loads, and so must come after that. */
  isEager: boolean;
}

const PICTURE_TYPES: Record<string, string> = { '.png': 'image/png', '.svg': 'image/svg+xml', '.webp': 'image/webp' };

function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
}

/** `b` in `a.b`, in `{ b: 1 }` and in `<A b={1} />` is no use of a variable, and nor is a name being declared. */
const isUse = (node: ts.Node): node is ts.Identifier =>
  ts.isIdentifier(node) &&
  (ts.isShorthandPropertyAssignment(node.parent) || (node.parent as ts.NamedDeclaration).name !== node);

function statementPiece(statement: ts.Statement): Piece {
  const variables = ts.isVariableStatement(statement) ? statement.declarationList.declarations : undefined;
  const names = variables?.map(({ name }) => name) ?? [(statement as ts.DeclarationStatement).name ?? statement];
  const nodes = descendants(statement);
  const comments = statement.getFullText().slice(0, statement.getLeadingTriviaWidth());
  return {
    declares: names.map((name) => name.getText()),
    text: comments + statement.getText().replace(/^export /, ''),
    uses: nodes.filter(isUse).map(({ text }) => text),
    words: nodes.flatMap((node) =>
      ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) ? node.text.split(/\s+/) : [],
    ),
    isEager: !!variables?.some(({ initializer }) => initializer && !ts.isArrowFunction(initializer)),
  };
}

const leaf = (name: string, text: string): Piece => ({ declares: [name], text, uses: [], words: [], isEager: false });

function importPieces({ importClause }: ts.ImportDeclaration, from: string): Piece[] {
  const { namedBindings, phaseModifier } = importClause ?? {};
  if (!namedBindings || !ts.isNamedImports(namedBindings)) throw new Error(`A lesson must import "${from}" by names.`);
  const prefix = phaseModifier === ts.SyntaxKind.TypeKeyword ? 'type ' : '';
  return namedBindings.elements.map((element) => ({ ...leaf(element.name.text, prefix + element.getText()), from }));
}

function picturePiece({ importClause }: ts.ImportDeclaration, path: string): Piece {
  const name = importClause!.name!.text;
  const url = `data:${PICTURE_TYPES[extname(path)]};base64,${readFileSync(path, 'base64')}`;
  return leaf(name, `\n\nconst ${name} =\n  '${url}';`);
}

function printImports(pieces: Piece[]): string {
  const packages = [...new Set(pieces.flatMap(({ from }) => from ?? []))].sort();
  const lines = packages.map((from) => {
    const names = pieces.filter((piece) => piece.from === from).map(({ text }) => text);
    const typesLast = [...new Set(names)].sort((a, b) => +a.startsWith('type ') - +b.startsWith('type '));
    return `import { ${typesLast.join(', ')} } from '${from}';`;
  });
  return lines.join('\n');
}

/**
 * One component and what it uses, from its own file and from those that it imports, as the text of one module.
 * Nothing is renamed, so those files must not use one name for two things.
 */
export function joinModules(entry: string, component: string, read: (path: string) => string) {
  const pieces: Piece[] = [];
  const stylesheets: string[] = [];
  // A set that grows is iterated to its end.
  const paths = new Set([entry]);
  for (const path of paths) {
    if (path.endsWith('.css')) stylesheets.push(path);
    else {
      for (const statement of ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true).statements) {
        if (!ts.isImportDeclaration(statement)) {
          pieces.push(statementPiece(statement));
          continue;
        }
        const from = (statement.moduleSpecifier as ts.StringLiteral).text;
        const file = join(dirname(path), from);
        if (!from.startsWith('.')) pieces.push(...importPieces(statement, from));
        else if (extname(from) in PICTURE_TYPES) pieces.push(picturePiece(statement, file));
        else paths.add(file);
      }
    }
  }

  const declaring = (names: string[]): Piece[] =>
    pieces.filter(({ declares }) => declares.some((name) => names.includes(name)));
  function reachedFrom(names: string[]): Piece[] {
    const reached = new Set(declaring(names));
    for (const { uses } of reached) for (const piece of declaring(uses)) reached.add(piece);
    return pieces.filter((piece) => reached.has(piece));
  }

  const needed = reachedFrom([component]);
  if (!needed.length) throw new Error(`${entry} must export ${component}, since it is named after it.`);
  const afterItsNeeds = (piece: Piece): Piece[] =>
    piece.isEager
      ? [
          ...reachedFrom(piece.uses)
            .filter((other) => other !== piece)
            .flatMap(afterItsNeeds),
          piece,
        ]
      : [piece];
  const ordered = [...new Set(needed.flatMap(afterItsNeeds))].filter(({ from }) => !from);
  return {
    imports: printImports(needed),
    body: ordered
      .map(({ text }) => text.replace(/^\n*(?=\S)/, (gap) => gap || '\n\n'))
      .join('')
      .trim(),
    words: [...new Set(needed.flatMap(({ words }) => words))],
    stylesheets,
  };
}
