package org.quantsurv.linear.internal;

import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

/** The settings that all linear estimators share, already checked. */
public record LinearSettings(
        Formulation formulation,
        Grid grid,
        TimeScale timeScale,
        double informationFloor,
        int replicates,
        double confidence,
        long seed,
        Execution execution) {
    public static LinearSettings defaults(CensoringScheme scheme) {
        return new LinearSettings(
                Formulation.of(scheme), Grid.automatic(), TimeScale.LOG, 0.05, 200, 0.95, 1, Execution.withDefaults());
    }

    public LinearSettings withFormulation(Formulation formulation) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withGrid(Grid grid) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withTimeScale(TimeScale timeScale) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withInformationFloor(double informationFloor) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withReplicates(int replicates) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withConfidenceLevel(double confidence) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withSeed(long seed) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }

    public LinearSettings withExecution(Execution execution) {
        return new LinearSettings(
                formulation, grid, timeScale, informationFloor, replicates, confidence, seed, execution);
    }
}
