package org.quantsurv.error;

/** What was given as a model file is not one that this release can load. */
public final class DamagedFileException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** What is wrong with a file. */
    public enum Fault {
        /** It is some other kind of file, or its start is lost. */
        NOT_A_MODEL,
        /** It was cut short or changed after it was saved. */
        DAMAGED,
        /** A later release saved it, in a format that this one does not know. */
        NEWER_VERSION
    }

    /** The file's path, or words for a stream or a text. */
    private final String source;

    /** What is wrong with it. */
    private final Fault fault;

    /** Refuses a file. */
    public DamagedFileException(String source, Fault fault, String message) {
        super(message);
        this.source = source;
        this.fault = fault;
    }

    /** Returns the file's path, "the stream" or "the text". */
    public String source() {
        return source;
    }

    /** Returns what is wrong with it. */
    public Fault fault() {
        return fault;
    }
}
