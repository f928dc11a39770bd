"""A study's claims file."""

from isobench.claims.file_format import ClaimsFile
from isobench.claims.reading import find_study, read_study
from isobench.claims.study import Platform, Study, case_name, split_case

__all__ = ["ClaimsFile", "Platform", "Study", "case_name", "find_study", "read_study", "split_case"]
