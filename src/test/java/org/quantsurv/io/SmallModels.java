package org.quantsurv.io;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.fit.Trainings;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.hazard.BoostedHazards;
import org.quantsurv.hazard.internal.forest.Forest;
import org.quantsurv.ipcw.Member;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.work.Execution;

/** A small model of each kind that a file can hold. */
final class SmallModels {
    static final Map<String, Object> SUBJECT = Map.of("dose", 1.5, "arm", "b");

    private static final Kernel KERNEL = Kernel.gaussian(0.5).plus(Kernel.linear());
    private static final Ckqr CKQR = Ckqr.withDefaults().withKernel(KERNEL).withScaling(Scaling.RANKS);
    private static final Map<String, FittedModel> FITTED = new ConcurrentHashMap<>();

    private SmallModels() {}

    static List<String> kinds() {
        return List.of(
                "kaplan-meier",
                "linear",
                "kernel",
                "kernel-grid",
                "kernel-low-rank",
                "guided-kernel",
                "forest",
                "boosted",
                "cox",
                "combined");
    }

    static SurvivalData data() {
        return data(40);
    }

    private static SurvivalData data(int size) {
        Random random = new Random(3);
        Table.Builder table = Table.builder(List.of("time", "event", "dose", "arm"));
        for (int i = 0; i < size; i++) {
            double dose = 1 + i % 4;
            double time = Math.ceil(dose * (2 + i % 2) * Math.exp(0.3 * random.nextGaussian()));
            table.addRow(List.of(time, i % 5 != 0, i == 7 ? "NA" : dose, i % 3 == 0 ? "a" : "b"));
        }
        return Formula.of("time", "event").withCovariates("log(dose)", "arm").read(table.build());
    }

    private static Forest twoTrees() {
        SurvivalData rows = data().imputed().canonical();
        RiskTable table = RiskTable.of(rows);
        Forest all = Forest.fit(rows, TimeGrid.ofCurves(table, table.lastTime()), 1, Execution.withDefaults());
        return new Forest(
                all.encoding(),
                all.provenance(),
                all.knots(),
                all.squashings(),
                all.trees().subList(0, 2),
                all.priorAtRisk(),
                all.stretch());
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
            case "kernel" -> CKQR.fit(data());
            case "kernel-grid" ->
                KernelPengHuang.withDefaults().withKernel(KERNEL).withLambda(5).fit(data().subset(new int[] {
                    0, 1, 2, 3, 4, 6
                }));
            case "kernel-low-rank" -> CKQR.withExactLimit(10).fit(data());
            case "guided-kernel" ->
                Trainings.members(data(), new double[] {2, 4, 8}, Execution.withDefaults())
                        .residual(KernelScheme.PENG_HUANG);
            case "boosted" -> BoostedHazards.withDefaults().fit(data(400));

            case "cox" ->
                SurvivalEstimator.withDefaults().withMembers(Member.COX).fit(data(400));
            case "forest" -> twoTrees();
            default -> SurvivalEstimator.withDefaults().fit(data());
        });
    }
}
