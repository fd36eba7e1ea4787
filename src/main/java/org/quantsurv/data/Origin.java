package org.quantsurv.data;

import java.util.ArrayList;
import java.util.List;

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
}
