# Runs inside every sandbox, under bash. It reports each step on stdout and waits for the runner's answer on stdin,
# so that the host's counters cover the timed command and nothing else.
source /isobench/job # sets the variables that are used here

say() { printf '\n%s %s\n' "$marker" "$*"; }

show() {
    local text
    [[ -r $2 ]] || return 0
    read -r -d '' text < "$2"
    printf '[%s]\n%s\n' "$1" "$text"
}

list_processes() {
    if [[ $process_list ]]; then
        read -r -d '' -a listed < "$process_list"
    else
        listed=(/proc/[0-9]*)
        listed=("${listed[@]#/proc/}")
    fi
}

leave() {
    [[ -z $init_waits ]] || kill -KILL -1 2> /dev/null
    exit 0
}

eval "$tuning" || exit
{
    show version /proc/version
    show boot_id /proc/sys/kernel/random/boot_id
    show meminfo /proc/meminfo
    show mounts /proc/self/mounts
    show memory_limit /sys/fs/cgroup/memory.max
    show memory_limit /sys/fs/cgroup/memory/memory.limit_in_bytes
    show huge_pages /sys/kernel/mm/transparent_hugepage/enabled
    echo '[cpus]'
    nproc
    echo '[witness]'
    eval "$witness"
} > /isobench/evidence

[[ -z $probe ]] || : > "$probe" || exit
[[ -d /work ]] || mkdir /work
cd "$workdir" || exit

untimed() {
    (($#)) || return 0
    (export ISOBENCH_SET_UP=$marker; exec -- "$@") < /dev/null >&2 || { say unprepared $?; read -r; exit 1; }
    sync -f .
}
untimed "${prepare[@]}"
untimed "${setup[@]}"
[[ -z $drop_caches ]] || echo 3 > /proc/sys/vm/drop_caches || exit
for pattern in "${held[@]}"; do
    IFS=
    for file in $pattern; do [[ ! -f $file ]] || exec {descriptor}<> "$file" || exit; done
    unset IFS
done

list_processes
ahead_of_command=("${listed[@]}")
exec 3> /isobench/stdout 4> /isobench/stderr
say ready
read -r || exit
if [[ $serves ]]; then
    {
        trap 'kill -KILL -- -$!; exit' TERM
        setsid -- "${command[@]}" < /dev/null >&3 2>&4 3>&- 4>&- &
        wait $!
        say finished $? 0 0
    } &
    read -r
    kill $! 2> /dev/null
    wait
    leave
fi
start=$EPOCHREALTIME
(exec -- "${command[@]}") < /dev/null >&3 2>&4 3>&- 4>&-
status=$?
end=$EPOCHREALTIME
say finished "$status" "$start" "$end"
IFS= read -r answer || exit
if [[ $answer == ' ' ]]; then
    source /isobench/leftovers
    read -r || exit
fi
leave
