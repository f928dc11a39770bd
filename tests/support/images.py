"""Container images as OCI's specification describes them, and Debian's registry on loopback to serve them."""

import base64
import contextlib
import functools
import gzip
import hashlib
import http.server
import io
import json
import socket
import subprocess
import tarfile
import threading
import urllib.request

from support import machine

_TYPE = "application/vnd.oci.image."
LOGIN = "reader", "correct horse"
_BCRYPT = "$2b$04$abcdefghijklmnopqrstuujydOTSfIH/d5oUHpsygqV5X9xJLQc6e"  # of that password


def link(target, kind=tarfile.SYMTYPE):
    member = tarfile.TarInfo()
    member.type, member.linkname = kind, target
    return member


def layer(files):
    """By name, each file's bytes, a `link`, or None for a folder."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            member = content if isinstance(content, tarfile.TarInfo) else tarfile.TarInfo()
            member.name, member.mode, member.mtime = name, 0o755, 1_600_000_000
            member.type = tarfile.DIRTYPE if content is None else member.type
            member.size = len(content) if isinstance(content, bytes) else 0
            archive.addfile(member, io.BytesIO(content) if member.size else None)
    return packed.getvalue()


def digest(content):
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


class Image:
    def __init__(self, *layers, architecture="amd64", **config):
        self.layers, self.blobs = [layer(each) for each in layers], {}
        rootfs = {"type": "layers", "diff_ids": list(map(digest, self.layers))}
        described = {"architecture": architecture, "os": "linux", "config": config, "rootfs": rootfs}
        self.config = json.dumps(described).encode()
        manifest = {"schemaVersion": 2, "mediaType": f"{_TYPE}manifest.v1+json"}
        manifest["config"] = self._blob("config.v1+json", self.config)
        manifest["layers"] = [self._blob("layer.v1.tar+gzip", gzip.compress(each, 1, mtime=0)) for each in self.layers]
        self.manifest = json.dumps(manifest).encode()

    def _blob(self, kind, content):
        self.blobs[digest(content)] = content
        return {"mediaType": _TYPE + kind, "digest": digest(content), "size": len(content)}

    def oci_archive(self, path):
        index = {"schemaVersion": 2, "manifests": [self._blob("manifest.v1+json", self.manifest)]}
        blobs = {f"blobs/{name.replace(':', '/')}": content for name, content in self.blobs.items()}
        layout = {"oci-layout": b'{"imageLayoutVersion": "1.0.0"}', "index.json": json.dumps(index).encode()}
        path.write_bytes(layer(layout | blobs))
        return path

    def docker_archive(self, path):
        layers = {f"{number}.tar": each for number, each in enumerate(self.layers)}
        listed = [{"Config": "config.json", "RepoTags": ["mine:latest"], "Layers": list(layers)}]
        path.write_bytes(layer({"manifest.json": json.dumps(listed).encode(), "config.json": self.config} | layers))
        return path


def debian_program(folder, package, program):
    """From the machine's own distribution, without installing it."""
    (folder / "lists/partial").mkdir(parents=True, exist_ok=True)
    apart = [f"-oDir::State::Lists={folder}/lists", f"-oDir::Cache={folder}", "-oAPT::Sandbox::User=root", "-qq"]
    if not any(folder.glob("lists/*Packages*")):
        subprocess.run(["apt-get", "update", *apart], check=False)
    subprocess.run(["apt-get", "download", *apart, package], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob(f"{package}_*.deb")), folder / package], check=True)
    return next(path for path in (folder / package).rglob(f"bin/{program}"))


def busybox(folder):
    """The files of an image that holds only the static BusyBox."""
    return {"busybox": debian_program(folder, "busybox-static", "busybox").read_bytes()}


@contextlib.contextmanager
def registry(folder, program):
    """Gives its address. It takes only LOGIN."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    (folder / "htpasswd").write_text(f"{LOGIN[0]}:{_BCRYPT}\n")
    settings = {"version": "0.1", "http": {"addr": "{}:{}".format(*address)}, "log": {"level": "error"}}
    settings["storage"] = {"filesystem": {"rootdirectory": str(folder / "registry")}}
    settings["auth"] = {"htpasswd": {"realm": "tests", "path": str(folder / "htpasswd")}}
    (folder / "registry.yml").write_text(json.dumps(settings))
    with subprocess.Popen([program, "serve", folder / "registry.yml"], stdout=subprocess.DEVNULL) as server:
        try:
            machine.wait_until(lambda: _listens(address), patience=60)
            yield "{}:{}".format(*address)
        finally:
            server.terminate()


def _listens(address):
    with socket.socket() as call:
        return call.connect_ex(address) == 0


def basic_auth():
    return base64.b64encode(":".join(LOGIN).encode()).decode()


def push(image, address, name, tag):
    def ask(method, url, content=b"", kind="application/octet-stream"):
        headers = {"Authorization": f"Basic {basic_auth()}", "Content-Type": kind}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return opener.open(urllib.request.Request(url, content, headers, method=method))

    for known_by, content in image.blobs.items():
        place = ask("POST", f"http://{address}/v2/{name}/blobs/uploads/").headers["Location"]
        ask("PUT", f"{place}&digest={known_by}", content)
    ask("PUT", f"http://{address}/v2/{name}/manifests/{tag}", image.manifest, f"{_TYPE}manifest.v1+json")


@contextlib.contextmanager
def web_folder(folder):
    """Gives the port on loopback at which it is served."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


THEY_PRINT = {
    "lone": "1234:2345 3456 in /srv/app with a b, /home/app, a note and its own\n",
    "web": "served\nwget: server returned error: HTTP/1.1 404 Not Found\n1234\n",
}


def program_and_server(folder, busybox):
    """Two workloads, by name. BusyBox's shell has their programs built in, and the images have no other."""
    accounts = {
        "etc/passwd": b"root:x:0:0::/root:/none\napp:x:1234:2345::/home/app:/none\n",
        "etc/group": b"app:x:2345:\nmore:x:3456:app\n",
    }
    show = 'echo "$(id -u):$(id -G) in $(pwd) with $GREETING, $HOME, $(cat note) and $0" > /dev/stdout'
    config = {"User": "app", "WorkingDir": "/srv/app", "Env": ["GREETING=a b"], "Cmd": ["its own"]}
    Image(busybox | accounts, Entrypoint=["/busybox", "sh", "-c", show], **config).oci_archive(folder / "lone.tar")
    layers = (busybox | accounts | {"www/gone": b"old"}, {"www/.wh.gone": b"", "www/index.html": b"served\n"})
    Image(*layers, Cmd=["/busybox", "httpd", "-f", "-h", "/www"], User="1234").docker_archive(folder / "web.tar")
    (folder / "note").write_text("a note")
    (folder / "note").chmod(0o600)
    fetching = "wget -q -O - http://{server}/; wget -q http://{server}/gone 2>&1; id -u"
    client = {"client": {"image": "oci-archive:lone.tar"}, "command": ["/busybox", "sh", "-c", fetching]}
    return {
        "lone": {"image": "oci-archive:lone.tar", "files": ["note"]},
        "web": {"image": "docker-archive:web.tar", "ports": 80} | client,
    }
