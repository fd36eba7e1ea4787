package org.quantsurv.io;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.PengHuang;

/** A small model of each kind that a file can hold. */
final class SmallModels {
    static final Map<String, Object> SUBJECT = Map.of("dose", 1.5, "arm", "b");

    private static final Map<String, FittedModel> FITTED = new ConcurrentHashMap<>();

    private SmallModels() {}

    static List<String> kinds() {
        return List.of("kaplan-meier", "linear", "combined");
    }

    static SurvivalData data() {
        Random random = new Random(3);
        Table.Builder table = Table.builder(List.of("time", "event", "dose", "arm"));
        for (int i = 0; i < 40; i++) {
            double dose = 1 + i % 4;
            double time = Math.ceil(dose * (2 + i % 2) * Math.exp(0.3 * random.nextGaussian()));
            table.addRow(List.of(time, i % 5 != 0, i == 7 ? "NA" : dose, i % 3 == 0 ? "a" : "b"));
        }
        return Formula.of("time", "event").withCovariates("log(dose)", "arm").read(table.build());
    }

    static FittedModel of(String kind) {
        return FITTED.computeIfAbsent(kind, name -> switch (name) {
            case "kaplan-meier" -> KaplanMeier.withDefaults().fit(data());
            case "linear" ->
                PengHuang.withDefaults()
                        .withGridSpacing(0.1)
                        .withReplicates(20)
                        .resample(data())
                        .model();
            default -> SurvivalEstimator.withDefaults().fit(data());
        });
    }
}
