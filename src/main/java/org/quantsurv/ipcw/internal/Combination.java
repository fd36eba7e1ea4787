package org.quantsurv.ipcw.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.quantsurv.censoring.internal.DataNotes;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.error.BadInputException;
import org.quantsurv.hazard.internal.boost.Boosting;
import org.quantsurv.hazard.internal.boost.HazardRatios;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.ipcw.CombinedModel.Share;
import org.quantsurv.ipcw.Member;
import org.quantsurv.stacking.internal.Mixture;
import org.quantsurv.stacking.internal.Stack;
import org.quantsurv.work.internal.Attempt;
import org.quantsurv.work.internal.Footprint;
import org.quantsurv.work.internal.Memory;

/** One fit of the combined estimator: weights the members on a sample, then fits them to all rows. */
public final class Combination {

    private static final int FEWEST_SAMPLE_ROWS = 4000;
    private static final int MOST_SAMPLE_ROWS = 100_000;
    private static final double LEAST_SAMPLE_SHARE = 0.1;
    private static final int SAMPLE_EVENTS = 400;

    private static final String WAY_OUT = "use fewer rows or covariates, or raise java -Xmx";

    private final SurvivalData input;
    private final SurvivalData data;
    private final Settings settings;
    private final Map<String, String> chosen = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    private Combination(SurvivalData data, Settings settings) {
        input = data;
        this.data = Replication.discounted(data);
        this.settings = settings;
        chosen.put("seed", Long.toString(settings.seed()));
    }

    public static CombinedModel fit(SurvivalData data, Settings settings) {
        data.response().requireOnly("the combined estimator");
        if (settings.members().isEmpty() && settings.extra().isEmpty()) {
            throw new BadInputException("members", null, "members is empty: there must be at least one to mix");
        }
        return new Combination(Sufficiency.requireEvents(data), settings).fit();
    }

    private CombinedModel fit() {
        RiskTable table = RiskTable.of(data);
        SurvivalData sample = data.sample(sampleRows(), settings.seed());
        Optional<String> notToTune = Sufficiency.reasonNotToTune(sample);
        if (notToTune.isPresent()) {
            return kaplanMeier(table, notToTune.get());
        }
        notes.addAll(DataNotes.of(input, data, sample));
        TimeGrid grid = TimeGrid.ofCurves(table, Horizon.ofCurves(table, settings.horizon()));
        Features features = Features.pooled(data);
        if (!settings.members().contains(Member.BOOSTING)) {
            return stacked(sample, features, grid, start -> HazardRatios.none(grid.count()));
        }
        Memory.require(Boosting.bytes(data, grid), "boosting " + data.size() + " rows", WAY_OUT);
        Function<IntFunction<double[]>, HazardRatios> boosting =
                start -> Boosting.fit(data, grid, start, settings.seed(), settings.execution());
        if (Attempt.or(() -> Screening.favoursTreesAlone(data, features, settings), cause -> false)) {
            notes.add(
                    "On a sample, boosting alone was clearly better than a smooth model, so the other members were not fitted.");
            double[] marginal = grid.marginal();
            return model(List.of(), Mixture.of(features, grid, List.of()), boosting.apply(row -> marginal));
        }
        Memory.require(
                Boosting.bytes(data, grid) + Footprint.ofColumns(data.size(), features.size()),
                "a combined fit to " + data.size() + " rows",
                WAY_OUT);
        return stacked(sample, features, grid, boosting);
    }

    private CombinedModel stacked(
            SurvivalData sample,
            Features features,
            TimeGrid grid,
            Function<IntFunction<double[]>, HazardRatios> boosting) {
        Stack stack =
                new Stack(data, sample, features, grid, settings.censoring(), settings.seed(), settings.execution());
        chosen.put("censoring", stack.censoring().name());
        notes.addAll(features.notes());
        if (sample.size() < data.size()) {
            notes.add("The members' weights come from a sample of " + sample.size() + " rows.");
        }
        Members members = new Members(settings);
        Function<String, SurvivalModel> finalFits = members.prepare(stack.all());
        Stack.Result result =
                stack.mix(members, stack.validate(members, settings.names(), "cross-validation"), finalFits);
        notes.addAll(stack.notes());
        List<Share> shares = result.candidates().stream()
                .map(c -> new Share(c.candidate().name(), c.weight(), c.brier()))
                .toList();
        return model(shares, result.mixture(), boosting.apply(stack.curvesOfRows(result)));
    }

    private CombinedModel kaplanMeier(RiskTable table, String reason) {
        notes.add(reason + ", so this model is Kaplan-Meier.");
        TimeGrid steps = TimeGrid.ofEveryStep(table, Horizon.ofKaplanMeier(table, settings.horizon()));
        return model(
                List.of(),
                Mixture.of(Features.imputing(data.encoding()), steps, List.of()),
                HazardRatios.none(steps.count()));
    }

    private CombinedModel model(List<Share> shares, Mixture mixture, HazardRatios ratios) {
        if (!ratios.isEmpty()) {
            notes.add("Boosting added " + Numbers.count(ratios.terms().size(), "term") + ".");
        }
        chosen.put("horizon", Double.toString(mixture.grid().horizon()));
        return new StoredCombinedModel(Provenance.of("combined", input, chosen, notes), shares, mixture, ratios);
    }

    /** Where events are rare it takes more rows to hold enough of them, and large data deserve finer weights. */
    private int sampleRows() {
        double enough = Math.max(
                SAMPLE_EVENTS * (data.subjectCount() / data.eventCount()),
                Math.min(32_768, LEAST_SAMPLE_SHARE * data.size()));
        return (int) Math.max(FEWEST_SAMPLE_ROWS, Math.min(MOST_SAMPLE_ROWS, enough));
    }
}
