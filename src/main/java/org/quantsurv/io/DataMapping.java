package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;
import static org.quantsurv.io.ModelMapping.ifPresent;

import java.util.List;
import java.util.Objects;
import org.quantsurv.curve.Provenance;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Outcome;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.io.Version1.ColumnScalingV1;
import org.quantsurv.io.Version1.CovariateV1;
import org.quantsurv.io.Version1.ProvenanceV1;
import org.quantsurv.io.Version2.EncodingV2;
import org.quantsurv.io.Version2.OutcomeV2;

/** Maps what a model knows of its training data to the file's records, and back. */
final class DataMapping {
    private DataMapping() {}

    static EncodingV2 store(Encoding e) {
        return new EncodingV2(
                each(e.covariates(), c -> new CovariateV1(c.name(), c.kind().name(), c.levels(), c.imputed())),
                e.terms(),
                e.outcome()
                        .map(o -> new OutcomeV2(
                                o.time(), o.event(), o.eventValues(), o.weights(), o.sampling() ? true : null))
                        .orElse(null),
                e.missing().isEmpty() ? null : e.missing());
    }

    static Encoding restore(EncodingV2 e) {
        return Encoding.of(
                each(
                        e.covariates(),
                        c -> new Covariate(c.name(), Covariate.Kind.valueOf(c.kind()), c.levels(), c.imputed())),
                e.terms(),
                ifPresent(
                        e.outcome(),
                        o -> new Outcome(
                                o.time(),
                                o.event(),
                                o.eventValues(),
                                o.weights(),
                                Objects.requireNonNullElse(o.sampling(), false))),
                Objects.requireNonNullElse(e.missing(), List.of()));
    }

    static ProvenanceV1 store(Provenance p) {
        return new ProvenanceV1(p.method(), p.libraryVersion(), p.subjects(), p.events(), p.settings(), p.notes());
    }

    static Provenance restore(ProvenanceV1 p) {
        return new Provenance(p.method(), p.libraryVersion(), p.subjects(), p.events(), p.settings(), p.notes());
    }

    static ColumnScalingV1 store(ColumnScaling s) {
        return new ColumnScalingV1(s.knots(), s.ranks(), s.centre(), s.spread());
    }

    static ColumnScaling restore(ColumnScalingV1 s) {
        return new ColumnScaling(s.knots(), s.ranks(), s.centre(), s.spread());
    }
}
