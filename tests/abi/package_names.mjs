// The npm half of package_names.py. Usage: package_names.mjs PACKAGE_FOLDER
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const require = createRequire(import.meta.url);
const ts = require('typescript');
const folder = resolve(process.argv[2]);
const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const print = (owner, name) => console.log(`npm ${owner}: ${name}`);
const declarationsOf = (script) => script.replace(/\.js$/, '.d.ts');

for (const [subpath, target] of Object.entries(exports)) {
  print('exports', subpath);
  if (target.workerd) print('exports for workerd', subpath);
}

const scripts = Object.entries(exports)
  .filter(([subpath, target]) => target.default && !subpath.includes('*'))
  .map(([subpath, target]) => [`replyfit${subpath.slice(1)}`, join(folder, target.default)]);
const program = ts.createProgram(
  scripts.map(([, script]) => declarationsOf(script)),
  { lib: ['lib.es5.d.ts'], types: [], module: ts.ModuleKind.Node16 },
);
const checker = program.getTypeChecker();

/** Its properties, or those of its alternatives, less what it has from the language itself. */
function propertiesOf(type) {
  return (type.isUnion() ? type.types : [type])
    .flatMap((part) => checker.getPropertiesOfType(part))
    .filter(({ name, declarations = [] }) => {
      const isBuiltIn = (node) => program.isSourceFileDefaultLibrary(node.getSourceFile());
      return !/^(#|__#|prototype$)/.test(name) && !declarations.some(isBuiltIn);
    });
}

/** The places that an argument may have, from 0, and the keys of an argument that holds options. */
function printParameters(path, type) {
  for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
    for (const [place, parameter] of signature.parameters.entries()) {
      print(`${path}()`, place);
      if (!/^(fields|options|__\d+)$/.test(parameter.name)) continue;
      const keys = propertiesOf(checker.getNonNullableType(checker.getTypeOfSymbol(parameter)));
      for (const { name } of keys) print(`${path}(${place})`, name);
    }
  }
}

function printMembers(path, type) {
  for (const property of propertiesOf(type)) {
    print(path, property.name);
    printParameters(`${path}.${property.name}`, checker.getTypeOfSymbol(property));
  }
}

const listed = new Set();
for (const [module, script] of scripts) {
  const source = checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(script)));
  const loaded = require(script);
  for (const alias of checker.getExportsOfModule(source)) {
    const path = `${module} ${alias.name}`;
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const isValue = symbol.flags & ts.SymbolFlags.Value;
    if (isValue && !(alias.name in loaded)) continue;
    print(module, alias.name);
    if (listed.has(symbol)) continue; // under an earlier entry
    listed.add(symbol);
    if (symbol.flags & ts.SymbolFlags.Type) {
      printMembers(path, checker.getDeclaredTypeOfSymbol(symbol));
    }
    if (isValue) {
      printParameters(path, checker.getTypeOfSymbol(symbol));
      printMembers(path, checker.getTypeOfSymbol(symbol));
    }
  }
}
