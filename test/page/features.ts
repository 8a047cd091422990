// Finds the features that a built script or style sheet uses, and that one of the oldest browsers lacks.
import { createRequire } from 'node:module';
import { parseAst } from 'vitest/node';
import { OLDEST_BROWSERS } from '../../scripts/build/page.mjs';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const numberOf = (version) => Number.parseFloat(String(version).replace('≤', ''));

/** A feature that needs a prefix counts where `hasPrefixed` finds that form too. */
function isSupported({ __compat }, hasPrefixed = () => false) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [__compat.support[browser === 'ios' ? 'safari_ios' : browser]]
      .flat()
      .some(
        ({ version_added, version_removed = Infinity, flags, prefix, alternative_name }) =>
          numberOf(version_added) <= numberOf(oldest) &&
          numberOf(version_removed) > numberOf(oldest) &&
          !(flags || alternative_name) &&
          (!prefix || hasPrefixed(prefix)),
      ),
  );
}

const childrenOf = (feature) => Object.entries(feature ?? {}).filter(([name]) => name !== '__compat');

function* nodesOf(tree) {
  const waiting = [tree];
  for (const node of waiting) {
    if (node.type) yield node;
    for (const child of Object.values(node)) if (child && typeof child === 'object') waiting.push(child);
  }
}

const OWNERS = [
  ...childrenOf(javascript.builtins),
  ...childrenOf(javascript.builtins.Intl),
  ...childrenOf(api),
];
const GLOBALS = new Map([...childrenOf(api.Window), ...OWNERS]);
const MEMBERS = new Map();
for (const [name, member] of OWNERS.flatMap(([, owner]) => childrenOf(owner)))
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);

/** Patterns pass through the bundler as they are, unlike other syntax. */
const PATTERNS = { lookbehind_assertion: /\(\?<[=!]/, modifier: /\(\?[ims-]+:/ };

/** The name of a method does not tell its object, so it counts only if no object has it in every browser. */
function lackedMember({ object, property: { name } }, isCalled) {
  const owner = GLOBALS.get(object.name) ?? {};
  const [, member] = childrenOf(owner).find(([key]) => key.replace(/_static$/, '') === name) ?? [];
  if (member) return isSupported(member) ? [] : `${object.name}.${name}`;
  return isCalled && MEMBERS.get(name)?.every((one) => !isSupported(one)) ? `.${name}()` : [];
}

function lackedIn(node) {
  if (node.type === 'StaticBlock')
    return isSupported(javascript.classes.static.initialization_blocks) ? [] : 'static';
  if (node.type === 'MemberExpression' && !node.computed) return lackedMember(node, false);
  if (node.type === 'Literal' || node.type === 'TemplateElement') {
    const text = node.raw ?? node.value.raw;
    return Object.keys(PATTERNS).filter(
      (name) => PATTERNS[name].test(text) && !isSupported(javascript.regular_expressions[name]),
    );
  }
  const { callee } = node;
  if (callee?.type === 'MemberExpression' && !callee.computed) return lackedMember(callee, true);
  return GLOBALS.has(callee?.name) && !isSupported(GLOBALS.get(callee.name)) ? callee.name : [];
}

export function lackedInScript(script) {
  return [...new Set([...nodesOf(parseAst(script))].flatMap(lackedIn))].sort();
}

const UNITS = { dv: 'dynamic', sv: 'small', lv: 'large' };

function valueFeatures(property, value) {
  const words = value.match(/(?<![\w-])[a-z][a-z-]*(?![\w(-])/g) ?? [];
  const functions = value.match(/[a-z-]+(?=\()/g) ?? [];
  const units = value.match(/(?<=\d)[a-z]+\b/g) ?? [];
  const { types, properties } = css;
  return [
    ...words.map((word) => [`${property}: ${word}`, properties[property]?.[word]]),
    ...functions.map((name) => [`${name}()`, types[name] ?? types.color[name] ?? types['basic-shape'][name]]),
    ...units.map((unit) => [
      unit,
      types.length[unit] ?? types.length[`viewport_percentage_units_${UNITS[unit.slice(0, 2)]}`],
    ]),
  ];
}

function preludeFeatures(prelude) {
  const [, rule] = /^@([a-z-]+)/.exec(prelude) ?? [];
  if (!rule) {
    const selectors = (prelude.match(/(?<=:)[a-z-]+/g) ?? []).map((name) => [
      `:${name}`,
      css.selectors[name],
    ]);
    return prelude.includes('&') ? [...selectors, ['nesting', css.selectors.nesting]] : selectors;
  }
  const conditions = prelude.match(/(?<=\()[a-z-]+/g) ?? [];
  const feature = css['at-rules'][rule];
  return [[`@${rule}`, feature], ...conditions.map((name) => [`@${rule} ${name}`, feature[name]])];
}

/** It reads minified styles, and leaves out what stands under `@supports`. */
export function lackedInStyles(minified) {
  const styles = minified.replace(/@supports[^{]*{([^{}]*{[^{}]*})*}/g, '');
  const declarations = [...styles.matchAll(/(?<=[{;])([a-z-]+):([^;{}]+)(?=[;}])/g)];
  const used = [
    ...declarations.flatMap(([, property, value]) => [
      [property, css.properties[property]],
      ...valueFeatures(property, value),
    ]),
    ...styles.match(/[^{};]+(?={)/g).flatMap(preludeFeatures),
  ];
  const lacked = used.filter(
    ([name, feature]) => feature && !isSupported(feature, (prefix) => styles.includes(prefix + name)),
  );
  return [...new Set(lacked.map(([name]) => name))].sort();
}
