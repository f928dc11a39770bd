"""Shows each pin of the selected platforms, and where its digest came from."""

from isobench_control.action import Action
from isobench_control.cache import Cache
from isobench_control.parts import release_want
from isobench_control.pins import describe, is_release
from isobench_control.provisioning import Request
from isobench_control.variables import Json


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        request = Request(self.variables)
        cache, origins = Cache(request.settings.artifact_cache_dir), self.variables.raw("pin_origins")
        pins = {
            entry.key(component): request.pins.pin(entry.key(component), entry.pins.get(component))
            for entry in filter(None, request.entries.values())
            for component in entry.components
        }
        releases = {key: release_want(key, pin, cache) for key, pin in pins.items() if pin and is_release(pin)}
        lines = [f"pin_set {request.settings.pin_set}"]
        for key, pin in pins.items():
            lines.append(f"  {key}: {describe(pin)}")
            if want := releases.get(key):
                origin = origins.get(request.pins.origin(key, want), "given in your settings or lock")
                lines += [f"    {want['checksum']}", f"    digest: {origin}; {'' if want['cached'] else 'not '}cached"]
        self.say("\n".join(lines))
        return {"releases": list(releases.values())}
