package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** The three sets of a region, as each row's side in two bits. Instances are immutable. */
final class Sides {
    private static final int ROWS_PER_WORD = Long.SIZE / 2;

    private final long[] words;

    private Sides(long[] words) {
        this.words = words;
    }

    static Sides of(byte[] sides) {
        long[] words = new long[(sides.length + ROWS_PER_WORD - 1) / ROWS_PER_WORD];
        for (int row = 0; row < sides.length; row++) {
            set(words, move(row, sides[row]));
        }
        return new Sides(words);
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
        return move == Cell.NO_MOVE ? this : after(new int[] {move}, 1);
    }

    /** Returns the sets after the first {@code count} moves. */
    Sides after(int[] moves, int count) {
        long[] changed = words.clone();
        for (int k = 0; k < count; k++) {
            set(changed, moves[k]);
        }
        return new Sides(changed);
    }

    /** Visits the rows whose side is not the same in the other sets. */
    void forEachDifference(Sides other, IntConsumer action) {
        for (int word = 0; word < words.length; word++) {
            for (long bits = words[word] ^ other.words[word]; bits != 0; ) {
                int slot = Long.numberOfTrailingZeros(bits) / 2;
                action.accept(word * ROWS_PER_WORD + slot);
                bits &= ~(3L << (2 * slot));
            }
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Sides sides && Arrays.equals(words, sides.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    private static void set(long[] words, int move) {
        int row = row(move);
        int shift = 2 * (row % ROWS_PER_WORD);
        words[row / ROWS_PER_WORD] = (words[row / ROWS_PER_WORD] & ~(3L << shift)) | ((move & 3L) << shift);
    }
}
