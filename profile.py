"""Bare-metal nodes for isobench, with scratch space and a LAN for benchmark traffic.

Instructions:
Save the experiment's manifest. Then, in your own clone of this repository:

    isobench inventory manifest.xml > inventories/cloudlab/hosts.yml
    ansible-playbook -i inventories/cloudlab fio.yml
"""

# The portal runs this file with a Python of its own, so it keeps to what Python 2.7 reads too.
from geni import portal
from geni.rspec import igext, pg  # noqa: F401 (igext gives nodes their Blockstore)

IMAGE = "urn:publicid:IDN+emulab.net+image+emulab-ops//UBUNTU24-64-STD"
MOST_MACHINES = 254  # the LAN is a /24

context, kinds = portal.Context(), portal.ParameterType
context.defineParameter("hardware_type", "Hardware type (x86-64)", kinds.NODETYPE, "c6525-25g")
context.defineParameter("nodes", "Nodes that are measured", kinds.INTEGER, 1)
context.defineParameter("peers", "Further nodes that run the network benchmarks' clients", kinds.INTEGER, 0)
context.defineParameter("image", "Disk image: Ubuntu 22.04 or 24.04, or Debian 12 or 13", kinds.IMAGE, IMAGE)
context.defineParameter("lan", "Join several machines with a LAN", kinds.BOOLEAN, True)
context.defineParameter("scratch", "GB of scratch space on each, at /mydata; 0 for none", kinds.INTEGER, 200)
chosen = context.bindParameters()

for parameter, wrong, message in (
    ("nodes", chosen.nodes < 1, "At least one node is needed."),
    ("nodes", chosen.nodes + chosen.peers > MOST_MACHINES, "The LAN has room for " + str(MOST_MACHINES) + " machines."),
    ("peers", chosen.peers < 0, "The number of peers cannot be negative."),
    ("lan", chosen.peers > 0 and not chosen.lan, "Peers need the LAN: the control network is not for benchmarks."),
    ("scratch", chosen.scratch < 0, "Scratch space cannot be negative."),
):
    if wrong:
        context.reportError(portal.ParameterError(message, [parameter]))
context.verifyParameters()

request = context.makeRequestRSpec()
names = ["node" + str(index) for index in range(chosen.nodes)] + ["peer" + str(index) for index in range(chosen.peers)]
lan = request.LAN("lan") if chosen.lan and len(names) > 1 else None
for number, name in enumerate(names, 1):
    machine = request.RawPC(name)
    machine.hardware_type = chosen.hardware_type
    machine.disk_image = chosen.image
    if chosen.scratch:
        machine.Blockstore(name + "-scratch", "/mydata").size = str(chosen.scratch) + "GB"
    if lan:
        port = machine.addInterface("lan")
        port.addAddress(pg.IPv4Address("10.10.1." + str(number), "255.255.255.0"))
        lan.addInterface(port)
context.printRequestRSpec(request)
