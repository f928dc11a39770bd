-- A sysbench script that mixes GET and SET on each connection, which redis-benchmark cannot.
-- An event is one pipeline of commands, so a latency is that of the whole pipeline.
local ffi = require("ffi")
local hiredis = ffi.load("libhiredis.so.1.1.0")
ffi.cdef [[
typedef struct { int type; long long integer; double dval; size_t len; char *str; } redisReply;
void *redisConnect(const char *host, int port);
int redisAppendFormattedCommand(void *connection, const char *command, size_t length);
int redisGetReply(void *connection, redisReply **reply);
void freeReplyObject(void *reply);
]]
local ERROR = 6

sysbench.cmdline.options = {
    host = {"The server's address", "127.0.0.1"},
    keys = {"Number of keys", 1000},
    value_size = {"Bytes in a value", 50},
    get_share = {"Percentage of commands that are GET", 50},
    pipeline = {"Commands that are sent before the replies are read", 1},
}

local connection, value, get_format, set_format
local slot, expected = ffi.new("redisReply *[1]"), {}

local function send(command)
    hiredis.redisAppendFormattedCommand(connection, command, #command)
end

local function receive()
    if hiredis.redisGetReply(connection, slot) ~= 0 then error("the connection to the server broke") end
    local kind, text = slot[0].type, ffi.string(slot[0].str, slot[0].len)
    hiredis.freeReplyObject(slot[0])
    if kind == ERROR then error("the server answered " .. text) end
    return text
end

local function ask(command)
    send(command .. "\r\n")
    return receive()
end

function thread_init()
    connection, value = hiredis.redisConnect(sysbench.opt.host, 6379), string.rep("x", sysbench.opt.value_size)
    get_format = "*2\r\n$3\r\nGET\r\n$14\r\nkey:%010d\r\n"
    set_format = "*3\r\n$3\r\nSET\r\n$14\r\nkey:%010d\r\n$" .. #value .. "\r\n" .. value .. "\r\n"
    ask("PING")
end

function prepare()
    thread_init()
    for first = 1, sysbench.opt.keys, 1000 do
        local last = math.min(first + 999, sysbench.opt.keys)
        for key = first, last do send(set_format:format(key)) end
        for _ = first, last do receive() end
    end
    ask("CONFIG RESETSTAT")
end

function event()
    for place = 1, sysbench.opt.pipeline do
        local gets = sysbench.rand.uniform(1, 100) <= sysbench.opt.get_share
        send((gets and get_format or set_format):format(sysbench.rand.uniform(1, sysbench.opt.keys)))
        expected[place] = gets and value or "OK"
    end
    for place = 1, sysbench.opt.pipeline do
        if receive() ~= expected[place] then error("the server gave a wrong value, or none") end
    end
end

-- sysbench's own report rounds latencies to 10 microseconds, and counts pipelines.
function sysbench.hooks.report_cumulative(totals)
    thread_init()
    local counts = ask("INFO commandstats")
    local gets, sets = counts:match("cmdstat_get:calls=(%d+)") or 0, counts:match("cmdstat_set:calls=(%d+)") or 0
    local commands = totals.events * sysbench.opt.pipeline
    if gets + sets ~= commands then error(("the server counted %d of %d commands"):format(gets + sets, commands)) end
    ask("CONFIG RESETSTAT") -- for the run that follows a warm-up
    print(("throughput %.9g"):format(commands / totals.time_total))
    print(("latency_mean %.9g\nlatency_p99 %.9g"):format(totals.latency_avg, totals.latency_pct))
    print(("get_share %.9g"):format(100 * gets / commands))
end
