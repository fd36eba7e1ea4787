package org.quantsurv.cli.internal.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.ipcw.CombinedModel;

/** What a fit chose, and the settings that would repeat it. */
final class Fitting {
    private Fitting() {}

    static Markup of(FittedModel model) {
        Map<String, String> settings =
                new LinkedHashMap<>(Map.of("method", model.provenance().method()));
        settings.putAll(model.provenance().settings());
        return Markup.join(
                model instanceof CombinedModel combined ? members(combined.members()) : Markup.NONE,
                model instanceof KernelModel kernel ? Tuning.of(kernel.tuning()) : Markup.NONE,
                Html.panel("Settings", Html.definitions(settings)));
    }

    private static Markup members(List<CombinedModel.Share> members) {
        if (members.isEmpty()) {
            return Markup.NONE;
        }
        return Html.sideBySide(
                Html.figure(
                        "Weights in the mixture",
                        Html.bars(members, m -> new Html.Bar(m.name(), m.weight(), Numerals.percent(m.weight())), 1),
                        "Each subject's curve is this weighted mean of the members' curves."),
                Html.figure(
                        "Each member alone",
                        Html.table(
                                List.of("Member", "Out-of-fold Brier score"),
                                members,
                                member -> List.of(member.name(), Numerals.fixed(member.brier(), 4))),
                        "Tuning saw the same folds, so use these only to compare the members."));
    }
}
