"""The jobs that runtime.py runs inside Pyodide. Each writes `result.zip` in its working folder.

Nothing is imported at the top, since `list_imports` would count those imports.
"""


def compile_all() -> None:
    import marshal
    import warnings
    import zipfile
    from importlib.util import MAGIC_NUMBER, source_hash

    warnings.simplefilter("ignore")
    # PEP 552's unchecked header: Python trusts the bytecode without reading the source.
    start = MAGIC_NUMBER + (1).to_bytes(4, "little")
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("result.zip", "w") as result:
        for name in sources.namelist():
            source = sources.read(name)
            try:
                code = compile(source, name, "exec", dont_inherit=True)
            except (SyntaxError, ValueError):
                continue
            result.writestr(name, start + source_hash(source) + marshal.dumps(code))


def list_imports() -> None:
    import sys

    sys.dont_write_bytecode = True
    with open("modules.txt") as modules:
        for name in modules.read().split():
            __import__(name)
    paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]

    import zipfile

    with zipfile.ZipFile("result.zip", "w") as result:
        for name in sorted({path.partition(".zip/")[2] for path in paths} - {""}):
            result.writestr(name, b"")
