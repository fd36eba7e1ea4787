package org.quantsurv.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each page's commands, then its Java, in a new folder that holds examples/. -Dpage=NAME picks pages. */
class ManualTest {
    private static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-cp",
            System.getProperty("java.class.path"));

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .filter(file -> file.toString().contains(System.getProperty("page", "")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path file) throws IOException {
        assertThat(Page.read(file).localLinks())
                .as("links of %s", file)
                .allSatisfy(link -> assertThat(file.resolveSibling(link)).exists());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesRunAndPrintWhatThePageShows(Path file) throws IOException, InterruptedException {
        Page page = Page.read(file);
        copyExamples();
        List<String> printed = new ArrayList<>();
        for (List<String> command : page.commands()) {
            printed.addAll(runCommandLine(command));
        }
        if (page.hasJava()) {
            Files.writeString(folder.resolve("Example.java"), page.program());
            printed.addAll(runJava(List.of("Example.java"), "printed.txt"));
        }
        assertThat(printed).as("output of %s", file).containsAll(page.promisedOutput());
    }

    private void copyExamples() throws IOException {
        Files.createDirectory(folder.resolve("target"));
        try (Stream<Path> examples = Files.walk(Path.of("examples"))) {
            for (Path example : examples.toList()) {
                Files.copy(example, folder.resolve(example));
            }
        }
    }

    private List<String> runCommandLine(List<String> words) throws IOException, InterruptedException {
        int jar = words.indexOf(Page.CLI_JAR);
        int redirect = words.indexOf(">");
        List<String> arguments = new ArrayList<>(words.subList(1, jar - 1));
        arguments.add("org.quantsurv.cli.Main");
        arguments.addAll(words.subList(jar + 1, redirect < 0 ? words.size() : redirect));
        return runJava(arguments, redirect < 0 ? "printed.txt" : words.get(redirect + 1));
    }

    private List<String> runJava(List<String> arguments, String output) throws IOException, InterruptedException {
        Path printed = folder.resolve(output);
        Path messages = folder.resolve("messages.txt");
        Process process = new ProcessBuilder(
                        Stream.concat(JAVA.stream(), arguments.stream()).toList())
                .directory(folder.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(messages.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", arguments)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue())
                .as("status of %s, which said:%n%s", arguments, Files.readString(messages))
                .isZero();
        return (Files.readString(printed) + Files.readString(messages))
                .lines()
                .map(String::strip)
                .toList();
    }
}
