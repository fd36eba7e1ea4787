package org.quantsurv.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;

/**
 * Files that releases have written, each beside the curve that it gave then. Every later release must pass with them
 * unchanged. {@code mvn test -Dtest=SavedFilesTest -DsaveModels} rewrites those of the unreleased format version.
 */
class SavedFilesTest {
    private static final int LAST_RELEASED_VERSION = 1;
    private static final Path FOLDER = Path.of("src", "test", "resources", "models");
    private static final Path PAGE = Path.of("docs", "model-file.md");

    @BeforeAll
    static void saveIfAsked() throws IOException {
        if (System.getProperty("saveModels") == null) {
            return;
        }
        assertThat(Document.VERSION)
                .as("a released version's files never change")
                .isGreaterThan(LAST_RELEASED_VERSION);
        for (String kind : SmallModels.kinds()) {
            FittedModel model = SmallModels.of(kind);
            Path file = Files.createDirectories(FOLDER).resolve("v" + Document.VERSION + "-" + kind + ".json");
            ModelFile.save(model, file);
            SurvivalCurve curve = model.curve(SmallModels.SUBJECT);
            List<String> lines = new ArrayList<>();
            for (double time = 0; time <= curve.horizon(); time++) {
                lines.add(time + "," + curve.survivalAt(time));
            }
            Files.write(curveOf(file), lines);
        }
    }

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    private static Path curveOf(Path model) {
        return model.resolveSibling(model.getFileName().toString().replace(".json", ".csv"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void givesTheCurveThatItGaveWhenSaved(Path file) throws IOException {
        SurvivalCurve curve = ModelFile.load(file).curve(SmallModels.SUBJECT);
        assertThat(Files.readAllLines(curveOf(file))).hasSizeGreaterThan(2).allSatisfy(line -> {
            String[] cells = line.split(",", -1);
            // Math.exp and Math.pow may differ in the last digit between machines.
            assertThat(curve.survivalAt(Double.parseDouble(cells[0])))
                    .isCloseTo(Double.parseDouble(cells[1]), within(1e-9));
        });
    }

    @Test
    void everyKindOfModelIsInASavedFile() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path file : files()) {
            if (file.getFileName().toString().startsWith("v" + Document.VERSION + "-")) {
                all.append(Files.readString(file));
            }
        }
        assertThat(Schema.kinds(Version2.ModelV2.class).keySet())
                .allMatch(kind -> all.indexOf('"' + kind + "\": {") >= 0);
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyKeyIsInTheManual(Path file) throws IOException {
        String text = Files.readString(file).replaceAll("(?s)\"settings\": \\{.*?}", "");
        String page = Files.readString(PAGE);
        assertThat(Pattern.compile("\"([\\w-]+)\": ")
                        .matcher(text)
                        .results()
                        .map(key -> key.group(1))
                        .distinct())
                .isNotEmpty()
                .allMatch(key -> page.contains('`' + key + '`'), "named in " + PAGE);
    }

    @Test
    void manualsExampleLoads() throws IOException {
        String json = Files.readString(PAGE).replaceAll("(?s).*```json(.*?)```.*", "$1");
        assertThat(ModelFile.fromJson(json).curve(new double[0]).survivalAt(2)).isEqualTo(0.5);
    }
}
