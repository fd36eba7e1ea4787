package org.quantsurv.truth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;
import org.quantsurv.truth.RandomTruth.Individual;

/**
 * Compares estimators with Kaplan-Meier on {@linkplain RandomTruth random truths}. The arguments are estimators and a
 * range of seeds, as in {@code default,ckqr 1 500} or {@code all 1 500}.
 *
 * <p>A subject whose true survival is S has an expected Brier score of S(1 - S) + (S - estimate)². That is summed over
 * new subjects and the deciles of the sample's event times, as far as each subject's curve goes.
 */
public final class RandomTruthStudy {
    static final double CLOSE = 1.02;
    private static final int NEW_SUBJECTS = 500;

    private RandomTruthStudy() {}

    /**
     * How one fit did.
     *
     * @param ratio its expected Brier score over Kaplan-Meier's, or NaN if it gave no answer
     * @param answered the share of subjects and times that its curves reach
     */
    record Trial(double ratio, double answered) {}

    public static void main(String[] args) {
        if (args.length != 3) {
            throw new IllegalArgumentException("give estimators, a first seed and a last, as in: default,ckqr 1 500");
        }
        List<Tuned> estimators = args[0].equals("all")
                ? List.of(Tuned.values())
                : Arrays.stream(args[0].toUpperCase(Locale.ROOT)
                                .replace('-', '_')
                                .split(","))
                        .map(Tuned::valueOf)
                        .toList();
        List<String> lines = estimators.stream()
                .map(estimator -> line(estimator, run(estimator, Long.parseLong(args[1]), Long.parseLong(args[2]))))
                .toList();
        IO.println(
                "\n| Estimator | Truths | Within 2% or better | Worst ratio | Median ratio | Refusals | Times reached |");
        IO.println("|---|---|---|---|---|---|---|");
        lines.forEach(IO::println);
    }

    private static List<Trial> run(Tuned estimator, long first, long last) {
        List<Trial> trials = new ArrayList<>();
        for (long seed = first; seed <= last; seed++) {
            RandomTruth truth = RandomTruth.of(seed);
            Trial trial = new Trial(Double.NaN, 0);
            String failure = "";
            try {
                trial = trial(estimator::fit, truth);
            } catch (NoFitException e) {
                failure = e.getMessage();
            } catch (RuntimeException e) {
                // A crash is the worst of results, and must not cost the rest of a long run.
                trial = new Trial(Double.POSITIVE_INFINITY, 0);
                failure = e + " at " + Arrays.stream(e.getStackTrace()).limit(3).toList();
            }
            if (!(trial.ratio <= CLOSE)) {
                IO.println(String.format(Locale.ROOT, "%s %.3f %s %s", estimator, trial.ratio, truth, failure));
            }
            trials.add(trial);
        }
        return trials;
    }

    static Trial trial(Estimator<? extends FittedModel> estimator, RandomTruth truth) {
        SurvivalData data = truth.sample();
        Individual[] people = truth.newSubjects(NEW_SUBJECTS);
        List<SurvivalCurve> curves = estimator.fit(data).curves(RandomTruth.table(people));
        SurvivalCurve marginal = KaplanMeier.withDefaults().fit(data).curve();
        double[] times = IntStream.range(1, 10)
                .mapToDouble(decile -> RandomTruth.quantile(
                        IntStream.range(0, data.size()).filter(data::event).mapToDouble(data::time), decile / 10.0))
                .toArray();
        double score = 0;
        double reference = 0;
        double answered = 0;
        for (int i = 0; i < people.length; i++) {
            for (double time : times) {
                if (time <= curves.get(i).horizon()) {
                    double survival = people[i].survivalAt(time);
                    score += expectedBrier(survival, curves.get(i).survivalAt(time));
                    reference += expectedBrier(survival, marginal.survivalAt(time));
                    answered++;
                }
            }
        }
        return new Trial(score / reference, answered / (people.length * times.length));
    }

    private static double expectedBrier(double survival, double estimate) {
        return survival * (1 - survival) + (survival - estimate) * (survival - estimate);
    }

    /** A refusal counts against the share within 2%. */
    private static String line(Tuned estimator, List<Trial> trials) {
        double[] ratios = trials.stream()
                .mapToDouble(Trial::ratio)
                .filter(ratio -> !Double.isNaN(ratio))
                .sorted()
                .toArray();
        return String.format(
                Locale.ROOT,
                "| %s | %d | %.1f%% | %.3f | %.3f | %d | %.1f%% |",
                estimator.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                trials.size(),
                100.0 * Arrays.stream(ratios).filter(ratio -> ratio <= CLOSE).count() / trials.size(),
                ratios.length == 0 ? Double.NaN : ratios[ratios.length - 1],
                ratios.length == 0 ? Double.NaN : ratios[ratios.length / 2],
                trials.size() - ratios.length,
                100 * trials.stream().mapToDouble(Trial::answered).average().orElse(0));
    }
}
