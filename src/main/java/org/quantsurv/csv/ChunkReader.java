package org.quantsurv.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.quantsurv.work.internal.Parallel;

/**
 * Decodes a stream into chunks that end with a line feed where they have one. Unlike a {@link java.io.Reader}, it gives
 * all the text before bytes that it cannot decode, so that a message can name their line.
 */
final class ChunkReader {
    private static final int BUFFER_BYTES = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private ByteBuffer bytes;
    private boolean exhausted;
    private String cutOff = "";
    private Chunk.Next next = Chunk.Next.MORE_TEXT;

    /** Reads the bytes that were already taken from a stream, and then the rest of it. */
    ChunkReader(byte[] start, InputStream in, Charset charset) {
        this.in = in;
        this.decoder = charset.newDecoder();
        this.bytes = ByteBuffer.wrap(start);
    }

    Charset charset() {
        return decoder.charset();
    }

    boolean hasMore() {
        return next == Chunk.Next.MORE_TEXT;
    }

    /** Overwrites a chunk, which is no smaller than the one before, with the next piece of text. */
    void fill(Chunk chunk) {
        CharBuffer text = CharBuffer.wrap(chunk.text, 0, chunk.text.length - 1).put(cutOff);
        CoderResult result = decoder.decode(bytes, text, exhausted);
        while (result.isUnderflow() && !exhausted) {
            readBytes();
            result = decoder.decode(bytes, text, exhausted);
        }
        if (!result.isOverflow()) {
            next = result.isError() ? Chunk.Next.UNDECODABLE : Chunk.Next.END_OF_FILE;
        }
        int cut = text.position();
        while (hasMore() && cut > 0 && chunk.text[cut - 1] != '\n') {
            cut--;
        }
        chunk.length = cut == 0 ? text.position() : cut;
        chunk.next = next;
        cutOff = new String(chunk.text, chunk.length, text.position() - chunk.length);
    }

    private void readBytes() {
        bytes = bytes.capacity() == BUFFER_BYTES
                ? bytes.compact()
                : ByteBuffer.allocate(BUFFER_BYTES).put(bytes);
        try {
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            exhausted = count < 0;
            bytes.position(bytes.position() + Math.max(count, 0)).flip();
        } catch (IOException e) {
            Parallel.checkInterrupted(); // interruption closes a file's channel
            throw new UncheckedIOException(e);
        }
    }
}
