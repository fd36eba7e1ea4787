package org.quantsurv.ckqr.internal.exact;

import org.quantsurv.work.internal.Vectors;

/** The rows that a stretch looks at, in ascending order, and the elbow rows' kernel columns cut down to them. */
final class TrackedRows {
    private final double[][] gram;
    private final int[] rows;
    private final int[] indexOfRow;
    private final int[] inElbow;
    private final double[][] elbowColumns;
    private final double[][] buffers; // for the columns that are cut down, by position in the elbow
    private int count;

    TrackedRows(DualProgram program) {
        gram = program.gram();
        rows = new int[gram.length];
        indexOfRow = new int[gram.length];
        inElbow = new int[gram.length];
        elbowColumns = new double[gram.length][];
        buffers = new double[gram.length][];
    }

    void clear() {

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
        if (!isAll() && (buffers[position] == null || buffers[position].length < count)) {
            buffers[position] = new double[Math.min(2 * count, gram.length)];
        }
        elbowColumns[position] = isAll() ? whole : Vectors.gather(whole, rows, count, buffers[position]);
    }

    void removeFromElbow(int position, int elbowSize) {
        double[] freed = buffers[position];
        System.arraycopy(buffers, position + 1, buffers, position, elbowSize - position - 1);
        buffers[elbowSize - 1] = freed;
        System.arraycopy(inElbow, position + 1, inElbow, position, elbowSize - position - 1);
        System.arraycopy(elbowColumns, position + 1, elbowColumns, position, elbowSize - position - 1);
    }
}
