"""Runs a program with one statement changed. This follows ../../runner/python/harness.py, and uses its names."""

import builtins
import warnings

MONITOR = sys.monitoring
TOOL = MONITOR.COVERAGE_ID


def as_data(node):
    """A syntax tree as `PythonNode` in ../python/tree.ts describes it."""
    if isinstance(node, list):
        return [as_data(it) for it in node]
    if not isinstance(node, ast.AST):
        return node if isinstance(node, str) else None
    data = {name: as_data(value) for name, value in ast.iter_fields(node)}
    data["kind"] = type(node).__name__
    if hasattr(node, "end_lineno"):
        data["place"] = [node.lineno, node.col_offset, node.end_lineno, node.end_col_offset]
    return data


def outermost_statements(tree):
    """The first line of each, with its nodes. Those that share a line count as one."""
    groups = []
    for node in tree.body:
        if groups and groups[-1][1][-1].end_lineno == node.lineno:
            groups[-1][1].append(node)
        else:
            decorators = getattr(node, "decorator_list", [])
            groups.append((min(it.lineno for it in [node, *decorators]), [node]))
    return groups


class Variants(Harness):
    def load(self, source, version, has_numpy):
        # The harness keeps the names that are built in as it finds them.
        builtins.__run_statements__ = self.run_statements
        builtins.__flip__ = self.flip
        if not super().load(source, version, has_numpy):
            return False
        warnings.simplefilter("ignore", SyntaxWarning)
        self.parsed = ast.parse(source.replace("\xa0", " "), NAME)
        self.groups = outermost_statements(self.parsed)
        self.originals = [compile(ast.Module(it, []), NAME, "exec") for _, it in self.groups]
        self.code = compile("__run_statements__(globals())", "<variants>", "exec")
        self.lines = set()
        MONITOR.use_tool_id(TOOL, "variants")
        MONITOR.register_callback(TOOL, MONITOR.events.LINE, self.note_line)
        gc.freeze()
        return True

    def tree(self):
        starts = [line for line, _ in self.groups]
        data = {"root": as_data(self.parsed), "starts": starts, "builtins": dir(builtins)}
        return json.dumps(data)

    def choose(self, index, text):
        """Gives the statement at `index` a new text, or none. Says whether that compiles."""
        self.statements = list(self.originals)
        self.is_original = index is None
        try:
            if index is not None:
                self.statements[index] = compile(text.replace("\xa0", " "), NAME, "exec")
        except (SyntaxError, ValueError, RecursionError):
            return False
        return True

    def run_statements(self, names):
        if self.is_original:
            self.lines.clear()
            MONITOR.restart_events()
        MONITOR.set_events(TOOL, MONITOR.events.LINE if self.is_original else 0)
        for statement in self.statements:
            exec(statement, names)

    def plan_flip(self, turn):
        self.turns, self.flip_at = 0, turn

    def flip(self, value, flipped):
        """Gives the truth of `value`, except at the planned one of the turns when that is `flipped`."""
        if bool(value) != flipped:
            return value
        self.turns += 1
        return not value if self.turns == self.flip_at else value

    def note_line(self, code, line):
        if code.co_filename == NAME:
            self.lines.add(line)
        return MONITOR.DISABLE

    def lines_met(self):
        return json.dumps(list(self.lines))


def print_error(error):
    """Takes the place of the harness's own. No one reads these tracebacks, and each takes long to make."""
