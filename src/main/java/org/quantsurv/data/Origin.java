package org.quantsurv.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** How data came to be numbers: their encoding, which values are imputed, and what else the user should know. */
record Origin(Encoding encoding, Gaps gaps, List<String> notes) {
    static Origin of(Encoding encoding) {
        return new Origin(encoding, Gaps.NONE, List.of());
    }

    /** Returns this origin with a last word on its gaps in place of their marks. */
    Origin settled(Encoding newEncoding, List<String> gapNotes) {
        List<String> all = new ArrayList<>(notes);
        all.addAll(gapNotes);
        return new Origin(newEncoding, Gaps.NONE, List.copyOf(all));
    }

    /** Returns this origin with an encoding that has fewer levels, and a note for each category that lost some. */
    Origin narrowed(Encoding narrower) {
        List<String> lost = new ArrayList<>();
        for (int c = 0; c < encoding.covariates().size(); c++) {
            Covariate kept = narrower.covariates().get(c);
            List<String> levels = new ArrayList<>(encoding.covariates().get(c).levels());
            levels.removeAll(Set.copyOf(kept.levels()));
            if (!levels.isEmpty()) {
                lost.add("Left out " + kept.name() + " " + Cells.list(levels) + ", which no complete row has.");
            }
        }
        return settled(narrower, lost);
    }
}
