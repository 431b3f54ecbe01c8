"""The progress bar, set up so that it gets on with workers and with Ctrl-C."""

from threading import RLock

from tqdm import tqdm

__all__ = ["tqdm"]

# Its thread would start before the processes fork.
tqdm.monitor_interval = 0
# Its own lock is a semaphore, of which Python would warn after Ctrl-C.
tqdm.set_lock(RLock())
