"""Readers of what observers left beside a trial's output. The controller imports them, so none may import pandas."""
