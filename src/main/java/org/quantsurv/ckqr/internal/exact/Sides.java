package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;

/** The three sets of a region, as each row's side in two bits. Instances are immutable. */
final class Sides {
    static final int NO_MOVE = -1;

    private static final int ROWS_PER_WORD = Long.SIZE / 2;

    private final long[] words;
    private final int hash;

    private Sides(long[] words) {
        this.words = words;
        hash = Arrays.hashCode(words);
    }

    static Sides of(byte[] sides) {
        long[] words = new long[(sides.length + ROWS_PER_WORD - 1) / ROWS_PER_WORD];
        for (int row = 0; row < sides.length; row++) {
            set(words, move(row, sides[row]));
        }
        return new Sides(words);
    }

    /** Returns the sets below tau = 0. */
    static Sides allRight(int rows) {
        byte[] sides = new byte[rows];
        Arrays.fill(sides, ActiveSet.RIGHT);
        return of(sides);
    }

    /** Packs a row and its new side into a number that is not negative. */
    static int move(int row, byte side) {
        return (row << 2) | (side & 3);
    }

    static int row(int move) {
        return move >> 2;
    }

    byte side(int row) {
        return (byte) (words[row / ROWS_PER_WORD] << (62 - 2 * (row % ROWS_PER_WORD)) >> 62);
    }

    byte[] toArray(int rows) {
        byte[] sides = new byte[rows];
        for (int row = 0; row < rows; row++) {
            sides[row] = side(row);
        }
        return sides;
    }

    Sides after(int move) {
        return move == NO_MOVE ? this : after(new int[] {move}, 1);
    }

    /** Returns the sets after the first {@code count} moves. */
    Sides after(int[] moves, int count) {
        long[] changed = words.clone();
        for (int k = 0; k < count; k++) {
            set(changed, moves[k]);
        }
        return new Sides(changed);
    }

    /** Returns whether one move turns these sets into the other. */
    boolean leadsTo(int move, Sides other) {
        int row = row(move);
        return move == move(row, other.side(row))
                && nextDifference(other, 0) == row
                && nextDifference(other, row + 1) < 0;
    }

    /** Returns the first row from this one on whose side is not the same in the other sets, or -1. */
    int nextDifference(Sides other, int from) {
        long mask = -1L << (2 * (from % ROWS_PER_WORD));
        for (int word = from / ROWS_PER_WORD; word < words.length; word++, mask = -1L) {
            long bits = (words[word] ^ other.words[word]) & mask;
            if (bits != 0) {
                return word * ROWS_PER_WORD + Long.numberOfTrailingZeros(bits) / 2;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Sides sides && Arrays.equals(words, sides.words);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static void set(long[] words, int move) {
        int row = row(move);
        int shift = 2 * (row % ROWS_PER_WORD);
        words[row / ROWS_PER_WORD] = (words[row / ROWS_PER_WORD] & ~(3L << shift)) | ((move & 3L) << shift);
    }
}
