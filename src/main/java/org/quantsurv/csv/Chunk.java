package org.quantsurv.csv;

/** A piece of a file's text. Its array has room for one more character after the piece. */
final class Chunk {
    /** What follows a chunk. */
    enum Next {
        MORE_TEXT,
        END_OF_FILE,
        /** Bytes that are not text in the file's encoding. */
        UNDECODABLE
    }

    final char[] text;
    int length;
    Next next = Next.MORE_TEXT;

    Chunk(int capacity) {
        text = new char[capacity + 1];
    }

    /** Returns a piece of a file's whole text. */
    static Chunk of(String text, int from, int to) {
        Chunk chunk = new Chunk(to - from);
        text.getChars(from, to, chunk.text, 0);
        chunk.length = to - from;
        chunk.next = to == text.length() ? Next.END_OF_FILE : Next.MORE_TEXT;
        return chunk;
    }
}
