import { Object3D, PerspectiveCamera, Scene } from 'three';
import ts from 'typescript';

const element = (tag: string) => () => document.body.appendChild(document.createElement(tag));

/** Values for the types that plain data cannot stand in for, by the type's name. */
const INSTANCES: Record<string, () => unknown> = {
  Camera: () => new PerspectiveCamera(),
  Object3D: () => new Object3D(),
  Scene: () => new Scene(),
  Element: element('div'),
  HTMLElement: element('div'),
  HTMLDivElement: element('div'),
  HTMLButtonElement: element('button'),
  HTMLDialogElement: element('dialog'),
};

const { TypeFlags, SymbolFlags } = ts;

/** Makes up a value of a type. No two strings or numbers are the same, so they can be keys. */
function maker(checker: ts.TypeChecker, flag: boolean) {
  let count = 0;
  return function make(type: ts.Type): unknown {
    const name = type.getSymbol()?.name ?? '';
    if (Object.hasOwn(INSTANCES, name)) return INSTANCES[name]!();
    if (type.flags & TypeFlags.Boolean) return flag;
    if (type.flags & TypeFlags.BooleanLiteral) return type === checker.getTrueType();
    if (type.flags & TypeFlags.String) return `Text ${++count}`;
    // Between 0 and 1, it is a good size, fraction or count of anything.
    if (type.flags & TypeFlags.Number) return 1 / ++count;
    if (type.isLiteral()) return type.value;
    if (type.isUnion()) {
      const present = checker.getNonNullableType(type);
      return make(present === type ? type.types[0]! : present);
    }
    if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return undefined;

    const [call] = type.getCallSignatures();
    if (call) return () => make(call.getReturnType());
    if (checker.isTupleType(type)) return checker.getTypeArguments(type as ts.TypeReference).map(make);
    if (checker.isArrayType(type)) return [0, 1].map(() => make(type.getNumberIndexType()!));
    if ((type.getSymbol()?.flags ?? 0) & (SymbolFlags.Class | SymbolFlags.Variable)) {
      throw new Error(`No ${name} can be made up. Add one to INSTANCES in test/support/manual/made-up-props.ts.`);
    }
    const required = type.getProperties().filter(({ flags }) => !(flags & SymbolFlags.Optional));
    return Object.fromEntries(required.map((property) => [property.name, make(checker.getTypeOfSymbol(property))]));
  };
}

/** For each component that a module exports, its required props: once with every boolean true, and once false. */
export function propsByComponent(program: ts.Program, path: string): [name: string, props: object[]][] {
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!);
  return exports.flatMap((symbol) => {
    const [call] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    if (!call || !/^([A-Z]|default$)/.test(symbol.name)) return [];
    const [props] = call.parameters;
    const makeProps = (flag: boolean) =>
      props ? (maker(checker, flag)(checker.getTypeOfSymbol(props)) as object) : {};
    return [[symbol.name, [true, false].map(makeProps)]];
  });
}
