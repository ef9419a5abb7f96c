import type { Identifier } from '@mdn/browser-compat-data';
import ts from 'typescript';
import { cssFeatures, declarationFeatures } from './css-features.ts';
import { bcd, type Feature } from './support.ts';

const GLOBALS: Record<string, Identifier | undefined> = { ...bcd.api, ...bcd.javascript.builtins } as never;

const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The text of a string or a template. What is filled in stands as a number. */
function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join('0');
}

/** Every API and piece of CSS that a file uses. The compiler says what each name belongs to. */
export function featuresOf(program: ts.Program, file: ts.SourceFile): Feature[] {
  const checker = program.getTypeChecker();
  const features: Feature[] = [];

  const builtIn = (name: ts.Node, symbol = checker.getSymbolAtLocation(name)): ts.Declaration[] =>
    symbol?.declarations?.filter((at) => program.isSourceFileDefaultLibrary(at.getSourceFile())) ?? [];

  /** A type's name and its ancestors'. MDN lists a mixin's members under the interfaces that have it. */
  const lineage = (type: ts.Type): string[] =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(lineage)
      : [type.symbol?.name ?? '', ...(type.getBaseTypes() ?? []).flatMap(lineage)];

  function noteMember(owner: ts.Node, name: string): void {
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(owner)));
    const declarations = builtIn(owner, type.getProperty(name));
    if (!type.getProperty(name) || !declarations.length) return;
    const homes = declarations.map(({ parent }) => (parent as ts.InterfaceDeclaration).name?.text ?? '');
    for (const home of [...homes, ...lineage(type), owner.getText()]) {
      const api = home
        .replace(/^Readonly|Constructor$/g, '')
        .replace(/^(Array|Map|Set|String|RegExpString)?Iterator(Object)?$/, 'Iterator');
      const data = GLOBALS[api]?.[name] ?? GLOBALS[api]?.[`${name}_static`];
      if (data) return void features.push([`${api}.${name}`, data as Identifier]);
    }
  }

  function noteStyle(name: string, value: ts.Expression): void {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(value));
    // A `scale` that is a number is not CSS.
    const isText = (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & ts.TypeFlags.StringLike);
    // Nor is the `d` of an SVG path.
    if (isText && name !== 'd') features.push(...declarationFeatures(kebab(name), value.getText()));
  }

  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isPartOfTypeNode(node)) return;
    const { parent } = node;
    const text = textOf(node);
    if (text) features.push(...cssFeatures(text));
    if (ts.isPropertyAccessExpression(node)) {
      // `showPopover?.()` allows for its absence.
      const isOptional = ts.isCallExpression(parent) && parent.expression === node && parent.questionDotToken;
      if (!isOptional) noteMember(node.expression, node.name.text);
      const isAssigned =
        ts.isBinaryExpression(parent) &&
        parent.left === node &&
        parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
      if (isAssigned) noteStyle(node.name.text, parent.right);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      noteMember(parent, (node.propertyName ?? node.name).getText());
    } else if (ts.isPropertyAssignment(node)) {
      noteStyle(textOf(node.name) ?? node.name.getText(), node.initializer);
    } else if (ts.isIdentifier(node) && !(ts.isPropertyAccessExpression(parent) && parent.name === node)) {
      const data = GLOBALS[node.text] ?? (bcd.api.Window![node.text] as Identifier | undefined);
      if (data && builtIn(node).length) features.push([node.text, data]);
    }
    ts.forEachChild(node, visit);
  }
  ts.forEachChild(file, visit);
  return features;
}
