"""Keeps NumPy's small products on one thread."""

import numpy  # noqa: F401  The controller only finds libraries that are already loaded.
from threadpoolctl import ThreadpoolController

on_one_thread = ThreadpoolController().wrap(limits=1, user_api="blas")
"""A decorator. After a product, NumPy's idle threads spin for a while, and slow the networks by half."""
