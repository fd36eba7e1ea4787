package org.quantsurv.censoring.internal;

import java.util.ArrayList;
import java.util.List;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.EventlessGroups;
import org.quantsurv.data.internal.Numbers;

/** What every estimator that tunes itself tells its user about the data. */
public final class DataNotes {
    private DataNotes() {}

    /**
     * Returns a sentence for each way in which the data say less than they seem to.
     *
     * @param discounted the input, with copies counted once
     * @param sample some or all of those rows
     */
    public static List<String> of(SurvivalData input, SurvivalData discounted, SurvivalData sample) {
        List<String> notes = new ArrayList<>(EventlessGroups.notes(discounted));
        long independent = Math.round(discounted.subjectCount());
        if (independent < Math.round(input.subjectCount())) {
            notes.add("Some rows repeat too often for chance, so the data count as " + independent + " subjects.");
        }
        ShortFollowUp.in(sample)
                .ifPresent(group -> notes.add("Follow-up ends near time " + Numbers.significant(group.end(), 3)
                        + " where " + group.covariate() + " is " + group.group()
                        + ". After that, the curves of those subjects are inferred from the others."));
        return notes;
    }
}
