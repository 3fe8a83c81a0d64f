"""All that a player can ask for, over any store. The server, the terminal and the offline app share it."""

from tenfold.service.errors import Conflict, StoreFailure, status_of
from tenfold.service.service import Service

__all__ = ["Conflict", "Service", "StoreFailure", "status_of"]
