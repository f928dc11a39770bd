"""Distribution-free statistics, computed for many series at once.

Only `scipy.special` is used here, because importing `scipy.stats` takes longer than a whole small report.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
