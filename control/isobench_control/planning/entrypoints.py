"""A command that is left to a container image. What it is can be known only once the image has been fetched."""

from dataclasses import replace

from isobench_control.errors import Refusal
from isobench_control.workloads.draft_record import Userland
from isobench_model.image_config import ImageConfig
from isobench_model.plan import Case

_ENTRYPOINT = "<entrypoint>"


def asked(command: list[str], args: list[str], userland: Userland) -> list[str]:
    """A command that starts with an option names no program, so it is the entrypoint's arguments, as under Docker."""
    if userland.container and (not command or command[0].startswith("-")):
        return [_ENTRYPOINT, *(command or args)]
    return command


def completed(case: Case, configs: dict[str, ImageConfig]) -> Case:
    """`configs` are those of the images that the node has, by the names that cases know them by."""

    def whole(command: list[str], image: str, key: str) -> list[str]:
        if command[:1] != [_ENTRYPOINT] or not (config := configs.get(image)):
            return command
        words = [*config.entrypoint, *(command[1:] or config.cmd)]
        if not words or words[0].startswith("-"):
            raise Refusal(f"{case.key}: the image has no entrypoint, so the workload's {key} must name a program.")
        return words

    client = case.client and replace(case.client, command=whole(case.client.command, case.client_image, "command"))
    return replace(case, command=whole(case.command, case.image, "server" if client else "command"), client=client)
