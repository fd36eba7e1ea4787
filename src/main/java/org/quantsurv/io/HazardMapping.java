package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;

import java.util.List;
import org.quantsurv.ckqr.internal.fit.StoredResidualModel;
import org.quantsurv.hazard.internal.forest.CalibrationSlope;
import org.quantsurv.hazard.internal.forest.Directions;
import org.quantsurv.hazard.internal.forest.Forest;
import org.quantsurv.hazard.internal.forest.Squashing;
import org.quantsurv.hazard.internal.forest.Tree;
import org.quantsurv.hazard.internal.transformation.CovariateBasis;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.hazard.internal.transformation.Location;
import org.quantsurv.hazard.internal.transformation.Product;
import org.quantsurv.hazard.internal.transformation.TransformationModel;
import org.quantsurv.io.Version1.LocationV1;
import org.quantsurv.io.Version1.ProductV1;
import org.quantsurv.io.Version2.CovariateBasisV2;
import org.quantsurv.io.Version2.DirectionsV2;
import org.quantsurv.io.Version2.ForestV2;
import org.quantsurv.io.Version2.GuidedKernelV2;
import org.quantsurv.io.Version2.SquashingV2;
import org.quantsurv.io.Version2.StretchV2;
import org.quantsurv.io.Version2.TransformationV2;
import org.quantsurv.io.Version2.TreeV2;

/** Maps transformation models and forests to the file's records, and back. */
final class HazardMapping {
    private HazardMapping() {}

    static GuidedKernelV2 store(StoredResidualModel m) {
        return new GuidedKernelV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                each(m.location().bases(), HazardMapping::store),
                store(m.location()),
                each(m.departures(), HazardMapping::store),
                m.largestLocation(),
                KernelMapping.store(m.process()),
                CurveMapping.store(m.steps()));
    }

    static StoredResidualModel restore(GuidedKernelV2 m) {
        return new StoredResidualModel(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                restore(m.bases(), m.location()),
                each(m.departures(), HazardMapping::restore),
                m.largestLocation(),
                KernelMapping.restore(m.process()),
                CurveMapping.restore(m.steps()));
    }

    static TransformationV2 store(TransformationModel m) {
        return new TransformationV2(
                m.link().name(),
                each(m.location().bases(), HazardMapping::store),
                store(m.location()),
                m.times(),
                m.transformed(),
                m.horizon());
    }

    static TransformationModel restore(TransformationV2 m) {
        return new TransformationModel(
                Link.valueOf(m.link()), restore(m.bases(), m.location()), m.times(), m.transformed(), m.horizon());
    }

    static ForestV2 store(Forest m) {
        return new ForestV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                CurveMapping.store(m.knots()),
                each(m.squashings(), s -> new SquashingV2(s.centre(), s.spread())),
                each(m.trees(), HazardMapping::store),
                m.priorAtRisk(),
                new StretchV2(m.stretch().slope(), m.stretch().centre()));
    }

    static Forest restore(ForestV2 m) {
        return new Forest(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                CurveMapping.restore(m.knots()),
                each(m.squashings(), s -> new Squashing(s.centre(), s.spread())),
                each(m.trees(), HazardMapping::restore),
                m.priorAtRisk(),
                new CalibrationSlope(m.stretch().slope(), m.stretch().centre()));
    }

    private static TreeV2 store(Tree t) {
        Directions d = t.directions();
        DirectionsV2 directions = new DirectionsV2(d.terms(), d.columns(), d.weights());
        return new TreeV2(t.columns(), t.thresholds(), t.links(), t.leaves(), directions);
    }

    private static Tree restore(TreeV2 t) {
        DirectionsV2 d = t.directions();
        Directions directions = new Directions(d.terms(), d.columns(), d.weights());
        return new Tree(t.columns(), t.thresholds(), t.links(), t.leaves(), directions);
    }

    private static CovariateBasisV2 store(CovariateBasis b) {
        return new CovariateBasisV2(
                DataMapping.store(b.standard()),
                b.lowest(),
                b.highest(),
                b.skewed(),
                b.means(),
                b.trends(),
                b.outlier(),
                b.reach());
    }

    private static CovariateBasis restore(CovariateBasisV2 b) {
        return new CovariateBasis(
                DataMapping.restore(b.standard()),
                b.lowest(),
                b.highest(),
                b.skewed(),
                b.means(),
                b.trends(),
                b.outlier(),
                b.reach());
    }

    private static LocationV1 store(Location l) {
        return new LocationV1(
                each(l.products(), HazardMapping::store), KernelMapping.store(l.landmarks()), l.coefficients());
    }

    private static Location restore(List<CovariateBasisV2> bases, LocationV1 l) {
        return new Location(
                each(bases, HazardMapping::restore),
                each(l.products(), HazardMapping::restore),
                KernelMapping.restore(l.landmarks()),
                l.coefficients());
    }

    private static ProductV1 store(Product p) {
        return new ProductV1(p.covariate(), p.function(), p.otherCovariate(), p.otherFunction());
    }

    private static Product restore(ProductV1 p) {
        return new Product(p.covariate(), p.function(), p.otherCovariate(), p.otherFunction());
    }
}
