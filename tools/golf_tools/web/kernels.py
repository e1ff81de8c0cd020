"""Translates viper functions to JavaScript, since MicroPython for WebAssembly has no viper.

The translations work on MicroPython's own memory, with the 32-bit integers of a Pico. A pointer is
an address. An `object` is a buffer, held as its address and its length. An `object` that is looped
over or indexed is a list of buffers that are only read, held as the address of an array of such
pairs, and their count. Anything else is refused.
"""

import ast

from golf_tools.build.linker import LinkError
from golf_tools.build.linker.syntax import text_of

# For each type of pointer: its view of the memory, and the shift from an address to an index.
_VIEWS = {"ptr8": ("u8", 0), "ptr16": ("u16", 1), "ptr32": ("i32", 2)}
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "({} + {} | 0)",
    ast.Sub: "({} - {} | 0)",
    ast.Mult: "Math.imul({}, {})",
    ast.FloorDiv: "(Math.floor({} / {}) | 0)",
    ast.LShift: "({} << {})",
    ast.RShift: "({} >> {})",
    ast.BitAnd: "({} & {})",
    ast.BitOr: "({} | {})",
    ast.BitXor: "({} ^ {})",
    ast.Eq: "({} == {})",
    ast.NotEq: "({} != {})",
    ast.Lt: "({} < {})",
    ast.LtE: "({} <= {})",
    ast.Gt: "({} > {})",
    ast.GtE: "({} >= {})",
    ast.Not: "!{}",
    ast.USub: "(0 - {} | 0)",
    ast.And: " && ",
    ast.Or: " || ",
}
_SCRIPT = """// Translated from the firmware's viper functions.
export default function (memory) {
let u8 = [], u16, i32;
function look() {  // growing the memory empties every view of it
  const buffer = memory();
  u8 = new Uint8Array(buffer), u16 = new Uint16Array(buffer), i32 = new Int32Array(buffer);
}
%s
const entry = (kernel) => (...values) => (u8.length || look(), kernel(...values));
return { %s };
}
"""
# This goes at the top of each module that has kernels.
_PRELUDE = """
import kernels as _kernels
from array import array as _array
from uctypes import addressof as _address
def _pairs(buffers, last=[None, None]):
    if buffers != last[0]:  # a picture's items are given again for each band
        pairs = _array("I")
        for buffer in buffers:
            pairs.append(_address(buffer))
            pairs.append(len(buffer))
        last[:] = list(buffers), pairs
    return last[1]
"""


def _parameters(function: ast.FunctionDef) -> dict[str, str]:
    """The type of each, by name."""
    return {a.arg: ast.unparse(a.annotation or ast.Name("object")) for a in function.args.args}


class _Function:
    """Translates one kernel. Python's names get a `$`, so that none is a word of JavaScript's."""

    def __init__(self, node: ast.FunctionDef, kernels: dict[str, ast.FunctionDef]) -> None:
        self._node = node
        self._kernels = kernels  # those that it may call
        self._types = _parameters(node)  # which gains each variable as it is first assigned
        self._spares = 0  # how many variables the translation has needed for itself

    def text(self) -> str:
        given = self._names()
        body = self._block(self._node.body)
        own = self._names()[len(given) :] + [f"t{n}" for n in range(self._spares)]
        variables = f"let {', '.join(name + ' = 0' for name in own)};" if own else ""
        return f"function {self._node.name}$({', '.join(given)}) {{ {variables}\n{body}}}"

    def _names(self) -> list[str]:
        """Of the variables so far, in order. An object takes two."""
        names = []
        for name, kind in self._types.items():
            names.append(f"${name}")
            if kind == "object":
                names.append(f"${name}$length")
        return names

    def _refuse(self, node: ast.AST) -> LinkError:
        return LinkError(f"{self._node.name}: cannot translate {ast.unparse(node)[:60]!r}")

    def _spare(self) -> str:
        self._spares += 1
        return f"t{self._spares - 1}"

    def _type(self, node: ast.expr) -> str:
        match node:
            case ast.Name(name):
                return self._types.get(name, "int")
            case ast.Call(ast.Name(cast)) if cast in _VIEWS:
                return cast
            case ast.IfExp(_, then, otherwise):
                if self._type(then) != self._type(otherwise):
                    raise self._refuse(node)
                return self._type(then)
        return "int"

    def _are_objects(self, *nodes: ast.expr) -> bool:
        return all(self._type(node) == "object" for node in nodes)

    def _operator(self, node: ast.AST, operator: ast.AST) -> str:
        if type(operator) not in _OPERATORS:
            raise self._refuse(node)
        return _OPERATORS[type(operator)]

    def _value(self, node: ast.expr) -> str:
        value = self._value
        match node:
            case ast.Constant(None):
                return "null"
            case ast.Constant(int(number)) if abs(number) < 1 << 31:
                return str(number).lower()
            case ast.Name(name) if name in self._types:
                return "$" + name
            case ast.Compare(left, [ast.Is()], [right]) if self._are_objects(left, right):
                one, other = value(left), value(right)
                return f"({one} == {other} && {one}$length == {other}$length)"
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._operator(node, operator).format(value(left), value(right))
            case ast.UnaryOp(sign, operand):
                return self._operator(node, sign).format(value(operand))
            case ast.BoolOp(joint, parts):
                return f"({self._operator(node, joint).join(map(value, parts))})"
            case ast.IfExp(test, then, otherwise):
                return f"({value(test)} ? {value(then)} : {value(otherwise)})"
            case ast.Subscript(pointer, index) if self._type(pointer) in _VIEWS:
                view, shift = _VIEWS[self._type(pointer)]
                return f"{view}[({value(pointer)} >> {shift}) + {value(index)}]"
            case ast.Call(ast.Name("len"), [buffer]) if self._type(buffer) == "object":
                return value(buffer) + "$length"
            case ast.Call(ast.Name("uint"), [pointer]) if self._type(pointer) in _VIEWS:
                return value(pointer)
            case ast.Call(ast.Name("int"), [number]):
                return f"({value(number)} | 0)"
            case ast.Call(ast.Name(cast), [buffer]) if cast in _VIEWS:
                return value(buffer)
            case ast.Call(ast.Name(name), arguments, []) if name in self._kernels:
                return self._call(self._kernels[name], arguments)
        raise self._refuse(node)

    def _call(self, kernel: ast.FunctionDef, arguments: list[ast.expr]) -> str:
        given = []
        for argument, kind in zip(arguments, _parameters(kernel).values(), strict=True):
            given.append(self._value(argument))
            if kind == "object":
                given.append(self._value(ast.Call(ast.Name("len"), [argument], [])))
        return f"{kernel.name}$({', '.join(given)})"

    def _store(self, target: ast.expr, text: str, kind: str = "int") -> str:
        if isinstance(target, ast.Name) and self._types.setdefault(target.id, kind) != kind:
            raise self._refuse(target)  # as viper does: a variable keeps its type
        return f"{self._value(target)} = {text};"

    def _take_buffer(self, target: ast.expr, buffers: ast.expr, index: str) -> str:
        """Assign one of a list's buffers to a variable."""
        pair = f"({self._value(buffers)} >> 2) + 2 * {index}"
        address = self._store(target, f"i32[{pair}]", "object")
        return f"{address} {self._value(target)}$length = i32[{pair} + 1];"

    def _assign(self, pairs: list[tuple[list[ast.expr], ast.expr]]) -> str:
        """Every value is worked out before any is stored."""
        held = [(self._spare(), self._value(value), self._type(value)) for _, value in pairs]
        return "".join(f"{spare} = {text}; " for spare, text, _ in held) + " ".join(
            self._store(target, spare, kind)
            for (targets, _), (spare, _, kind) in zip(pairs, held, strict=True)
            for target in targets
        )

    def _loop(self, start: str, end: str, each: str, body: list[ast.stmt]) -> str:
        """`each` is what starts a turn, with `#` for the count."""
        count = self._spare()
        last = self._spare()
        head = f"for ({count} = {start}, {last} = {end}; {count} < {last}; {count}++)"
        return f"{head} {{ {each.replace('#', count)}\n{self._block(body)}}}"

    def _block(self, body: list[ast.stmt]) -> str:
        return "".join(text + "\n" for text in map(self._statement, body) if text)

    def _statement(self, node: ast.stmt) -> str:
        value = self._value
        block = self._block
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                return ""
            case ast.Break() | ast.Continue():
                return ast.unparse(node) + ";"
            case ast.Expr(call):
                return value(call) + ";"
            case ast.Return(ast.expr() as result):
                return f"return {value(result)};"
            case ast.Assign([target], ast.Subscript(buffers, index)) if self._are_objects(buffers):
                return self._take_buffer(target, buffers, value(index))
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                return self._assign([([t], v) for t, v in zip(targets, values, strict=True)])
            case ast.Assign([target], source):
                return self._store(target, value(source), self._type(source))
            case ast.Assign(targets, source):
                return self._assign([(targets, source)])
            case ast.AugAssign(target, operator, source):
                return self._store(target, value(ast.BinOp(target, operator, source)))
            case ast.If(test, body, otherwise):
                rest = f" else {{\n{block(otherwise)}}}" if otherwise else ""
                return f"if ({value(test)}) {{\n{block(body)}}}{rest}"
            case ast.While(test, body, []):
                return f"while ({value(test)}) {{\n{block(body)}}}"
            case ast.For(target, ast.Call(ast.Name("range"), ends), body, []) if len(ends) < 3:
                start, end = ["0", *map(value, ends)][-2:]
                return self._loop(start, end, self._store(target, "#"), body)
            case ast.For(target, buffers, body, []) if self._are_objects(buffers):
                each = self._take_buffer(target, buffers, "#")
                return self._loop("0", value(buffers) + "$length", each, body)
        raise self._refuse(node)


def _lists(function: ast.FunctionDef) -> set[str]:
    """The names of the objects that a kernel loops over or indexes."""
    nodes = list(ast.walk(function))
    used = [node.iter for node in nodes if isinstance(node, ast.For)]
    used += [node.value for node in nodes if isinstance(node, ast.Subscript)]
    objects = {name for name, kind in _parameters(function).items() if kind == "object"}
    return objects & set(map(ast.unparse, used))


def _stand_in(function: ast.FunctionDef) -> list[ast.stmt]:
    """A Python function of the same name, which calls the translation."""
    parameters = _parameters(function)
    lists = _lists(function)
    given = []
    for name, kind in parameters.items():
        if kind == "int":
            given.append(name)
        elif name in lists:
            # Garbage is collected only between calls from the page, so the pairs outlast the call.
            given.append(f"_address(_pairs({name})), len({name})")
        elif kind == "object":
            given.append(f"_address({name}), len({name})")
        else:
            given.append(f"_address({name})")
    head = f"def {function.name}({', '.join(parameters)}, _kernel=_kernels.{function.name})"
    return ast.parse(f"{head}: return _kernel({', '.join(given)})").body


def translate(sources: dict[str, str]) -> tuple[dict[str, str], str]:
    """Linked modules with stand-ins for their viper functions, and the script that those call."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    kernels: dict[str, ast.FunctionDef] = {}
    changed = {}
    for module, tree in trees.items():
        body = ast.parse(_PRELUDE).body
        count_before = len(kernels)
        for node in tree.body:
            match node:
                case ast.FunctionDef(decorator_list=[ast.Attribute(attr="viper")]):
                    if kernels.setdefault(node.name, node) is not node:
                        raise LinkError(f"two viper functions are named {node.name}")
                    body += _stand_in(node)
                case _:
                    body.append(node)
        if len(kernels) > count_before:
            changed[module] = text_of(body)
    functions = "\n".join(_Function(node, kernels).text() for node in kernels.values())
    entries = ", ".join(f"{name}: entry({name}$)" for name in kernels)
    return sources | changed, _SCRIPT % (functions, entries)
