package org.quantsurv.linear.internal;

import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

/** The settings that all linear estimators share, already checked. */
public record LinearSettings(
        Grid grid,
        TimeScale timeScale,
        double informationFloor,
        int replicates,
        double confidenceLevel,
        long seed,
        Execution execution) {
    public static LinearSettings defaults() {
        return new LinearSettings(Grid.automatic(), TimeScale.LOG, 0.05, 200, 0.95, 1, Execution.withDefaults());
    }

    public LinearSettings withGrid(Grid grid) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }

    public LinearSettings withTimeScale(TimeScale timeScale) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }

    public LinearSettings withInformationFloor(double informationFloor) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }

    public LinearSettings withReplicates(int replicates) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }

    public LinearSettings withConfidenceLevel(double confidenceLevel) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }

    public LinearSettings withSeed(long seed) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }

    public LinearSettings withExecution(Execution execution) {
        return new LinearSettings(grid, timeScale, informationFloor, replicates, confidenceLevel, seed, execution);
    }
}
