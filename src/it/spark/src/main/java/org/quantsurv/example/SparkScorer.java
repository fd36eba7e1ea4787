package org.quantsurv.example;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.udf;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.io.ModelFile;

/** Scores a DataFrame. The model travels as its file's text, and each executor reads that once for all its threads. */
public final class SparkScorer implements Serializable {
    private static final long serialVersionUID = 1;

    private final String json;
    private transient @Nullable FittedModel model;

    private SparkScorer(FittedModel model) {
        this.json = ModelFile.toJson(model);
    }

    /** Adds the column "survival": S(time) from the row's covariates, or null where the row's curve ends sooner. */
    public static Dataset<Row> withSurvival(Dataset<Row> subjects, FittedModel model, double time) {
        Broadcast<SparkScorer> scorer = JavaSparkContext.fromSparkContext(
                        subjects.sparkSession().sparkContext())
                .broadcast(new SparkScorer(model));
        UDF1<Row, @Nullable Double> survival = row -> scorer.value().survivalAt(row, time);
        return subjects.withColumn(
                "survival", udf(survival, DataTypes.DoubleType).apply(struct(col("*"))));
    }

    private @Nullable Double survivalAt(Row row, double time) {
        Map<String, @Nullable Object> covariates = new HashMap<>();
        for (String name : row.schema().fieldNames()) {
            covariates.put(name, row.getAs(name));
        }
        SurvivalCurve curve = model().curve(covariates);
        return time <= curve.horizon() ? curve.survivalAt(time) : null;
    }

    private synchronized FittedModel model() {
        if (model == null) {
            model = ModelFile.fromJson(json);
        }
        return model;
    }
}
