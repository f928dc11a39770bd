"""Distribution-free statistics, computed for many series at once.

Only `scipy.special` is used here, because importing `scipy.stats` takes longer than a whole small report.
"""
