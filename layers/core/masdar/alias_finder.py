"""The import hook that serves the table in `aliases`. It imports nothing until an old path is used."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from masdar.aliases import MODULES, NAMES

__all__ = ["install"]

_RELEASED_PATHS = {*MODULES, *(name.partition(":")[0] for name in NAMES)}


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _RELEASED_PATHS:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # A folder with only bytecode left in it has no origin.
            is_package = any(other.startswith(f"{name}.") for other in _RELEASED_PATHS)
            return ModuleSpec(name, _GoneLoader(name, name), is_package=is_package)
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.origin)
        return spec


class _Loader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _ReleasedModule(spec.name)


class _GoneLoader(_Loader):
    def exec_module(self, module: ModuleType) -> None:
        homes = _new_modules(self.name)
        names = [name for home in homes for name in vars(import_module(home)) if not name.startswith("_")]
        names += [old.partition(":")[2] for old in NAMES if old.startswith(f"{self.name}:")]
        vars(module)["__all__"] = names


class _ReleasedModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        """Called only for a name that the module itself lacks."""
        place = None if name.startswith("__") else _new_place(self.__name__, name)
        if place is None:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}", name=name, obj=self)
        module, new_name = place
        warnings.warn(f"{self.__name__}.{name} is now {module}.{new_name}.", DeprecationWarning, stacklevel=2)
        return getattr(import_module(module), new_name)


def _new_modules(released: str) -> tuple[str, ...]:
    homes = MODULES.get(released, ())
    return (homes,) if isinstance(homes, str) else homes


def _new_place(released: str, name: str) -> tuple[str, str] | None:
    if renamed := NAMES.get(f"{released}:{name}"):
        module, _, new_name = renamed.partition(":")
        return module, new_name
    if _is_submodule(released, name):
        return None  # `from package import submodule` asks for the attribute first.
    return next(((home, name) for home in _new_modules(released) if name in vars(import_module(home))), None)


def _is_submodule(package: str, name: str) -> bool:
    path = vars(sys.modules[package]).get("__path__")
    return bool(path and PathFinder.find_spec(f"{package}.{name}", path))
