package org.quantsurv.io;

import java.io.IOException;
import java.io.Writer;

/** Stops the writing of a model once its UTF-8 is too large to be loaded. */
final class MeteredWriter extends Writer {
    private final Writer target;
    private long bytes;

    MeteredWriter(Writer target) {
        this.target = target;
    }

    @Override
    public void write(char[] buffer, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            char c = buffer[i];
            bytes += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
        }
        ModelFile.requireWithinLimit(bytes);
        target.write(buffer, offset, length);
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
