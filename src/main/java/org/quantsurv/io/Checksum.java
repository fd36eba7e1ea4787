package org.quantsurv.io;

/**
 * A sum over a model's values, each mixed with its place in the file. It notices a changed value, and ignores spacing,
 * the spelling of numbers and the order of keys. It guards against accidents, not forgery.
 */
final class Checksum {
    private long sum;

    /** Returns the place of an array's element. The model itself is at place 0. */
    static long place(long parent, int index) {
        return mix(parent, index);
    }

    /** Returns the place of an object's member. */
    static long place(long parent, String name) {
        return mix(parent, name.hashCode());
    }

    void add(long place, double number) {
        sum += mix(place, Double.doubleToLongBits(number + 0.0));
    }

    void add(long place, String text) {
        sum += mix(place, text.hashCode());
    }

    @Override
    public String toString() {
        return Long.toHexString(sum);
    }

    private static long mix(long place, long value) {
        long product = (31 * place + value + 1) * 0x9e3779b97f4a7c15L;
        return product ^ (product >>> 32);
    }
}
