// Rewrites Pyodide's WebAssembly so that calls through a pointer go by way of one small function for each common
// signature. Arguments: the file to read and the file to write.
//
// Chromium optimises such a call for the few targets that it has seen there, and starts over when it meets another.
// It would compile Python's huge interpreter loop again and again, and hold up the page each time. A shared function
// soon meets so many targets that Chromium guesses none.
import { readFileSync, writeFileSync } from "node:fs";
import wasm from "wasmparser";

const { BinaryReaderState: State, OperatorCode: Op, SectionCode: Section, ExternalKind } = wasm;
const FEWEST_CALLERS = 200; // A rarer signature may have too few targets, and is left alone.
const I32 = { kind: -1 };

const [source, target] = process.argv.slice(2);
const bytes = readFileSync(source);

const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);
const afterNumber = (at) => (bytes[at] & 128 ? afterNumber(at + 1) : at + 1);
const join = (parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const sized = (content) => join([leb128(content.length), content]);
const kinds = (types) => sized(types.map(({ kind }) => kind & 127));

/** Where each section, function body and indirect call lies. */
function survey() {
  const reader = new wasm.BinaryReader();
  reader.setData(new Uint8Array(bytes).buffer, 0, bytes.length);
  const found = { sections: [], types: [], imports: 0, bodies: [] };
  let calls = [];
  for (let start = 0; reader.read(); start = reader.position) {
    const { state, result, position: end } = reader;
    if (state === State.ERROR) throw reader.error;
    if (state === State.BEGIN_SECTION) found.sections.push({ id: result.id, start, content: end });
    if (state === State.END_SECTION) found.sections.at(-1).end = end;
    if (state === State.TYPE_SECTION_ENTRY) found.types.push(result);
    if (state === State.IMPORT_SECTION_ENTRY && result.kind === ExternalKind.Function) found.imports += 1;
    if (state === State.CODE_OPERATOR && result.code === Op.call_indirect) {
      calls.push({ type: result.typeIndex, start, end });
    }
    if (state === State.END_FUNCTION_BODY) {
      const sizeAt = found.bodies.at(-1)?.end ?? afterNumber(found.sections.at(-1).content);
      found.bodies.push({ start: afterNumber(sizeAt), end, calls });
      calls = [];
    }
  }
  return found;
}

const { sections, types, imports, bodies } = survey();
const allCalls = bodies.flatMap(({ calls }) => calls);
const pooled = [...types.keys()].filter((type) => allCalls.filter((c) => c.type === type).length >= FEWEST_CALLERS);

function rewritten({ start, end, calls }) {
  const parts = [];
  let copied = start;
  for (const call of calls.filter(({ type }) => pooled.includes(type))) {
    const shared = imports + bodies.length + pooled.indexOf(call.type);
    parts.push(bytes.subarray(copied, call.start), [Op.call, ...leb128(shared)]);
    copied = call.end;
  }
  return sized(join([...parts, bytes.subarray(copied, end)]));
}

// A shared function takes what the call took: the arguments, and then the pointer.
const sharedParams = (type) => [...types[type].params, I32];
const sharedType = (type) => join([[types[type].form & 127], kinds(sharedParams(type)), kinds(types[type].returns)]);
function sharedBody(type) {
  const [noLocals, firstTable] = [0, 0];
  const passOn = sharedParams(type).flatMap((_, number) => [Op.local_get, number]);
  return sized([noLocals, ...passOn, Op.call_indirect, ...leb128(type), firstTable, Op.end]);
}

function section({ id, start, content, end }) {
  const grown = (count, ...entries) => join([[id], sized(join([leb128(count + pooled.length), ...entries]))]);
  const entries = bytes.subarray(afterNumber(content), end);
  if (id === Section.Type) return grown(types.length, entries, ...pooled.map(sharedType));
  if (id === Section.Function) return grown(bodies.length, entries, ...pooled.map((_, n) => leb128(types.length + n)));
  if (id === Section.Code) return grown(bodies.length, ...bodies.map(rewritten), ...pooled.map(sharedBody));
  return bytes.subarray(start, end);
}

const module = join([bytes.subarray(0, sections[0].start), ...sections.map(section)]);
new WebAssembly.Module(module); // Throws if it is not valid.
writeFileSync(target, module);
