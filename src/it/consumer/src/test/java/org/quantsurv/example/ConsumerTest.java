package org.quantsurv.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Table;
import org.quantsurv.io.ModelFile;
import org.quantsurv.ipcw.SurvivalEstimator;

class ConsumerTest {
    @Test
    void fitsSavesAndScores(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        Table table = Table.ofRows(
                IntStream.range(0, 400).mapToObj(i -> subject(random)).toList());
        Path file = folder.resolve("model.json");
        ModelFile.save(
                SurvivalEstimator.withDefaults().fit(Formula.of("time", "event").read(table)), file);

        FittedModel model = ModelFile.load(file);

        // The truth is exp(-dose * t), and 400 subjects leave a standard error near 0.04.
        assertEquals(Math.exp(-0.5), model.curve(Map.of("dose", 1)).survivalAt(0.5), 0.1);
        assertEquals(Math.exp(-1.5), model.curve(Map.of("dose", 3)).survivalAt(0.5), 0.1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"picocli.CommandLine", "de.siegmar.fastcsv.reader.CsvReader", "com.ibm.icu.text.CharsetDetector"
            })
    void commandLinesDependenciesAreAbsent(String name) {
        assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
    }

    private static Map<String, Object> subject(Random random) {
        double dose = random.nextDouble(0.5, 3.5);
        double failure = random.nextExponential() / dose;
        double censoring = random.nextDouble(3);
        return Map.of("time", Math.min(failure, censoring), "event", failure <= censoring, "dose", dose);
    }
}
