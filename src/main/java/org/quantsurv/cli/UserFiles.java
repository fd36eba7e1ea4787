package org.quantsurv.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the paths that a user gives, before any long work. */
final class UserFiles {
    private UserFiles() {}

    static Path input(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a file");
        }
        return file;
    }

    /** Refuses outputs that cannot be written, or that would overwrite the data or each other. Null is no output. */
    static void requireWritable(Path data, @Nullable Path... outputs) throws IOException {
        List<Path> taken = new ArrayList<>(List.of(data));
        for (Path output : outputs) {
            if (output == null) {
                continue;
            }
            requirePermission(input(output));
            for (Path other : taken) {
                if (isSame(output, other)) {
                    throw new IOException("writing " + output + " would overwrite "
                            + (other.equals(data) ? "the data" : "another output") + "; choose another name");
                }
            }
            taken.add(output);
        }
    }

    private static void requirePermission(Path file) throws IOException {
        boolean exists = Files.exists(file);
        Path changed = exists ? file : file.resolveSibling(".");
        if (!exists && !Files.isDirectory(changed)) {
            throw new IOException(file + ": its folder does not exist");
        }
        if (!Files.isWritable(changed)) {
            throw new IOException(file + (exists ? ": it is read-only" : ": its folder is not writable"));
        }
    }

    private static boolean isSame(Path a, Path b) throws IOException {
        if (Files.exists(a) && Files.exists(b)) {
            return Files.isRegularFile(a) && Files.isSameFile(a, b);
        }
        return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
    }
}
