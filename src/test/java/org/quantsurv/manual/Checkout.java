package org.quantsurv.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder laid out like a reader's clone, in which examples run in JVMs of their own. */
final class Checkout {
    private static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8");

    private final Path folder;

    Checkout(Path emptyFolder) throws IOException {
        folder = emptyFolder;
        Files.createDirectory(folder.resolve("target"));
        try (Stream<Path> examples = Files.walk(Path.of("examples"))) {
            for (Path example : examples.toList()) {
                Files.copy(example, folder.resolve(example));
            }
        }
    }

    /** Runs a command that starts with "java" and may end with "> FILE". Returns its output, then its messages. */
    List<String> run(List<String> words) throws IOException, InterruptedException {
        int redirect = words.indexOf(">");
        Path printed = folder.resolve(redirect < 0 ? "printed.txt" : words.get(redirect + 1));
        Path messages = folder.resolve("messages.txt");
        List<String> command = new ArrayList<>(JAVA);
        command.addAll(words.subList(1, redirect < 0 ? words.size() : redirect));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(messages.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", words)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        String said = Files.readString(messages);
        assertThat(process.exitValue())
                .as("status of %s, which said:%n%s", words, said)
                .isZero();
        return (Files.readString(printed) + said).lines().map(String::strip).toList();
    }
}
