package org.quantsurv.stacking.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.CensoringChoice;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.error.NoFitException;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Attempt;
import org.quantsurv.work.internal.Footprint;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Stacked survival models (Wey, Connett and Rudser 2015, Biostatistics 16, 537-549). Candidates are cross-validated on a
 * sample, with one set of folds, censoring weights and times. Those that earn a weight are fitted to all rows, and their
 * mean is calibrated. Kaplan-Meier is always a candidate, so a model that predicts nothing is shrunk away.
 */
public final class Stack {
    public static final String KAPLAN_MEIER = "kaplan-meier";

    private static final int FOLDS = 5;
    private static final int CALIBRATION_ROWS = 100_000;

    /** A candidate's weight, and its own out-of-fold Brier score. */
    public record Weighted(Candidate candidate, double weight, double brier) {}

    /** The mixture, and every candidate that could be fitted. */
    public record Result(Mixture mixture, List<Weighted> candidates) {}

    private final SurvivalData data;
    private final Features features;
    private final TimeGrid grid;
    private final long seed;
    private final Execution execution;
    private final HeldOut heldOut;
    private final CensoringChoice censoring;
    private final BrierScorer scorer;
    private @Nullable Targets targets;
    private final List<String> notes = new ArrayList<>();

    /**
     * Prepares to validate on a sample of the data. Both are in canonical form.
     *
     * @param given the censoring model, or null to choose one
     */
    public Stack(
            SurvivalData data,
            SurvivalData sample,
            Features features,
            TimeGrid grid,
            @Nullable CensoringModel given,
            long seed,
            Execution execution) {
        this.data = data;
        this.features = features;
        this.grid = grid;
        this.seed = seed;
        this.execution = execution;
        heldOut = HeldOut.of(FoldWeights.stratified(sample, FOLDS, seed));
        censoring = CensoringChoice.of(given, sample, seed, execution);
        scorer = BrierScorer.stabilised(
                heldOut.data(), curvesOf(heldOut.rows()), BrierScorer.grid(sample, grid.horizon()));
    }

    public CensoringModel censoring() {
        return censoring.model();
    }

    /** Returns the held-out entries, which candidates' curves are numbered by. */
    public HeldOut heldOut() {
        return heldOut;
    }

    /** Returns a sentence for each model that had to be left out. */
    public List<String> notes() {
        return notes;
    }

    /** Returns each held-out entry's squared error from the {@link Targets}. */
    public double[] losses(Candidate candidate) {
        double[][] scored = candidate.scored();
        return IntStream.range(0, scored.length)
                .mapToDouble(entry -> targets().loss(entry, scored[entry]))
                .toArray();
    }

    /** Cross-validates some models, and leaves out those that cannot be fitted in every fold. */
    public List<Candidate> validate(Learners learners, List<String> names, String stage) {
        if (targets != null || !censoring.varies()) {
            return crossValidate(learners, names, stage);
        }
        List<Candidate> candidates = crossValidate(
                learners,
                Stream.concat(names.stream(), Stream.of(Learners.GUIDE)).toList(),
                stage);
        int last = candidates.size() - 1;
        boolean guided = last >= 0 && candidates.get(last).name().equals(Learners.GUIDE);
        targets = Targets.augmented(scorer, (guided ? candidates.remove(last) : kaplanMeier()).scored());
        return candidates;
    }

    private Targets targets() {
        if (targets == null) {
            targets = Targets.observed(scorer);
        }
        return targets;
    }

    private List<Candidate> crossValidate(Learners learners, List<String> names, String stage) {
        SurvivalData sample = heldOut.folds().data();
        Execution fitting = Memory.threadsThatFit(
                execution,
                FOLDS,
                Pilot.learningBytes(features.apply(sample))
                        + Footprint.ofColumns(sample.size(), 2 * names.size() * grid.count()),
                "cross-validating on " + sample.size() + " rows",
                "use fewer covariates, or raise java -Xmx");
        List<List<Prediction>> byFold = heldOut.forEachFold(fitting, stage, fold -> predict(learners, names, fold));
        List<Candidate> candidates = new ArrayList<>();
        for (int m = 0; m < names.size(); m++) {
            int model = m;
            List<Prediction> own = byFold.stream().map(all -> all.get(model)).toList();
            own.stream()
                    .flatMap(p -> Stream.ofNullable(p.refusal()))
                    .findFirst()
                    .ifPresentOrElse(
                            cause -> leaveOut(
                                    names.get(model), "in the training rows of a cross-validation fold, " + cause),
                            () -> candidates.add(candidate(
                                    names.get(model),
                                    own.stream()
                                            .flatMap(p -> Arrays.stream(p.atKnots()))
                                            .toArray(double[][]::new))));
        }
        return candidates;
    }

    /** Returns all the rows, as the final fit sees them. */
    public Learners.Training all() {
        boolean whole = data.size() == heldOut.folds().data().size();
        return new Learners.Training(
                -1, data, features.apply(data), () -> whole ? censoring.curves() : censoring.forRows(data), grid);
    }

    /** Weights the candidates and Kaplan-Meier, and fits those that have weight to all rows. */
    public Result mix(Learners learners, List<Candidate> validated, Function<String, SurvivalModel> finalFits) {
        List<Candidate> candidates = new ArrayList<>(validated);
        candidates.add(kaplanMeier());
        Map<String, SurvivalModel> fitted = new HashMap<>();
        List<Weighted> weighted;
        do {
            weighted = weigh(candidates);
        } while (candidates.removeAll(fit(weighted, finalFits, fitted)));
        List<Mixture.Part> parts = new ArrayList<>();
        for (Weighted each : weighted) {
            String name = each.candidate().name();
            if (each.weight() > 0 && fitted.containsKey(name)) {
                parts.add(new Mixture.Part(
                        name, each.weight(), Objects.requireNonNull(fitted.get(name)), learners.readsFeatures(name)));
            }
        }
        Mixture mixture =
                Mixture.of(features, grid, parts).calibratedOn(data.sample(CALIBRATION_ROWS, seed), execution);
        return new Result(mixture, weighted);
    }

    /** Returns a mixture's curve at the knots for each row of the data: out of fold if they were all validated. */
    public IntFunction<double[]> curvesOfRows(Result result) {
        if (data.size() > heldOut.folds().data().size()) {
            return row -> result.mixture().atKnots(data.row(row));
        }
        double[][] mean = new double[data.size()][grid.count()];
        for (Weighted each : result.candidates()) {
            for (int entry = 0; each.weight() > 0 && entry < heldOut.rows().length; entry++) {
                Vectors.addScaled(
                        mean[heldOut.rows()[entry]],
                        each.weight() * heldOut.share(entry),
                        each.candidate().atKnots()[entry]);
            }
        }
        return row -> result.mixture().calibrated(mean[row].clone());
    }

    private List<Weighted> weigh(List<Candidate> candidates) {
        double[] weights = Weights.of(heldOut.data(), targets(), candidates);
        return IntStream.range(0, weights.length)
                .mapToObj(m -> new Weighted(
                        candidates.get(m),
                        weights[m],
                        scorer.score(candidates.get(m).scored())))
                .toList();
    }

    /** Fits the candidates that have weight and no fit yet, and returns those that the data do not allow. */
    private List<Candidate> fit(
            List<Weighted> weighted, Function<String, SurvivalModel> fits, Map<String, SurvivalModel> fitted) {
        List<Candidate> refused = new ArrayList<>();
        for (Weighted each : weighted) {
            String name = each.candidate().name();
            try {
                if (each.weight() > 0 && !name.equals(KAPLAN_MEIER)) {
                    Parallel.checkInterrupted();
                    fitted.computeIfAbsent(name, fits);
                }
            } catch (NoFitException e) {
                leaveOut(name, String.valueOf(e.getMessage()));
                refused.add(each.candidate());
            }
        }
        return refused;
    }

    private Candidate kaplanMeier() {
        FoldWeights folds = heldOut.folds();
        SurvivalData outcomes = folds.data().withoutCovariates();
        List<double[]> byFold = IntStream.range(0, FOLDS)
                .mapToObj(fold -> grid.read(KaplanMeier.withDefaults()
                        .fit(outcomes.withCounts(folds.trainingCounts(fold)))
                        .curve()))
                .toList();
        return candidate(
                KAPLAN_MEIER,
                Arrays.stream(heldOut.fold()).mapToObj(byFold::get).toArray(double[][]::new));
    }

    private Candidate candidate(String name, double[][] atKnots) {
        UnaryOperator<double[]> reader = grid.readerAt(scorer.times());
        return new Candidate(name, atKnots, Arrays.stream(atKnots).map(reader).toArray(double[][]::new));
    }

    /** A model's survival at the knots for each row of a fold, or why there is none. */
    private record Prediction(double[][] atKnots, @Nullable String refusal) {}

    private List<Prediction> predict(Learners learners, List<String> names, int fold) {
        FoldWeights folds = heldOut.folds();
        SurvivalData training = folds.training(fold);
        Features own = features.refitted(training);
        int[] trainingRows = Vectors.wherePositive(folds.trainingCounts(fold));
        Function<String, SurvivalModel> fits = learners.prepare(
                new Learners.Training(fold, training, own.apply(training), () -> curvesOf(trainingRows), grid));
        int[] rows = folds.heldOutRows(fold);
        List<double[]> featureRows = Arrays.stream(rows)
                .mapToObj(i -> own.apply(folds.data().row(i)))
                .toList();
        return names.stream()
                .map(name -> Attempt.or(
                        () -> {
                            SurvivalModel model = fits.apply(name);
                            Stream<double[]> inputs = learners.readsFeatures(name)
                                    ? featureRows.stream()
                                    : Arrays.stream(rows)
                                            .mapToObj(i -> own.encoding()
                                                    .imputed(folds.data().row(i)));
                            return new Prediction(
                                    inputs.map(row -> read(model, row)).toArray(double[][]::new), null);
                        },
                        cause -> new Prediction(new double[0][], cause)))
                .toList();
    }

    private double[] read(SurvivalModel model, double[] row) {
        Parallel.checkInterrupted();
        return grid.read(model.curve(row));
    }

    private CensoringCurves curvesOf(int[] rows) {
        return (row, time) -> censoring.curves().survivalAt(rows[row], time);
    }

    private void leaveOut(String name, String cause) {
        notes.add("The member " + name + " was left out: " + cause + (cause.endsWith(".") ? "" : "."));
    }
}
