"""Write the TypeScript for the reports that _reports.py describes: report_types.py IN OUT."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

NAMES = {"int": "number", "str": "string", "bool": "boolean", "object": "unknown"}
NAMES |= {"Cell": "[row: number, column: number]", "Count": "number | string"}
NAMES |= {"Change": "CellChange"}
GENERICS = {"list": ("{}[]", ""), "dict": ("Record<{}>", ", "), "Literal": ("{}", " | ")}


def spell(node: ast.expr) -> str:
    """Translate an annotation."""
    match node:
        case ast.BinOp(left, _, right):
            return f"{spell(left)} | {spell(right)}"
        case ast.Subscript(ast.Name(name), inner):
            form, separator = GENERICS[name]
            return form.format(separator.join(map(spell, getattr(inner, "elts", [inner]))))
        case ast.Name(name):
            return NAMES.get(name, name)
    return json.dumps(ast.literal_eval(node))


def members(body: list[ast.stmt]) -> Iterator[str]:
    """Translate the fields of a class, each after the docstring that follows it in Python."""
    json_names = {}
    for node, following in zip(body, [*body[1:], None], strict=True):
        match node:
            case ast.AnnAssign(ast.Name("json_names"), _, ast.Dict() as names):
                json_names = ast.literal_eval(names)
            case ast.AnnAssign(ast.Name(name), annotation, default):
                if isinstance(following, ast.Expr):
                    yield f"  /** {ast.literal_eval(following.value)} */"
                kind = spell(annotation)
                # `= None` marks a field that is left out, and `field(default=None)` also null.
                if isinstance(default, ast.Constant):
                    kind = kind.removesuffix(" | null")
                yield f"  {json_names.get(name, name)}{'?' if default else ''}: {kind};"


def declarations(module: ast.Module) -> Iterator[str]:
    """Translate the classes and the aliases."""
    for node in module.body:
        match node:
            case ast.Assign([ast.Name(name)], value) if name not in NAMES:
                yield f"export type {name} = {spell(value)};"
            case ast.ClassDef(name, bases, _, body):
                parents = f" extends {', '.join(map(spell, bases))}" if bases else ""
                yield f"/** {ast.get_docstring(node)} */"
                yield f"export interface {NAMES.get(name, name)}{parents} {{"
                yield from members(body)
                yield "}"


source, output = map(Path, sys.argv[1:])
lines = [f"// Generated from {source.name}.", *declarations(ast.parse(source.read_bytes()))]
output.write_text("\n".join(lines) + "\n", encoding="utf-8")
