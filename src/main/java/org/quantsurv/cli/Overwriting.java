package org.quantsurv.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Lets an output replace only an earlier output of its kind, so that a slip in a name cannot destroy other work. */
final class Overwriting {
    private static final int OPENING_BYTES = 512;

    /** A kind of output, and text that is near the start of each. */
    enum Kind {
        MODEL("\"quantsurv-model\""),
        PAGE("<!DOCTYPE html>"),
        POLYGONS("region,lambda,tau,elbow");

        private final String mark;

        Kind(String mark) {
            this.mark = mark;
        }
    }

    @Option(names = "--force", description = "Replace an output file even if it holds something else.")
    boolean force;

    /** Refuses a file that holds something of another kind. Null is no output. */
    void check(@Nullable Path file, Kind kind) throws IOException {
        if (force || file == null || !Files.isRegularFile(file) || Files.size(file) == 0) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (!new String(in.readNBytes(OPENING_BYTES), ISO_8859_1).contains(kind.mark)) {
                throw new IOException(
                        file + " holds something else; choose another name, or give --force to replace it");
            }
        }
    }
}
