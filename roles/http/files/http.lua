-- A script for wrk. Its arguments are the rate, the connections and the seconds; a rate of 0 is wrk's own closed loop.
--
-- At a fixed rate, each connection has a thread and a timetable. A request that the server has made late is timed from
-- when it was due, so a stall counts for every request that it held up.
local ffi = require("ffi")
ffi.cdef [[
struct moment { long seconds, nanoseconds; };
int clock_gettime(int clock, struct moment *now);
int clock_nanosleep(int clock, int flags, const struct moment *until, struct moment *left);
int prctl(int option, unsigned long value);
]]
local MONOTONIC, ABSOLUTE, SET_TIMER_SLACK = 1, 1, 29
local STEP = math.log(1.005) -- of the histogram
local threads, moment = {}, ffi.new("struct moment")

local function now()
    ffi.C.clock_gettime(MONOTONIC, moment)
    return tonumber(moment.seconds) + tonumber(moment.nanoseconds) / 1e9
end

local function sleep_until(time)
    moment.seconds, moment.nanoseconds = math.floor(time), math.floor(time % 1 * 1e9)
    while ffi.C.clock_nanosleep(MONOTONIC, ABSOLUTE, moment, nil) ~= 0 do end
end

local function record(counts, latency)
    local step = math.floor(math.log(math.max(latency, 1e-9)) / STEP + 0.5)
    counts[step] = (counts[step] or 0) + 1
end

function setup(thread)
    thread:set("index", #threads)
    table.insert(threads, thread)
end

function init(arguments)
    rate, seconds = tonumber(arguments[1]), tonumber(arguments[3])
    if rate == 0 then return end
    interval, answered, counts = tonumber(arguments[2]) / rate, 0, {}
    local text, is_a_trial_call, since = wrk.format(), index == 0, nil

    function request()
        if is_a_trial_call then -- wrk checks the first thread's request before it starts
            is_a_trial_call = false
            return text
        end
        if not due then
            ffi.C.prctl(SET_TIMER_SLACK, 1)
            local began, phase = now(), index / rate
            due, ends = math.ceil((began - phase) / interval) * interval + phase, began + seconds
        end
        since = due
        if now() < due then -- to oversleep is the client's doing, and no latency of the server's
            sleep_until(due)
            since = now()
        end
        return text
    end

    function response()
        local time = now()
        if time > ends then return end
        record(counts, time - since)
        answered, due = answered + 1, due + interval
    end
end

-- A request that was due and got no answer counts with the time that it had waited by the end.
local function at_a_fixed_rate()
    local all, answered, total, sum, steps = {}, 0, 0, 0, {}
    for _, thread in ipairs(threads) do
        for step, count in pairs(thread:get("counts")) do all[step] = (all[step] or 0) + count end
        answered = answered + thread:get("answered")
        local ends = thread:get("ends")
        for due = thread:get("due") or 1, ends or 0, thread:get("interval") do record(all, ends - due) end
    end
    for step, count in pairs(all) do
        table.insert(steps, step)
        total, sum = total + count, sum + count * math.exp(step * STEP)
    end
    table.sort(steps)
    local function percentile(share)
        local below = 0
        for _, step in ipairs(steps) do
            below = below + all[step]
            if below >= total * share / 100 then return math.exp(step * STEP) end
        end
        return 0
    end
    return answered / threads[1]:get("seconds"), sum / total, percentile
end

function done(summary, latency)
    for _, kind in ipairs({"connect", "read", "write", "timeout", "status"}) do
        if summary.errors[kind] > 0 then
            local what = kind == "status" and "answers with a status from 400 up" or kind .. " errors"
            print(("FAILED: %d %s, in %d requests"):format(summary.errors[kind], what, summary.requests))
        end
    end
    local throughput, mean = summary.requests / summary.duration * 1e6, latency.mean / 1e6
    local percentile = function(share) return latency:percentile(share) / 1e6 end
    if threads[1]:get("rate") > 0 then throughput, mean, percentile = at_a_fixed_rate() end
    print(("throughput %.9g\nlatency_mean %.9g"):format(throughput, mean))
    for _, share in ipairs({50, 90, 99, 99.9}) do print(("latency_p%g %.9g"):format(share, percentile(share))) end
end
