package org.quantsurv.io;

import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.work.internal.Memory;

/** Stops the reading of a model before it passes the size limit or fills the heap, whatever the text holds. */
final class MeteredReader extends Reader {
    static final int LONGEST_VALUE = 1_000_000;

    // A value's count takes in the spacing before it, and what the parser reads ahead.
    private static final int SLACK = 50_000;
    private static final int BYTES_BETWEEN_CHECKS = 1 << 20;
    private static final int BYTES_PER_VALUE = 64;

    private final Reader source;
    private @Nullable StringBuilder kept = new StringBuilder();
    private long total;
    private long inValue;
    private long unchecked;

    MeteredReader(Reader source) {
        this.source = source;
    }

    /** Returns all the text so far. It is kept until {@link #stopKeeping}, since a stream cannot be read twice. */
    String text() {
        reserve(total * Character.BYTES);
        return Objects.requireNonNull(kept).toString();
    }

    void stopKeeping() {
        kept = null;
    }

    void beginValue() {
        inValue = 0;
        reserve(BYTES_PER_VALUE);
    }

    /** Throws unless the heap has room for about this many more bytes. */
    void reserve(long bytes) {
        unchecked += bytes;
        if (unchecked > BYTES_BETWEEN_CHECKS) {
            unchecked = 0;
            Memory.require(bytes + 4.0 * LONGEST_VALUE, "loading the rest of the model", "raise java -Xmx");
        }
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = source.read(buffer, offset, length);
        total += Math.max(0, count);
        inValue += Math.max(0, count);
        ModelFile.requireWithinLimit(total);
        if (inValue > LONGEST_VALUE + SLACK) {
            throw new ModelReader.DamageException("it has a value of over a million characters");
        }
        reserve(Math.max(0, count) * (long) Character.BYTES);
        if (kept != null && count > 0) {
            reserve(total > kept.capacity() ? 2 * total * Character.BYTES : 0);
            kept.append(buffer, offset, count);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
