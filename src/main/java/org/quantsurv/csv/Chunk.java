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

    /** Returns a text as the last chunk of a file. */
    static Chunk of(String text) {
        Chunk chunk = new Chunk(text.length());
        text.getChars(0, text.length(), chunk.text, 0);
        chunk.length = text.length();
        chunk.next = Next.END_OF_FILE;
        return chunk;
    }
}
