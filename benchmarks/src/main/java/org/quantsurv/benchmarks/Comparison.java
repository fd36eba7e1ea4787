package org.quantsurv.benchmarks;

import java.util.Locale;

/** Prints our timings beside a peer's, as a Markdown table that grows a row at a time. */
final class Comparison {
    private Comparison() {}

    static void printHeader(String peer) {
        System.out.println("| Work | quantsurv, s | " + peer + ", s | Times faster |");
        System.out.println("|---|--:|--:|--:|");
    }

    static void printRow(String work, double seconds, double peerSeconds) {
        System.out.printf(
                Locale.ROOT, "| %s | %.3g | %.3g | %,.2f |%n", work, seconds, peerSeconds, peerSeconds / seconds);
    }
}
