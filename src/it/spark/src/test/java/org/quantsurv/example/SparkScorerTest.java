package org.quantsurv.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Table;
import org.quantsurv.ipcw.SurvivalEstimator;

class SparkScorerTest {
    @Test
    void sparkGivesTheLibrarysValues() throws IOException {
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

            List<Row> scored =
                    SparkScorer.withSurvival(veterans.repartition(4), model, 90).collectAsList();

            assertEquals(137, scored.size());
            for (Row row : scored) {
                assertEquals(model.curve(byName(row)).survivalAt(90), row.getDouble(row.fieldIndex("survival")));
            }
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
        return Arrays.stream(row.schema().fieldNames()).collect(Collectors.toMap(Function.identity(), row::getAs));
    }
}
