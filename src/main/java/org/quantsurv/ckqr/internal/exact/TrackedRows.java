package org.quantsurv.ckqr.internal.exact;

import java.util.ArrayDeque;
import java.util.Deque;

/** The rows that a stretch looks at, in ascending order, and the elbow rows' kernel columns cut down to them. */
final class TrackedRows {
    private final double[][] gram;
    private final int[] rows;
    private final int[] indexOfRow;
    private final int[] inElbow;
    private final double[][] elbowColumns;
    private final Deque<double[]> spareColumns = new ArrayDeque<>();
    private int count;
    private int borrowed;

    TrackedRows(DualProgram program) {
        gram = program.gram();
        rows = new int[gram.length];
        indexOfRow = new int[gram.length];
        inElbow = new int[gram.length];
        elbowColumns = new double[gram.length][];
    }

    void clear() {
        while (borrowed > 0) {
            spareColumns.push(elbowColumns[--borrowed]);
        }
        count = 0;
    }

    void add(int row) {
        indexOfRow[row] = count;
        rows[count++] = row;
    }

    int count() {
        return count;
    }

    boolean isAll() {
        return count == gram.length;
    }

    boolean contains(int row) {
        return indexOfRow[row] < count && rows[indexOfRow[row]] == row;
    }

    /** Returns the number among all rows of a tracked row. */
    int row(int index) {
        return rows[index];
    }

    /** Returns the tracked row at a position in the elbow. */
    int inElbow(int position) {
        return inElbow[position];
    }

    double[][] elbowColumns() {
        return elbowColumns;
    }

    void loadElbow(ElbowSystem elbow) {
        for (int k = 0; k < elbow.size(); k++) {
            addToElbow(k, indexOfRow[elbow.row(k)]);
        }
    }

    /** Puts a tracked row at the elbow's last position. */
    void addToElbow(int position, int index) {
        inElbow[position] = index;
        double[] whole = gram[rows[index]];
        if (isAll()) {
            elbowColumns[position] = whole;
            return;
        }
        double[] column = spareColumns.poll();
        if (column == null || column.length < count) {
            column = new double[Math.min(2 * count, gram.length)];
        }
        for (int i = 0; i < count; i++) {
            column[i] = whole[rows[i]];
        }
        elbowColumns[position] = column;
        borrowed++;
    }

    void removeFromElbow(int position, int elbowSize) {
        if (!isAll()) {
            spareColumns.push(elbowColumns[position]);
            borrowed--;
        }
        System.arraycopy(inElbow, position + 1, inElbow, position, elbowSize - position - 1);
        System.arraycopy(elbowColumns, position + 1, elbowColumns, position, elbowSize - position - 1);
    }
}
