"""Every benchmark, one after the other. Exits with 1 if any misses a target."""

import pkgutil
import subprocess
import sys
from importlib import import_module

from tests import benchmarks

missed = []
for module in pkgutil.iter_modules(benchmarks.__path__):
    name = f"{benchmarks.__name__}.{module.name}"
    if module.name != "__main__" and hasattr(import_module(name), "main"):
        print(f"\n== {module.name}", flush=True)
        # A process of its own, so that none inherits another's heap or caches.
        if subprocess.run([sys.executable, "-m", name]).returncode:
            missed.append(module.name)
sys.exit(f"\nMissed a target: {', '.join(missed)}" if missed else 0)
