"""A study's claims file."""

from isobench.claims.reading import find_study, read_study
from isobench.claims.study import Platform, Study, case_name, split_case

__all__ = ["Platform", "Study", "case_name", "find_study", "read_study", "split_case"]
