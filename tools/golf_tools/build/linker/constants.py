"""Works out the values that are the same on every interpreter."""

import ast

_PORTABLE = (
    *(ast.Constant, ast.Tuple, ast.Name, ast.Call, ast.Load, ast.Store, ast.BinOp, ast.UnaryOp),
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.USub, ast.Invert),
    *(ast.LShift, ast.RShift, ast.BitAnd, ast.BitOr, ast.BitXor),
    *(ast.Assign, ast.Return, ast.Expr),
)

Value = int | str | bytes | tuple["Value", ...]


def _is_portable(node: ast.AST, names: set[str]) -> bool:
    return all(
        isinstance(part, _PORTABLE)
        and (not isinstance(part, ast.Name) or part.id in names)
        and (not isinstance(part, ast.Constant) or isinstance(part.value, int | str | bytes))
        for part in ast.walk(node)
    )


def _is_value(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_value, value))
    return isinstance(value, int | str | bytes)


def as_arithmetic(function: ast.FunctionDef) -> object | None:
    """The function, if it only does arithmetic on its own arguments."""
    if function.decorator_list or not all(isinstance(s, _PORTABLE) for s in function.body):
        return None
    names = [argument.arg for argument in function.args.args]
    stored = {
        node.id
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    if not all(_is_portable(statement, {*names, *stored}) for statement in function.body):
        return None
    body = "".join(f"\n {ast.unparse(statement)}" for statement in function.body)
    namespace: dict[str, object] = {}
    exec(f"def function({', '.join(names)}):{body}", namespace)
    return namespace["function"]


def evaluate(node: ast.expr, functions: dict[str, object], count: int = 0) -> Value | None:
    """An expression of literals and these functions; with `count`, unpacked into that many."""
    if not _is_portable(node, set(functions)):
        return None
    try:
        value = eval(ast.unparse(node), {"__builtins__": {}, **functions})
        value = tuple(value) if count else value
    except (ArithmeticError, NameError, TypeError, ValueError):
        return None
    return value if _is_value(value) and (not count or len(value) == count) else None


def literal(value: Value) -> ast.expr:
    """Parsed from its text, so that a minus sign gets brackets where it needs them."""
    return ast.parse(repr(value), mode="eval").body
