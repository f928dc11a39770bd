"""netperf's classic tables, read into the names of its output selectors."""

from isobench.parsers.passage import Passage
from isobench.parsers.quantities import NUMBER

UNITS_ROW = r"^bytes +[Bb]ytes .*secs"
_RATE = rf"({NUMBER}(?=\s)|\d+\.\d\d)"  # whole only if something follows, or both decimals are there
_REQUEST_RESPONSE = rf"^ *\d+ +\d+ +(\d+) +(\d+) +{NUMBER} +{_RATE}"
_STREAM = rf"^ *\d+ +\d+ +\d+ +{NUMBER} +{_RATE}"
_UDP_STREAM = rf"^ *\d+ +(\d+) +{NUMBER} +\d+ +\d+ +{NUMBER}.*\n *\d+ +\d+\.\d+ +\d+ +{_RATE}"


def fields(run: Passage) -> dict[str, str]:
    table, *others = run.sections(UNITS_ROW)
    if others:
        raise others[0].error("a second table has no banner to say which test it is")
    units = table.value(r"\A.* (10\^\dbits/s|[KMG]?Bytes */s)") or "Trans/s"
    if run.find(r"Okay +Errors"):  # the second row is what arrived
        row = table.require(_UDP_STREAM, "the receiver's row")
        return {"MESSAGE_SIZE": row[1], "THROUGHPUT": row[2], "THROUGHPUT_UNITS": units}
    if run.find(r"Request +Resp\."):
        row = table.require(_REQUEST_RESPONSE, "its row of results")
        return {"REQUEST_SIZE": row[1], "RESPONSE_SIZE": row[2], "THROUGHPUT": row[3], "THROUGHPUT_UNITS": units}
    # The message size of a TCP stream follows the socket buffer unless it is set, so it cannot name the case.
    return {"THROUGHPUT": table.require(_STREAM, "its row of results")[1], "THROUGHPUT_UNITS": units}
