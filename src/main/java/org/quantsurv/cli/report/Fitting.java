package org.quantsurv.cli.report;

import org.quantsurv.curve.FittedModel;

/** What a fit chose, and the settings that would repeat it. */
final class Fitting {
    private Fitting() {}

    static Markup of(FittedModel model) {
        return settings(model);
    }

    private static Markup settings(FittedModel model) {
        return Html.definitions(model.provenance().settings());
    }
}
