package org.quantsurv.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a text file whole or not at all. */
final class AtomicFile {
    private AtomicFile() {}

    /** The text of a file. */
    @FunctionalInterface
    interface Content {
        /** Writes the text, and leaves the writer open. */
        void writeTo(Writer out) throws IOException;
    }

    /**
     * Writes UTF-8 to a temporary file beside the target, then renames it. A failure leaves any old file as it was.
     * An old file's permissions, and links to it, carry over.
     */
    static void write(Path file, Content content) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            try (Writer out = Files.newBufferedWriter(file)) { // a device or a pipe must not be replaced
                content.writeTo(out);
            }
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file;
        if (Files.exists(target) && !Files.isWritable(target)) { // a rename would replace it all the same
            throw new AccessDeniedException(file.toString(), null, "it is read-only");
        }
        if (!Files.isDirectory(target.resolveSibling("."))) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        Path temporary = target.resolveSibling(
                ".quantsurv-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                copyPermissions(target, temporary);
                Writer out = new BufferedWriter(new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }
}
