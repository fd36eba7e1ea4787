package org.quantsurv.example;

import static org.apache.spark.sql.functions.lit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Table;
import org.quantsurv.error.DamagedFileException;
import org.quantsurv.io.ModelFile;
import org.quantsurv.ipcw.SurvivalEstimator;

class SparkScorerTest {
    private static final boolean IS_SPARK_3 =
            org.apache.spark.package$.MODULE$.SPARK_VERSION().startsWith("3.");

    @Test
    void spark3HasItsOwnGson() {
        assumeTrue(IS_SPARK_3);
        String jar = JsonReader.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        assertTrue(jar.endsWith("gson-2.2.4.jar"), jar);
    }

    @Test
    void everyKindOfFileLoadsAndSavesOnThisClassPath() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of("../../test/resources/models"))) {
            files = all.filter(file -> file.toString().endsWith(".json")).toList();
        }
        assertFalse(files.isEmpty());
        for (Path file : files) {
            String json = ModelFile.toJson(ModelFile.load(file));
            assertEquals(json, ModelFile.toJson(ModelFile.fromJson(json)));
            assertThrows(DamagedFileException.class, () -> ModelFile.fromJson(json.replace("\"subjects\":", "]")));
        }
    }

    @Test
    void sparkGivesTheLibrarysValuesAndGoesOnPastABadRow() throws IOException {
        try (SparkSession spark = localSession()) {
            Dataset<Row> veterans = spark.read()
                    .option("header", true)
                    .option("inferSchema", true)
                    .csv("../../../examples/veteran.csv");
            Table table = Table.ofRows(veterans.collectAsList().stream()
                    .map(SparkScorerTest::byName)
                    .toList());
            FittedModel model = SurvivalEstimator.withDefaults()
                    .fit(Formula.of("time", "event").read(table));

            Dataset<Row> unseen = veterans.limit(1).withColumn("celltype", lit("unheard-of"));
            Dataset<Row> all = SparkScorer.withSurvival(veterans.union(unseen).repartition(4), model, 90);
            List<Row> scored = all.where("problem is null").collectAsList();
            List<Row> refused = all.where("survival is null").collectAsList();

            assertEquals(137, scored.size());
            for (Row row : scored) {
                assertEquals(model.curve(byName(row)).survivalAt(90), row.getDouble(row.fieldIndex("survival")));
            }
            assertEquals(1, refused.size());
            assertTrue(refused.get(0).<String>getAs("problem").contains("unheard-of"));
        }
    }

    private static SparkSession localSession() {
        return SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "WARN")
                .getOrCreate();
    }

    private static Map<String, Object> byName(Row row) {
        return Arrays.stream(row.schema().fieldNames())
                .filter(name -> row.getAs(name) != null)
                .collect(Collectors.toMap(Function.identity(), row::getAs));
    }
}
