"""Tells a `Recorder` (recorder.ts) what the program does. The harness runs the program as usual."""

import ast
import contextlib
import inspect
import queue
import sys
from array import array
from collections import deque
from itertools import islice

NAME = "main.py"
# In a deep recursion, only this many calls at each end of the stack are looked at in every step.
NEAR_CALLS = 4
MAX_NESTING = 5
# A list of lists this long or longer is taken for a grid, and not for a list of short tuples.
MIN_ROW = 8
# These calls get no steps of their own, and count as part of the line that makes them.
UNTRACED = ("<genexpr>", "__annotate__")
ATOMS = {int: "number", float: "number", bool: "bool", str: "text", type(None): "other"}
SEQUENCES = (list, tuple, deque, array, bytes, bytearray)


class Cut(BaseException):
    """Ends a run that has reached a limit. `except Exception` does not catch it."""


class Seen:
    """A value as it was: its number in the recorder, and a `copy` that equals it until it changes."""

    __slots__ = ("number", "type", "copy", "parts")

    def __init__(self, number, value, copy, parts=()):
        self.number, self.type, self.copy, self.parts = number, type(value), copy, parts

    def holds(self, value):
        try:
            return self.copy is value or (type(value) is self.type and self.copy == value)
        except Exception:
            # An item's own `__eq__` need not expect what was in its place before.
            return False


class Snapshot:
    """The copy of a value that `==` cannot compare by itself. It compares what `view` gives."""

    def __init__(self, value, view, copy):
        self.type, self.view, self.copy = type(value), view, copy

    def __eq__(self, other):
        return type(other) is self.type and self.copy == self.view(other)


def fields_of(value):
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


class Values:
    """Gives values to the recorder. To see that one has not changed is a single `==`, done in C."""

    def __init__(self, recorder, side, max_items):
        self.recorder, self.side, self.max_items = recorder, side, max_items
        self.atoms = {}
        # Tuples of atoms by their `id`, so that a set or a queue of cells is quick to go through.
        self.tuples = {}

    def see(self, value, old=None, depth=0, is_row=False):
        """`old` is what was in the same place before. Its parts serve again if they still hold."""
        if type(value) in ATOMS:
            return self.atoms.get((type(value), value)) or self.see_atom(value)
        if id(value) in self.tuples:
            return self.tuples[id(value)]
        if old and old.holds(value):
            return old
        if depth < MAX_NESTING:
            if isinstance(value, SEQUENCES):
                return self.see_sequence(value, old, depth, is_row)
            if isinstance(value, (set, frozenset)):
                return self.see_set(value, depth)
            if isinstance(value, dict):
                return self.see_dict(value, old, depth)
            if isinstance(value, queue.Queue):
                inner = self.see(value.queue, None, depth)
                return Seen(inner.number, value, Snapshot(value, lambda it: it.queue, inner.copy))
            if type(value).__module__ == "__main__" and not isinstance(value, type):
                return self.see_object(value, old, depth)
        text = repr(value) if isinstance(value, (range, complex)) else f"<{type(value).__name__}>"
        return Seen(self.recorder.atom("other", text), value, Snapshot(value, id, id(value)))

    def see_atom(self, value):
        if type(value) is int and value.bit_length() > self.max_items:
            number = self.recorder.atom("other", f"<{value.bit_length()} bits>")
        else:
            text = str(value)
            kept = text if len(text) <= self.max_items else text[: self.max_items] + "…"
            number = self.recorder.atom(ATOMS[type(value)], kept)
        seen = self.atoms[type(value), value] = Seen(number, value, value)
        return seen

    def see_all(self, items, old, depth, is_row=False):
        olds = iter(old.parts if old else ())
        return [self.see(item, next(olds, None), depth + 1, is_row) for item in items]

    def group(self, kind, parts, length, names=()):
        numbers = ",".join([str(part.number) for part in parts])
        return self.recorder.group(kind, numbers, length, ",".join(names))

    def see_sequence(self, value, old, depth, is_row):
        first = next(iter(value), None)
        is_grid = type(first) is list and len(first) >= MIN_ROW
        limit = self.side if (is_row or is_grid) and type(first) is not tuple else self.max_items
        parts = self.see_all(islice(value, limit), old, depth, True)
        names = getattr(value, "_fields", ())
        kind = {tuple: "tuple", deque: "queue"}.get(type(value), "record" if names else "array")
        copy = [part.copy for part in parts]
        if type(value) in (list, tuple, deque) and len(value) <= limit:
            copy = type(value)(copy)
        else:
            copy = Snapshot(value, lambda it: (len(it), list(islice(it, limit))), (len(value), copy))
        seen = Seen(self.group(kind, parts, len(value), names), value, copy, parts)
        if kind == "tuple" and all(type(item) in ATOMS for item in value):
            # This also keeps the tuple alive, so that no other takes its `id`.
            seen.copy = value
            self.tuples[id(value)] = seen
        return seen

    def see_set(self, value, depth):
        items = list(islice(value, self.max_items))
        # A set's own order changes as it grows.
        with contextlib.suppress(TypeError):
            items.sort()
        parts = self.see_all(items, None, depth)
        return Seen(self.group("set", parts, len(value)), value, set(value))

    def see_dict(self, value, old, depth):
        view = lambda it: (len(it), list(islice(it.items(), self.max_items)))
        olds = iter(old.parts if old and issubclass(old.type, dict) else ())
        pairs = [self.see_pair(pair, next(olds, None), depth) for pair in view(value)[1]]
        copy = Snapshot(value, view, (len(value), [pair.copy for pair in pairs]))
        if len(value) <= self.max_items:
            copy = {key: pair.copy[1] for key, pair in zip(value, pairs)}
        return Seen(self.group("map", pairs, len(value)), value, copy, pairs)

    def see_pair(self, pair, old, depth):
        if old and old.holds(pair):
            return old
        parts = self.see_all(pair, old, depth)
        return Seen(self.group("tuple", parts, 2), pair, tuple(part.copy for part in parts), parts)

    def see_object(self, value, old, depth):
        fields = fields_of(value)
        # Objects may lead to one another, so each counts as two levels.
        parts = self.see_all(fields.values(), old, depth + 1)
        copy = Snapshot(value, fields_of, {name: part.copy for name, part in zip(fields, parts)})
        return Seen(self.group("record", parts, len(parts), fields), value, copy, parts)


class Scope:
    """The globals, or the locals of a call."""

    def __init__(self, call, frame, line=0):
        self.call, self.frame, self.line = call, frame, line
        # For each name, the number of its variable and its last `Seen`.
        self.variables = {}


class Tracer:
    def __init__(self, recorder, source, side, max_items):
        self.recorder = recorder
        self.step, self.set = recorder.step, recorder.set
        self.values = Values(recorder, side, max_items)
        self.scopes = []
        self.is_throwing = False
        # A statement that is written on several lines is one step, on the first of them.
        self.first_lines = {}
        self.one_line_loops = set()
        # The globals that the program sets itself, and does not import.
        self.own = set()
        for node in ast.walk(ast.parse(source.replace("\xa0", " "))):
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                lines = range(node.lineno, node.end_lineno + 1)
                self.first_lines.update(dict.fromkeys(lines, node.lineno))
            if isinstance(node, ast.For | ast.While):
                recorder.loop(node.lineno, node.body[-1].end_lineno)
                if node.body[0].lineno == node.lineno:
                    self.one_line_loops.add(node.lineno)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.own.add(node.id)

    def start(self):
        sys.settrace(self.on_call)

    def on_call(self, frame, event, _):
        code = frame.f_code
        if code.co_filename != NAME or code.co_name in UNTRACED:
            return None
        if not self.scopes:
            self.scopes.append(Scope(self.recorder.call, frame))
            return self.on_event
        # The body of a class is no function.
        if not code.co_flags & inspect.CO_OPTIMIZED:
            return None
        self.look()
        self.is_throwing = False
        line = self.first_lines.get(frame.f_lineno, frame.f_lineno)
        if not self.recorder.enter(code.co_name, line):
            raise Cut
        self.scopes.append(Scope(self.recorder.call, frame, line))
        return self.on_event

    def on_event(self, frame, event, _):
        scope = self.scopes[-1]
        if event == "line":
            self.is_throwing = False
            line = self.first_lines.get(frame.f_lineno, frame.f_lineno)
            if line != scope.line or line in self.one_line_loops:
                self.look()
                scope.line = line
                if not self.step(line):
                    raise Cut
        elif event == "exception":
            self.is_throwing = True
        elif event == "return":
            self.look()
            if len(self.scopes) > 1:
                for variable, _ in self.scopes.pop().variables.values():
                    self.recorder.drop(variable)
                if not self.recorder.leave(self.is_throwing):
                    raise Cut
        return self.on_event

    def look(self):
        """Records what the current step has printed and changed so far."""
        try:
            sys.stdout.flush()
            sys.stderr.flush()
        except (AttributeError, OSError, ValueError):
            pass
        first, *calls = self.scopes[:NEAR_CALLS] + self.scopes[NEAR_CALLS:][-NEAR_CALLS:]
        own = self.own
        self.look_at(first, {name: it for name, it in first.frame.f_globals.items() if name in own})
        for scope in calls:
            self.look_at(scope, scope.frame.f_locals)

    def look_at(self, scope, named):
        variables = scope.variables
        for name in [name for name in variables if name not in named]:
            self.recorder.drop(variables.pop(name)[0])
        for name, value in named.items():
            variable, old = variables.get(name, (None, None))
            if old and (old.copy is value or old.holds(value)):
                continue
            if not old:
                if callable(value):
                    continue
                variable = self.recorder.declare(name, scope.call)
            seen = self.values.see(value, old)
            variables[name] = variable, seen
            self.set(variable, seen.number)
