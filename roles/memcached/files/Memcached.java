import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.*;
import java.net.Socket;
import java.util.*;
import site.ycsb.*;

/** Binds YCSB to memcached's text protocol, with one connection for each thread and one item for each record. */
public class Memcached extends DB {
    private Socket socket;
    private DataInputStream replies;
    private OutputStream requests;

    @Override
    public void init() throws DBException {
        try {
            socket = new Socket(getProperties().getProperty("host"), 11211);
            socket.setTcpNoDelay(true);
            replies = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            requests = new BufferedOutputStream(socket.getOutputStream());
            System.err.println(ask("version", null).replace("VERSION", "memcached"));
        } catch (IOException error) {
            giveUp(error);
        }
    }

    @Override
    public void cleanup() throws DBException {
        try {
            socket.close();
        } catch (IOException error) {
            giveUp(error);
        }
    }

    @Override
    public Status read(String table, String key, Set<String> fields, Map<String, ByteIterator> result) {
        try {
            String header = ask("get " + key, null);
            if (!header.startsWith("VALUE ")) {
                return header.equals("END") ? Status.NOT_FOUND : Status.ERROR;
            }
            byte[] item = new byte[Integer.parseInt(header.substring(header.lastIndexOf(' ') + 1))];
            replies.readFully(item);
            DataInputStream record = new DataInputStream(new ByteArrayInputStream(item));
            while (record.available() > 0) {
                String field = record.readUTF();
                byte[] value = record.readNBytes(record.readInt());
                if (fields == null || fields.contains(field)) {
                    result.put(field, new ByteArrayByteIterator(value));
                }
            }
            return line().isEmpty() && line().equals("END") ? Status.OK : Status.ERROR;
        } catch (IOException error) {
            return giveUp(error);
        }
    }

    @Override
    public Status insert(String table, String key, Map<String, ByteIterator> values) {
        return store("add", key, values);
    }

    /** It replaces the whole item, so YCSB must be run with writeallfields. */
    @Override
    public Status update(String table, String key, Map<String, ByteIterator> values) {
        return store("replace", key, values);
    }

    @Override
    public Status delete(String table, String key) {
        return Status.NOT_IMPLEMENTED;
    }

    @Override
    public Status scan(
            String table, String first, int count, Set<String> fields, Vector<HashMap<String, ByteIterator>> result) {
        return Status.NOT_IMPLEMENTED;
    }

    private Status store(String verb, String key, Map<String, ByteIterator> values) {
        try {
            ByteArrayOutputStream item = new ByteArrayOutputStream();
            DataOutputStream record = new DataOutputStream(item);
            for (Map.Entry<String, ByteIterator> field : values.entrySet()) {
                byte[] value = field.getValue().toArray();
                record.writeUTF(field.getKey());
                record.writeInt(value.length);
                record.write(value);
            }
            String reply = ask(verb + " " + key + " 0 0 " + item.size(), item.toByteArray());
            return reply.equals("STORED") ? Status.OK : giveUp(new IOException(verb + " gave " + reply));
        } catch (IOException error) {
            return giveUp(error);
        }
    }

    private String ask(String request, byte[] item) throws IOException {
        requests.write((request + "\r\n").getBytes(ISO_8859_1));
        if (item != null) {
            requests.write(item);
            requests.write("\r\n".getBytes(ISO_8859_1));
        }
        requests.flush();
        return line();
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next; (next = replies.readUnsignedByte()) != '\n'; ) {
            line.append((char) next);
        }
        return line.toString().stripTrailing();
    }

    /** YCSB would count the error as an operation, carry on, and exit 0. */
    private static Status giveUp(IOException error) {
        System.err.println("memcached failed: " + error);
        Runtime.getRuntime().halt(1);
        return Status.ERROR;
    }
}
