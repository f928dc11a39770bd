"""Checks an action's arguments against its ansible-doc page, so that the two cannot differ."""

from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from ansible.parsing.plugin_docs import read_docstring

from isobench_control.config import collection
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal


def checked_arguments(action: str, given: Json) -> Json:
    """Those that were given, and the defaults of the others."""
    options = _documented_options(action)
    if unknown := [name for name in given if name not in options]:
        raise Refusal(f"{action} has no argument {unknown[0]}. It takes {', '.join(options) or 'none'}.")
    spec = {name: {key: each[key] for key in each if key != "description"} for name, each in options.items()}
    result = ArgumentSpecValidator(spec).validate(given)
    if result.error_messages:
        raise Refusal(f"{action}: {'; '.join(result.error_messages)}")
    return {name: value for name, value in result.validated_parameters.items() if name in given or value is not None}


def _documented_options(action: str) -> Json:
    page = collection.folder() / "plugins/modules" / f"{action}.py"
    return dict(read_docstring(str(page))["doc"].get("options", {})) if page.exists() else {}
