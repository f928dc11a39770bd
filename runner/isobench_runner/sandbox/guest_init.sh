#!/bin/busybox sh
# shellcheck shell=dash
# A guest's only program: runs the job, stores its output and says so. If it fails, the kernel panics.
# Disks: vda the image, vdb the guest's changes, vdc the job as a tar archive, vdd the test disk if there is one.
# The kernel's command line sets job_bytes, finish (reboot or poweroff), and address and gateway if there is a network.
# It sets timed for a start that is timed.
[ -z "$timed" ] || echo "init begins"
set -e
/bin/busybox --install -s /bin
export PATH=/bin
mkdir -p /dev /image /changes /sandbox
mount -t devtmpfs dev /dev
exec < /dev/console > /dev/console 2>&1
for module in /modules/*; do [ ! -f "$module" ] || insmod "$module"; done

[ "$(hostname)" != "(none)" ] || hostname localhost
ip link set lo up
if [ -n "$address" ]; then
    ip address add "$address" dev eth0
    ip link set eth0 up
    ip route add default via "$gateway"
fi

mount -t ext4 -o ro /dev/vda /image
mount -t ext4 /dev/vdb /changes
mkdir /changes/upper /changes/overlay-work /changes/work
mount -t overlay -o lowerdir=/image,upperdir=/changes/upper,workdir=/changes/overlay-work overlay /sandbox
cd /sandbox
mkdir -p data isobench
[ -d work ] || { mkdir work; mount -o bind /changes/work work; }
[ ! -b /dev/vdd ] || mount -t ext4 /dev/vdd data
mount -t proc proc proc
mount -t sysfs sysfs sys
mount -o bind /dev dev
mkdir dev/shm
mount -t tmpfs shm dev/shm
ln -s /proc/self/fd dev/fd
ln -s fd/0 dev/stdin
ln -s fd/1 dev/stdout
ln -s fd/2 dev/stderr

# Given the disk itself, tar would read on to its end, which takes long and fills the guest's memory.
head -c "${job_bytes:?}" /dev/vdc | tar -x -C isobench
read -r marker < isobench/marker
chroot . /isobench/agent

kill -KILL -1 2> /dev/null || true
tar -c -f /dev/vdc -C isobench evidence stdout stderr
[ ! -b /dev/vdd ] || umount data
sync /dev/vdc
printf '\n%s complete\n' "$marker"
# Waits until the serial port has sent it.
stty -echo
"${finish:-reboot}" -f -n
