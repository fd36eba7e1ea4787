package org.quantsurv.example;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.io.ModelFile;
import org.quantsurv.ipcw.SurvivalEstimator;

/** Fits a model to simulated subjects, saves it in the file that is named, loads it, and prints S(0.5) at dose 1. */
public final class Application {
    private Application() {}

    public static void main(String[] arguments) throws IOException {
        Random random = new Random(1);
        Table.Builder table = Table.builder(List.of("time", "event", "dose"));
        for (int i = 0; i < 400; i++) {
            double dose = 0.5 + 3 * random.nextDouble();
            double failure = -Math.log(random.nextDouble()) / dose;
            double censoring = 3 * random.nextDouble();
            table.addRow(List.of(Math.min(failure, censoring), failure <= censoring, dose));
        }
        SurvivalData data = Formula.of("time", "event").read(table.build());

        Path file = Path.of(arguments[0]);
        ModelFile.save(SurvivalEstimator.withDefaults().fit(data), file);
        System.out.println(ModelFile.load(file).curve(Map.of("dose", "1.0")).survivalAt(0.5));
    }
}
