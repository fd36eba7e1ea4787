package org.quantsurv.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each page's commands, then its Java, in a new folder that holds examples/. -Dpage=NAME picks pages. */
class ManualTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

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
    void examplesRunAndPrintWhatThePageShows(Path file, @TempDir Path folder) throws IOException, InterruptedException {
        Page page = Page.read(file);
        Checkout checkout = new Checkout(folder);
        List<String> printed = new ArrayList<>();
        for (List<String> command : page.commands()) {
            printed.addAll(checkout.run(withoutTheJar(command)));
        }
        if (page.hasJava()) {
            Files.writeString(folder.resolve("Example.java"), page.program());
            printed.addAll(checkout.run(List.of("java", "-cp", CLASS_PATH, "Example.java")));
        }
        assertThat(printed).as("output of %s", file).containsAll(page.promisedOutput());
    }

    /** The jar is built after these tests, and {@link CommandLineJarIT} tests it. */
    private static List<String> withoutTheJar(List<String> command) {
        int jar = command.indexOf(Page.CLI_JAR);
        List<String> words = new ArrayList<>(command.subList(0, jar - 1));
        words.addAll(List.of("-cp", CLASS_PATH, "org.quantsurv.cli.Main"));
        words.addAll(command.subList(jar + 1, command.size()));
        return words;
    }
}
