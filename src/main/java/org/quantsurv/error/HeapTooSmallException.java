package org.quantsurv.error;

/** The work would not fit in the heap, and was refused before it could exhaust it. */
public final class HeapTooSmallException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** About how much the work needs. */
    private final long bytesNeeded;

    /** How much it could have had. */
    private final long bytesAvailable;

    /** Refuses work that needs more than is available. */
    public HeapTooSmallException(long bytesNeeded, long bytesAvailable, String message) {
        super(message);
        this.bytesNeeded = bytesNeeded;
        this.bytesAvailable = bytesAvailable;
    }

    /** Returns about how many bytes the refused step needs. */
    public long bytesNeeded() {
        return bytesNeeded;
    }

    /** Returns how many bytes the heap had to spare. */
    public long bytesAvailable() {
        return bytesAvailable;
    }
}
