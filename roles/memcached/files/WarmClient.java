import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import site.ycsb.*;
import site.ycsb.measurements.Measurements;

/** YCSB's client, after `-p warmup=SECONDS` of the same work unmeasured, so that the JIT is not what is timed. */
public class WarmClient {
    /** Starting and stopping take branches that discard compiled code, so they have to be rehearsed too. */
    private static final int ROUNDS = 4;

    public static void main(String[] arguments) throws Exception {
        // Client prints its command line, which a parser takes for the start of a run.
        PrintStream errors = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Properties properties = (Properties) client("parseArguments", (Object) arguments);
        System.setErr(errors);

        String seconds = properties.getProperty("warmup", "");
        if (!seconds.matches("\\d{1,9}") || !Boolean.parseBoolean(properties.getProperty("dotransactions", "true"))) {
            System.err.println("WarmClient needs -p warmup=SECONDS, a whole number, and cannot -load");
            System.exit(1);
        }
        long milliseconds = 1000 * Long.parseLong(seconds);
        for (int round = 0; milliseconds > 0 && round < ROUNDS; round++) {
            rehearse(properties, milliseconds / ROUNDS);
        }
        System.err.println("warmed up for " + seconds + " s");
        Client.main(arguments);
    }

    /** What Client.main does, but for reporting and exiting. */
    private static void rehearse(Properties properties, long milliseconds) throws Exception {
        Measurements.setProperties(properties);
        Workload workload = (Workload) client("getWorkload", properties);
        workload.init(properties);
        int count = Integer.parseInt(properties.getProperty("threadcount", "1"));
        double pace = Double.parseDouble(properties.getProperty("target", "0")) / count / 1000;
        CountDownLatch ended = new CountDownLatch(count);
        Object tracer = client("getTracer", properties, workload);
        String binding = properties.getProperty("db", "site.ycsb.BasicDB");

        List<Thread> threads = new ArrayList<>();
        for (Object each : (List<?>) client("initDb", binding, properties, count, pace, workload, tracer, ended)) {
            threads.add(new Thread((Runnable) each));
        }
        threads.forEach(Thread::start);
        ended.await(milliseconds, TimeUnit.MILLISECONDS);
        workload.requestStop();
        for (Thread thread : threads) {
            thread.join();
        }
        workload.cleanup();

        // Every count and histogram hangs on this one object, which YCSB makes anew when it is missing.
        Field measurements = Measurements.class.getDeclaredField("singleton");
        measurements.setAccessible(true);
        measurements.set(null, null);
    }

    /** Client's steps are private. Its jar is pinned, so their names hold. */
    private static Object client(String name, Object... arguments) throws ReflectiveOperationException {
        for (Method method : Client.class.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                method.setAccessible(true);
                return method.invoke(null, arguments);
            }
        }
        throw new NoSuchMethodException(name);
    }
}
