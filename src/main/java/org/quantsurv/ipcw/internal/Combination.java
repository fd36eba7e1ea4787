package org.quantsurv.ipcw.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.quantsurv.censoring.internal.Horizon;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.EventlessGroups;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.error.BadInputException;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.ipcw.CombinedModel.Share;
import org.quantsurv.work.internal.Attempt;

/** One fit of the combined estimator: weights the members on a sample, then fits them to all rows. */
public final class Combination {
    private static final int KNOTS = 48;
    private static final int FEWEST_SAMPLE_ROWS = 4000;
    private static final int MOST_SAMPLE_ROWS = 100_000;
    private static final double LEAST_SAMPLE_SHARE = 0.1;
    private static final int SAMPLE_EVENTS = 400;
    private static final int CALIBRATION_ROWS = 100_000;

    private final SurvivalData data;
    private final Settings settings;
    private final Map<String, String> chosen = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    private Combination(SurvivalData data, Settings settings) {
        this.data = data;
        this.settings = settings;
        chosen.put("seed", Long.toString(settings.seed()));
    }

    public static CombinedModel fit(SurvivalData data, Settings settings) {
        data.response().requireOnly("the combined estimator");
        if (settings.members().isEmpty() && settings.extra().isEmpty()) {
            throw new BadInputException("members", null, "members is empty: there must be at least one to mix");
        }
        return new Combination(
                        FitMemory.require(Sufficiency.requireEvents(data))
                                .imputed()
                                .canonical(),
                        settings)
                .fit();
    }

    private CombinedModel fit() {
        RiskTable table = RiskTable.of(data);
        SurvivalData sample = data.sample(sampleRows(), settings.seed());
        Optional<String> notToTune = Sufficiency.reasonNotToTune(sample);
        if (notToTune.isPresent()) {
            return kaplanMeier(table, notToTune.get());
        }
        notes.addAll(EventlessGroups.notes(data));
        TimeGrid knots = TimeGrid.bySurvival(table, Horizon.ofCurves(table, settings.horizon()), KNOTS);
        CrossValidation validation = CrossValidation.of(sample, knots, settings);
        chosen.put("censoring", validation.censoring().model().name());
        chosen.put("route", "low-rank");
        if (sample.size() < data.size()) {
            notes.add("The members' weights come from a sample of " + sample.size() + " rows.");
        }
        List<Candidate> candidates = validation.candidates(notes::add);
        Members members = validation.membersOf(data);
        Map<String, SurvivalModel> fitted = new HashMap<>();
        while (!candidates.isEmpty()) {
            double[] weights = Stacking.weights(
                    validation.scorer(), candidates, validation.censoring().varies());
            if (fitAll(members, candidates, weights, fitted)) {
                return mix(validation, candidates, weights, fitted);
            }
        }
        return kaplanMeier(table, "No member could be fitted");
    }

    /** Fits the members that have weight to all rows. If one fails, it is removed and the answer is false. */
    private boolean fitAll(
            Members members, List<Candidate> candidates, double[] weights, Map<String, SurvivalModel> fitted) {
        for (int m = 0; m < weights.length; m++) {
            String name = candidates.get(m).name();
            if (weights[m] > 0 && !fitted.containsKey(name)) {
                Optional<String> refusal = Attempt.or(
                        () -> {
                            fitted.put(name, members.fit(name));
                            return Optional.empty();
                        },
                        Optional::of);
                if (refusal.isPresent()) {
                    notes.add(CrossValidation.leftOut(name, refusal.get()));
                    candidates.remove(m);
                    return false;
                }
            }
        }
        return true;
    }

    private CombinedModel mix(
            CrossValidation validation,
            List<Candidate> candidates,
            double[] weights,
            Map<String, SurvivalModel> fitted) {
        List<Share> shares = new ArrayList<>();
        List<Mixture.Part> parts = new ArrayList<>();
        for (int m = 0; m < weights.length; m++) {
            String name = candidates.get(m).name();
            shares.add(new Share(
                    name,
                    weights[m],
                    validation.scorer().score(candidates.get(m).outOfFold())));
            if (weights[m] > 0) {
                parts.add(new Mixture.Part(name, weights[m], Objects.requireNonNull(fitted.get(name))));
            }
        }

        SurvivalData sample = data.sample(CALIBRATION_ROWS, settings.seed());
        return model(shares, Mixture.of(validation.knots(), parts).calibratedOn(sample, settings.execution()));
    }

    private CombinedModel kaplanMeier(RiskTable table, String reason) {
        notes.add(reason + ", so this model is Kaplan-Meier.");
        return model(
                List.of(),
                Mixture.of(TimeGrid.ofEveryStep(table, Horizon.ofKaplanMeier(table, settings.horizon())), List.of()));
    }

    private CombinedModel model(List<Share> shares, Mixture mixture) {
        chosen.put("horizon", Double.toString(mixture.knots().horizon()));
        return new StoredCombinedModel(
                data.encoding(), Provenance.of("combined", data, chosen, notes), shares, mixture);
    }

    /** Where events are rare it takes more rows to hold enough of them, and large data deserve finer weights. */
    private int sampleRows() {
        double enough = Math.max(
                SAMPLE_EVENTS * (data.subjectCount() / data.eventCount()),
                Math.min(32_768, LEAST_SAMPLE_SHARE * data.size()));
        return (int) Math.max(FEWEST_SAMPLE_ROWS, Math.min(MOST_SAMPLE_ROWS, enough));
    }
}
