package org.quantsurv.cli.internal.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.quantsurv.ckqr.Region;
import org.quantsurv.ckqr.SolutionSurface;

/** The regions of a solution surface, as a page to look at and as polygons to export. */
public final class SurfaceMap {
    private static final double REGIONS_IN_DETAIL = 400;
    private static final int MOST_REGIONS_WITHOUT_DETAIL = 4000;
    private static final String LEGEND = "Rows in the elbow";
    private static final String CAPTION = "Within a region no row changes sides of the fit, and the dual solution θ is"
            + " affine in λ and τ. Crossing a border moves a row into or out of the elbow, the rows that the fit"
            + " passes through. Borders are straight; the logarithmic axis bends them.";

    private SurfaceMap() {}

    /** Returns a self-contained HTML page with the whole window and, if its regions are too small to see, a detail. */
    public static String html(String title, SolutionSurface surface) throws IOException {
        String subtitle = "The exact solution surface of censored kernel quantile regression: "
                + Numerals.count(surface.regions().size()) + " regions.";
        return Html.page(title, subtitle, Html.section("Regions", figures(surface)));
    }

    /** Writes CSV with a line for each corner of each region, counter-clockwise, and the size of its elbow. */
    public static void writePolygons(SolutionSurface surface, Writer out) throws IOException {
        out.write("region,lambda,tau,elbow\n");
        int number = 0;
        for (Region region : surface.regions()) {
            number++;
            int elbow = region.elbow().length;
            for (Region.Vertex vertex : region.vertices()) {
                out.write(number + "," + vertex.lambda() + "," + vertex.tau() + "," + elbow + "\n");
            }
        }
    }

    private static Markup figures(SolutionSurface surface) throws IOException {
        Axis lambda =
                Axis.log("Penalty λ", surface.range().from(), surface.range().to());
        Axis tau = Axis.probability("Quantile level τ");
        Plot whole = plot(surface, lambda, tau);
        Markup detail = Markup.NONE;
        if (surface.regions().size() > MOST_REGIONS_WITHOUT_DETAIL) {
            double share = Math.sqrt(REGIONS_IN_DETAIL / surface.regions().size());
            Axis nearLambda = middle(lambda, share);
            Axis nearTau = middle(tau, share);
            whole.frame(nearLambda, nearTau);
            detail = Html.figure(
                    "Detail",
                    plot(surface, nearLambda, nearTau).draw(),
                    "The framed part of the map above, with colours of its own.");
        }
        return Markup.join(Html.figure("The whole window", whole.draw(), CAPTION), detail);
    }

    private static Plot plot(SolutionSurface surface, Axis lambda, Axis tau) throws IOException {
        RegionPicture picture = new RegionPicture(lambda, tau);
        for (Region region : surface.regions()) {
            List<Region.Vertex> vertices = region.vertices();
            picture.add(
                    Plot.values(vertices, Region.Vertex::lambda),
                    Plot.values(vertices, Region.Vertex::tau),
                    () -> region.elbow().length);
        }
        return picture.plot(LEGEND);
    }

    private static Axis middle(Axis axis, double share) {
        return new Axis(axis.label(), axis.valueAt(0.5 - share / 2), axis.valueAt(0.5 + share / 2), axis.logarithmic());
    }
}
