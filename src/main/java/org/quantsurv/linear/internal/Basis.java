package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.lu.LUDecompositionAlt_DDRM;
import org.ejml.dense.row.linsol.lu.LinearSolverLu_DDRM;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The p rows that the plane passes through, one in each slot, and the inverse of their matrix.
 *
 * <p>Column j of the inverse is an <em>edge</em>: moving b along it raises the plane by 1 at slot j's row and keeps it
 * on the others. At first every slot is {@link #EMPTY} and holds one coordinate of b fixed instead.
 */
final class Basis {
    static final int EMPTY = -1;
    // An exchange on a smaller share of the edge's length loses digits that only a fresh inverse brings back.
    private static final double SMALL_PIVOT = 1e-4;
    private static final int LEAST_EXCHANGES_PER_INVERSE = 200;

    private final int[] ids;
    private final double[][] covariates;
    private final double[] responses;
    private final double[][] edges;
    private final double[] plane;
    private int exchanges;

    Basis(double[] start) {
        int p = start.length;
        ids = new int[p];
        covariates = new double[p][p];
        edges = new double[p][p];
        responses = new double[p];
        plane = new double[p];
        empty(start);
    }

    /** Empties every slot, and holds the plane at these coefficients. */
    void empty(double[] start) {
        Arrays.fill(ids, EMPTY);
        System.arraycopy(start, 0, responses, 0, size());
        System.arraycopy(start, 0, plane, 0, size());
        for (int slot = 0; slot < size(); slot++) {
            Arrays.fill(covariates[slot], 0);
            Arrays.fill(edges[slot], 0);
            covariates[slot][slot] = 1;
            edges[slot][slot] = 1;
        }
        exchanges = 0;
    }

    int size() {
        return ids.length;
    }

    int id(int slot) {
        return ids[slot];
    }

    /** Returns the first slot that holds this id, or -1 if none does. */
    int slotOf(int id) {
        for (int slot = 0; slot < size(); slot++) {
            if (ids[slot] == id) {
                return slot;
            }
        }
        return -1;
    }

    double[] covariates(int slot) {
        return covariates[slot];
    }

    double response(int slot) {
        return responses[slot];
    }

    double[] edge(int slot) {
        return edges[slot];
    }

    /** Puts a row in a slot, in O(p^2). */
    void exchange(int slot, int id, double[] z, double response) {
        ids[slot] = id;
        responses[slot] = response;
        System.arraycopy(z, 0, covariates[slot], 0, z.length);
        double[] edge = edges[slot];
        double pivot = Vectors.dot(z, edge);
        if (++exchanges > LEAST_EXCHANGES_PER_INVERSE + 10 * size()
                || Math.abs(pivot) < SMALL_PIVOT * Vectors.norm(edge)) {
            invert();
            return;
        }
        Vectors.scale(edge, 1 / pivot);
        for (int other = 0; other < edges.length; other++) {
            if (other != slot) {
                Vectors.addScaled(edges[other], -Vectors.dot(z, edges[other]), edge);
            }
        }
    }

    /** Returns the plane through the rows. The second sweep removes the error that the updated inverse leaves. */
    double[] plane() {
        for (int sweep = 0; sweep < 2; sweep++) {
            for (int slot = 0; slot < size(); slot++) {
                Vectors.addScaled(plane, responses[slot] - Vectors.dot(covariates[slot], plane), edges[slot]);
            }
        }
        return plane.clone();
    }

    private void invert() {
        LinearSolverLu_DDRM solver = new LinearSolverLu_DDRM(new LUDecompositionAlt_DDRM());
        solver.setA(new DMatrixRMaj(covariates));
        for (int slot = 0; slot < size(); slot++) {
            Parallel.checkInterrupted();
            DMatrixRMaj unit = new DMatrixRMaj(size(), 1);
            unit.set(slot, 1);
            solver.solve(unit, DMatrixRMaj.wrap(size(), 1, edges[slot]));
        }
        exchanges = 0;
    }
}
