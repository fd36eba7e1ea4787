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
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.io.ModelFile;

/** Scores a DataFrame. The model travels as its file's text, and each executor reads that once for all its threads. */
public final class SparkScorer implements Serializable {
    private static final long serialVersionUID = 1;
    private static final String TEMPORARY = "quantsurv_score";
    private static final StructType SCORE =
            new StructType().add("survival", DataTypes.DoubleType).add("problem", DataTypes.StringType);

    private final String json;
    private transient @Nullable FittedModel model;

    private SparkScorer(FittedModel model) {
        this.json = ModelFile.toJson(model);
    }

    /**
     * Adds the columns "survival", which is S(time) from the row's covariates, and "problem". A row that cannot be
     * scored, such as one with an unseen level or whose curve ends sooner, gets a null and the reason.
     */
    public static Dataset<Row> withSurvival(Dataset<Row> subjects, FittedModel model, double time) {
        Broadcast<SparkScorer> scorer = JavaSparkContext.fromSparkContext(
                        subjects.sparkSession().sparkContext())
                .broadcast(new SparkScorer(model));
        UDF1<Row, Row> score = row -> scorer.value().score(row, time);
        return subjects.withColumn(TEMPORARY, udf(score, SCORE).apply(struct(col("*"))))
                .withColumn("survival", col(TEMPORARY).getField("survival"))
                .withColumn("problem", col(TEMPORARY).getField("problem"))
                .drop(TEMPORARY);
    }

    private Row score(Row row, double time) {
        Map<String, @Nullable Object> covariates = new HashMap<>();
        for (String name : row.schema().fieldNames()) {
            covariates.put(name, row.getAs(name));
        }
        FittedModel loaded = model(); // a model that cannot be loaded should end the job
        try {
            return RowFactory.create(loaded.curve(covariates).survivalAt(time), null);
        } catch (IllegalArgumentException refusal) {
            return RowFactory.create(null, refusal.getMessage());
        }
    }

    private synchronized FittedModel model() {
        if (model == null) {
            model = ModelFile.fromJson(json);
        }
        return model;
    }
}
