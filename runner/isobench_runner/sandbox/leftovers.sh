# The agent reads this when the runner asks what the command has left running. It names those processes, and ends them.
# It starts no program and reads only /proc, since an observer may still be watching.

read_file() { text=; read -r -d '' text 2> /dev/null < "$1"; [[ $text ]]; }

# Sets the fields that follow the name, which may hold anything: 0 is the state, 1 the parent, 6 flags, 28 signals.
read_stat() { read_file "$1/stat" && fields=(${text##*) }); }

has_a_live_thread() {
    local thread exiting=4 killed=256
    for thread in "/proc/$1"/task/*; do
        read_stat "$thread" && [[ ${fields[0]} != [ZX] ]] || continue
        ((fields[6] & exiting || fields[28] & killed)) || return 0
    done
    return 1
}

# Whether the set-up, the kernel or the sandbox's systemd started it. Process 1 and the agent only adopt orphans.
has_another_origin() {
    local pid=$1 entry
    read_file "/proc/$pid/cgroup" && [[ $text == *.service* && $text != "$own_cgroup" ]] && return 0
    while ((pid > 1 && pid != $$)); do
        [[ ${known[pid]} ]] && return 0
        while read -r -d '' entry; do
            [[ $entry == "ISOBENCH_SET_UP=$marker" ]] && return 0
        done 2> /dev/null < "/proc/$pid/environ"
        read_stat "/proc/$pid" || break
        pid=${fields[1]}
    done
    return 1
}

# Fails if another look may show something else. One that has just ended may have forked first, as a daemon does.
look_once() {
    local pid settled=yes
    left=()
    list_processes
    for pid in "${listed[@]}"; do
        [[ ${known[pid]}${ended[pid]} ]] && continue
        if ! has_a_live_thread "$pid"; then
            ended[pid]=yes settled=
        elif ! has_another_origin "$pid" && settled= && read_file "/proc/$pid/comm"; then
            left[pid]=$text
        fi
    done
    [[ $settled ]]
}

report_leftovers() {
    local text fields own_cgroup pid known=() ended=() left=() looks=0
    for pid in "${ahead_of_command[@]}"; do known[pid]=yes; done
    read_file /proc/self/cgroup
    own_cgroup=$text
    # Microseconds in which one that is on its way out may end: too few to matter beside the command's own.
    local grace=$((20000 + (${end//[^0-9]/} - ${start//[^0-9]/}) / 100))
    local give_up=$((${EPOCHREALTIME//[^0-9]/} + (grace < 500000 ? grace : 500000)))
    until look_once || ((++looks > 2 && ${EPOCHREALTIME//[^0-9]/} > give_up)); do read -r -t 0.005; done
    if ((${#left[@]})); then
        kill -KILL "${!left[@]}" 2> /dev/null
        printf '\nleft running: %s' "${left[@]:0:20}"
    fi
    say left "${#left[@]}"
}

report_leftovers
