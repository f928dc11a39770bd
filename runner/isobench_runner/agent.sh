# Runs inside every sandbox, under bash. It reports each step on stdout and waits for the runner's answer on stdin,
# so that the host's counters cover the timed command and nothing else.
source /isobench/job # sets marker, workdir, prepare, command, probe and witness

say() { printf '\n%s %s\n' "$marker" "$*"; }

show() {
    local text
    [[ -r $2 ]] || return 0
    read -r -d '' text < "$2"
    printf '[%s]\n%s\n' "$1" "$text"
}

{
    show version /proc/version
    show boot_id /proc/sys/kernel/random/boot_id
    show meminfo /proc/meminfo
    show mounts /proc/self/mounts
    show memory_limit /sys/fs/cgroup/memory.max
    show memory_limit /sys/fs/cgroup/memory/memory.limit_in_bytes
    echo '[cpus]'
    nproc
    echo '[witness]'
    eval "$witness"
} > /isobench/evidence

[[ -z $probe ]] || : > "$probe" || exit
[[ -d /work ]] || mkdir /work
cd "$workdir" || exit
if ((${#prepare[@]})); then
    (exec -- "${prepare[@]}") < /dev/null >&2 || { echo "Preparing the trial failed with status $?." >&2; exit 1; }
    sync -f .
fi

exec 3> /isobench/stdout 4> /isobench/stderr
say ready
read -r || exit
start=$EPOCHREALTIME
(exec -- "${command[@]}") < /dev/null >&3 2>&4 3>&- 4>&-
status=$?
end=$EPOCHREALTIME
say finished "$status" "$start" "$end"
read -r || exit
