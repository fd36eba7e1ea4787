package org.quantsurv.data.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.quantsurv.work.internal.Parallel;

/** Sorts indices without boxing them, which matters at millions of rows. */
public final class Sorting {
    private static final int SHORT_RUN = 24;

    private Sorting() {}

    /** Receives the rows {@code order[from..to)}, which agree in every key. */
    public interface GroupConsumer {
        void accept(int[] order, int from, int to);
    }

    /** Visits each group of equal rows, in the order of the first key, then the second, and so on. */
    public static void forEachGroup(int rows, List<double[]> keys, GroupConsumer consumer) {
        // Rows order[from..to) agree in the keys before this one, and are sorted by it.
        record Run(int from, int to, int key) {}
        int[] order = keys.isEmpty() ? order(new double[rows]) : order(keys.get(0));
        Deque<Run> pending = new ArrayDeque<>(List.of(new Run(0, rows, 0)));
        while (!pending.isEmpty()) {
            Run run = pending.pop();
            if (run.key() == keys.size()) {
                consumer.accept(order, run.from(), run.to());
                continue;
            }
            double[] key = keys.get(run.key());
            for (int from = run.from(), to = from + 1; from < run.to(); from = to++) {
                while (to < run.to() && key[order[to]] == key[order[from]]) {
                    to++;
                }
                if (to - from > 1 && run.key() + 1 < keys.size()) {
                    sort(order, from, to, keys.get(run.key() + 1));
                    pending.push(new Run(to, run.to(), run.key()));
                    pending.push(new Run(from, to, run.key() + 1));
                    break;
                }
                consumer.accept(order, from, to);
            }
        }
    }

    /** Returns the indices that put the keys in ascending order. Equal keys keep their order. */
    public static int[] order(double[] keys) {
        int[] order = new int[keys.length];
        Arrays.setAll(order, i -> i);
        sort(order, 0, order.length, keys);
        return order;
    }

    /** Sorts {@code order[from..to)} by {@code keys[order[i]]}, which are not NaN. Equal keys keep their order. */
    public static void sort(int[] order, int from, int to, double[] keys) {
        if (to - from <= SHORT_RUN) {
            insertionSort(order, from, to, keys);
            return;
        }
        // Each long packs a coarse key above a position, so the JDK's primitive sort does nearly all the work.
        int positionBits = 32 - Integer.numberOfLeadingZeros(to - from);
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        long[] packed = new long[to - from];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = orderedBits(keys[order[from + i]]);
            least = Math.min(least, packed[i]);
            most = Math.max(most, packed[i]);
        }
        int dropped = Math.max(0, positionBits + 1 - Long.numberOfLeadingZeros(most - least));
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (((packed[i] - least) >>> dropped) << positionBits) | i;
        }
        Parallel.checkInterrupted();
        Arrays.sort(packed);
        Parallel.checkInterrupted();
        int[] before = Arrays.copyOfRange(order, from, to);
        for (int i = 0; i < packed.length; i++) {
            order[from + i] = before[(int) (packed[i] & ((1L << positionBits) - 1))];
        }
        // Keys that differ only in the dropped bits span a narrower range, which the next round resolves.
        for (int start = 0, end = 1; dropped > 0 && start < packed.length; start = end++) {
            while (end < packed.length && packed[end] >>> positionBits == packed[start] >>> positionBits) {
                end++;
            }
            sort(order, from + start, from + end, keys);
        }
    }

    /** Returns how many of the ascending values are at most the key. */
    public static int countUpTo(double[] ascending, double key) {
        int low = 0;
        int high = ascending.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] <= key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns how many of the ascending values are below the key. */
    public static int countBelow(double[] ascending, double key) {
        return countUpTo(ascending, Math.nextDown(key));
    }

    private static long orderedBits(double key) {
        long bits = Double.doubleToRawLongBits(key + 0.0); // -0.0 becomes 0.0
        return bits ^ ((bits >> 63) & Long.MAX_VALUE);
    }

    private static void insertionSort(int[] order, int from, int to, double[] keys) {
        for (int i = from + 1; i < to; i++) {
            int moved = order[i];
            int j = i;
            for (; j > from && keys[order[j - 1]] > keys[moved]; j--) {
                order[j] = order[j - 1];
            }
            order[j] = moved;
        }
    }
}
