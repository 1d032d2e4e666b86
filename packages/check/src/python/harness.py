"""Imports a student's file and calls its functions. It judges nothing: it tells the host, in JSON, what happened."""

import ast
import builtins
import importlib.machinery
import io
import json
import os
import posix
import random
import signal
import sys
import time
import types
import warnings

FOLDER = '/submission'
SUPPLIED = '/supplied'
SCRATCH = '/scratch'
MOST_PRINTED = 200_000
MOST_PARTS = 20_000
MOST_TEXT = 100_000
IMPORT_EFFORT = 4
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)

dumps, loads = json.dumps, json.loads
# The host's functions: begin(key, effort) starts the meter, and stand_in(name, arguments) answers for Lab.
host = None
main_file = None
# One Program for each set of constants that has been asked for.
programs = {}
# The Step that is under way.
step = None


class Stop(BaseException):
    """Ends a step. It is no Exception, so that `except Exception` lets it by."""


class Step:
    """One call, or one statement of an import. It catches whatever goes wrong, and keeps what is printed."""

    def __init__(self, key, effort, typed=()):
        self.key, self.effort, self.typed = key, effort, list(typed)
        self.printed = io.StringIO()
        self.stopped = self.error = None

    def run(self, action):
        global step
        outer = step
        self.stopped = host.begin(self.key, self.effort) or None
        if self.stopped:
            return None
        step = self
        sys.stdout, sys.stderr, sys.stdin = Console(True), Console(False), Console(False)
        try:
            return action()
        except BaseException as error:
            self.error = error
            return None
        finally:
            step = outer
            if outer:
                host.begin(outer.key, outer.effort)

    def stop(self, reason):
        self.stopped = self.stopped or reason
        raise Stop

    def mishap(self):
        """How the step went wrong, if it did."""
        error = self.error
        line = line_of(error)
        if self.stopped:
            return {'kind': self.stopped, 'line': line}
        if error is None:
            return None
        if isinstance(error, SystemExit):
            return {'kind': 'exit', 'line': line}
        if isinstance(error, MemoryError):
            return {'kind': 'memory', 'line': line}
        classes = [each.__name__ for each in type(error).__mro__]
        return {'kind': 'raised', 'line': line, 'classes': classes, 'message': message_of(error)}


class Console(io.TextIOBase):
    encoding = 'utf-8'

    def __init__(self, is_kept):
        self.is_kept = is_kept

    def write(self, text):
        if step and self.is_kept:
            step.printed.write(text)
            if step.printed.tell() > MOST_PRINTED * step.effort**2:
                step.stop('flood')
        return len(text)

    def readline(self, size=-1):
        return ask() + '\n'

    read = readline

    def reconfigure(self, **settings):
        pass

    def close(self):
        pass


def ask(prompt=''):
    return step.typed.pop(0) if step.typed else step.stop('input')


def on_meter(number, frame):
    """The host raises this signal over and over once a step has used up its allowance."""
    if step and frame and frame.f_code.co_filename != on_meter.__code__.co_filename:
        step.stop('endless')


def message_of(error):
    """The student's own `__str__` is not called, since no step is under way to stop it."""
    built_in = next(each for each in type(error).__mro__ if each.__module__ == 'builtins')
    return built_in.__str__(error)[:200]


def line_of(error):
    """The last line of the checked file that an error passed through."""
    line, trace = None, error and error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == f'{FOLDER}/{main_file}':
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def encode(value):
    parts = 0

    def part(value, depth):
        nonlocal parts
        parts += 1
        if parts > MOST_PARTS or depth > 20:
            raise OverflowError
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            return value[:MOST_TEXT]
        if isinstance(value, int) and abs(value) < 2**53:
            return value
        if isinstance(value, float):
            return {'real': repr(value)}
        if isinstance(value, list):
            return [part(item, depth + 1) for item in value]
        if isinstance(value, tuple):
            return {'tuple': [part(item, depth + 1) for item in value]}
        if isinstance(value, dict):
            return {'dict': [[part(key, depth + 1), part(item, depth + 1)] for key, item in value.items()]}
        return {'other': type(value).__name__}

    try:
        return part(value, 0)
    except OverflowError:
        return {'other': f'huge {type(value).__name__}'}


def parse(path):
    with open(path, encoding='utf-8') as file:
        tree = ast.parse(file.read(), path)
    # Some syntax errors, such as a `return` outside a function, show only now.
    compile(tree, path, 'exec')
    return tree


class Program:
    """The student's modules. It imports each a statement at a time, so that one bad statement spoils no other."""

    def __init__(self, constants):
        self.constants = constants
        self.modules = {}
        self.notes = []
        # The modules that could not be imported, by the names that they would have given.
        self.lacking = {}
        self.activate()
        name = main_file.removesuffix('.py')
        self.main = types.ModuleType(name if name != '__main__' else 'submission')
        self.main.__file__ = f'{FOLDER}/{main_file}'
        if name not in sys.stdlib_module_names:
            sys.modules[name] = self.main
        self.exec_module(self.main)

    def activate(self):
        for other in [finder for finder in sys.meta_path if isinstance(finder, Program)]:
            sys.meta_path.remove(other)
            for name, module in other.modules.items():
                if sys.modules.get(name) is module:
                    del sys.modules[name]
        sys.meta_path.insert(sys.meta_path.index(importlib.machinery.PathFinder), self)
        for name, module in self.modules.items():
            sys.modules.setdefault(name, module)

    def find_spec(self, name, path, target=None):
        if name.split('.')[0] in sys.stdlib_module_names:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path or [FOLDER, *sys.path, SUPPLIED])
        if spec and spec.origin and not spec.origin.startswith('/lib'):
            spec.loader = self
        return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        path = module.__file__
        statements = parse(path).body
        self.modules[module.__name__] = module
        namespace = vars(module)
        is_derailed = False
        for at, statement in enumerate(statements):
            if is_derailed and not isinstance(statement, DEFINITIONS):
                continue
            code = compile(ast.Module([statement], []), path, 'exec')
            attempt = Step(f'{path}:{at}', IMPORT_EFFORT)
            attempt.run(lambda: exec(code, namespace))
            namespace.update({name: value for name, value in self.constants.items() if name in namespace})
            mishap = attempt.mishap()
            if mishap and isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    source = getattr(statement, 'module', None) or alias.name
                    self.lacking[alias.asname or alias.name.split('.')[0]] = source
            elif is_derailed:
                continue
            elif mishap:
                is_derailed = True
            if mishap or attempt.printed.tell():
                self.notes.append({'file': path.split('/', 2)[2], 'line': statement.lineno, 'mishap': mishap})

    def find(self, name):
        """The student's function of this name, in the checked file or in one that it imports."""
        found = (vars(module).get(name) for module in [self.main, *self.modules.values()])
        return next((function for function in found if code_of(function)), None)

    def names_used_by(self, function):
        """Every global name that a function can reach, through the student's other functions and classes."""
        names, seen, pending = set(), set(), [function]
        while pending:
            item = pending.pop()
            if id(item) in seen:
                continue
            seen.add(id(item))
            if isinstance(item, types.CodeType):
                names.update(item.co_names)
                pending += [part for part in item.co_consts if isinstance(part, types.CodeType)]
                pending += [vars(module).get(name) for module in self.modules.values() for name in item.co_names]
            elif code := code_of(item):
                names.add(code.co_name)
                pending.append(code)
            elif isinstance(item, type) and item.__module__ in self.modules:
                pending += vars(item).values()
        return sorted(names)

    def lack_behind(self, error):
        if isinstance(error, ModuleNotFoundError):
            return error.name
        if type(error) is NameError:
            return self.lacking.get(error.name) or self.lacking.get('*')
        return None


def code_of(function):
    """The code of a function that the student wrote, under any decorators."""
    while callable(function) and hasattr(function, '__wrapped__'):
        function = function.__wrapped__
    is_theirs = isinstance(function, types.FunctionType) and function.__code__.co_filename.startswith(FOLDER)
    return function.__code__ if is_theirs else None


def program_with(constants):
    key = dumps(constants)
    if key not in programs:
        programs[key] = Program(constants)
    elif programs[key] not in sys.meta_path:
        programs[key].activate()
    return programs[key]


def stand_in_for(name):
    def stand_in(*arguments, **named):
        answer = not named and host.stand_in(name, dumps(encode(list(arguments))))
        return eval(answer) if answer else step.stop('undecided')

    return stand_in


def put_stand_ins(program, names):
    """Puts Lab's functions in place of these, and returns what it replaced."""
    replaced = []
    for name in names:
        function, stand_in = program.find(name), stand_in_for(name)
        for namespace in map(vars, program.modules.values()):
            for key in [key for key, value in namespace.items() if value is function] if function else [name]:
                replaced.append((namespace, key, namespace.get(key)))
                namespace[key] = stand_in
    return replaced


def enter_scratch(files):
    os.chdir(SCRATCH)
    for name, text in files.items():
        with open(name, 'w', encoding='utf-8', newline='') as file:
            file.write(text)


def leave_scratch():
    """Empties the scratch folder, and returns what it held."""
    files = {}
    for entry in os.scandir(SCRATCH):
        if entry.is_file():
            with open(entry, encoding='utf-8', errors='backslashreplace') as file:
                files[entry.name] = file.read(MOST_TEXT)
            os.remove(entry)
    os.chdir(FOLDER)
    return files


def call(text):
    request = loads(text)
    program = program_with(request.get('constants', {}))
    function = program.find(request['name'])
    arguments = eval(request['args'])
    replaced = put_stand_ins(program, request['standIns'])
    if 'files' in request:
        enter_scratch(request['files'])
    if 'seed' in request:
        random.seed(request['seed'])

    def act():
        for earlier in request['before']:
            vars(program.main)[earlier['name']](*eval(earlier['args']))
        return function(*arguments)

    attempt = Step(text, request['effort'], request.get('typed', ()))
    value = attempt.run(act)
    mishap = attempt.mishap()
    if mishap:
        mishap['lacks'] = program.lack_behind(attempt.error)
    # The error's frames may hold open files, and most of the memory.
    attempt.error = None
    for namespace, key, original in replaced:
        namespace[key] = original
        if original is None:
            del namespace[key]
    return dumps({
        'mishap': mishap,
        'value': encode(value),
        'args': None if mishap else encode(arguments),
        'printed': attempt.printed.getvalue()[:MOST_TEXT],
        'files': leave_scratch() if 'files' in request else {},
    })


def load(file, functions):
    """Imports the file, and describes the functions that it can reach."""
    global host, main_file
    host, main_file = functions, file
    os.mkdir(SCRATCH)
    os.chdir(FOLDER)
    # A student's random.py must not hide the standard one.
    sys.path[:] = [path for path in sys.path if path.startswith('/lib')]
    random.seed(0)
    try:
        program = program_with({})
    except SyntaxError as error:
        return dumps({'syntaxError': {'line': error.lineno, 'message': error.msg}})
    names = {name for module in program.modules.values() for name in vars(module) if program.find(name)}
    return dumps({
        'defined': [name for name in names if code_of(program.find(name)).co_filename == program.main.__file__],
        'uses': {name: program.names_used_by(program.find(name)) for name in names},
        'notes': program.notes,
    })


warnings.simplefilter('ignore')
signal.signal(signal.SIGINT, on_meter)
sys.dont_write_bytecode = True
builtins.input = ask
time.sleep = lambda seconds: None
# Under Node, the real one would run a command on the marker's machine.
os.system = posix.system = lambda command: 0
