package org.quantsurv.manual;

import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The examples in one Markdown page. */
record Page(String markdown) {
    static final String CLI_JAR = "target/quantsurv-cli.jar";

    private static final String LIBRARY_IMPORTS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.quantsurv").stream()
                    .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                    .map(type -> "import " + type.getPackageName() + ".*;\n")
                    .filter(line -> !line.contains(".internal") && !line.contains(".cli"))
                    .distinct()
                    .collect(Collectors.joining());

    static Page read(Path file) throws IOException {
        return new Page(Files.readString(file));
    }

    /** Returns the words of each call of the command line in an sh block. */
    List<List<String>> commands() {
        return blocks("sh|bash")
                .flatMap(block -> Arrays.stream(block.replaceAll("\\\\\\R", " ").split("\\R|&&")))
                .map(Page::words)
                .filter(words -> words.contains(CLI_JAR) && words.get(0).equals("java"))
                .toList();
    }

    boolean hasJava() {
        return blocks("java").findAny().isPresent();
    }

    /** Returns one program that runs the Java blocks in order, so that each can use the variables of the last. */
    String program() {
        var lines = blocks("java")
                .flatMap(String::lines)
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        // An example may use data and row without declaring them, or declare its own.
        return """
                import java.nio.file.*;
                import java.util.*;
                %s
                class Example {
                    static SurvivalData data = org.quantsurv.TestData.load("veteran");
                    static double[] row = data.row(0);

                    public static void main(String[] args) throws Exception {
                %s
                    }
                }
                """.formatted(LIBRARY_IMPORTS + lines.get(true), lines.get(false));
    }

    /** Returns the lines that the page says its examples print. Three dots stand for lines left out. */
    List<String> promisedOutput() {
        return blocks("output")
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.equals("..."))
                .toList();
    }

    /** Returns the targets of the links and pictures that point into the project. */
    List<String> localLinks() {
        return Pattern.compile("]\\((?!https?:)([^)#\\s]+)[^)]*\\)")
                .matcher(markdown.replaceAll("(?s)```.*?```|`[^`\\n]*`", ""))
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    private Stream<String> blocks(String language) {
        return Pattern.compile("(?ms)^ *```(?:" + language + ")$(.*?)^ *```$")
                .matcher(markdown)
                .results()
                .map(block -> block.group(1));
    }

    private static List<String> words(String command) {
        return Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+")
                .matcher(command)
                .results()
                .map(word -> word.group())
                .takeWhile(word -> !word.startsWith("#"))
                .map(word -> word.replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
                .toList();
    }
}
