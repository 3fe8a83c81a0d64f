"""Pyodide runs this before its own modules, as ``sitecustomize``. It halves the time that imports take.

Python's importer of zip files compiles each module twice: once only to learn the name of its file.
"""

import sys
from zipimport import zipimporter


class Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
