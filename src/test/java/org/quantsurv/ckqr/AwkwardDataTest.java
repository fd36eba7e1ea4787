package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.fit.KernelFit;
import org.quantsurv.ckqr.internal.fit.KernelMembers;
import org.quantsurv.ckqr.internal.fit.Trainings;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

/**
 * Small, awkward data through every kernel estimator. Default settings always give a valid curve. Extreme ones may
 * rarely give an error that names its cause instead.
 */
class AwkwardDataTest {
    private static final Execution ONE_THREAD = Execution.withDefaults().withThreads(1);
    private static final List<String> CAUSES = List.of("is too small for", "too uneven", "too near to singular");
    private static final double MOST_SHARE_REFUSED = 0.03;

    @Test
    void exactSolutionsAreCertified() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(1_000_003L * seed);
            SurvivalData data = data(random);
            Kernel kernel = Kernel.gaussian(
                    KernelSettings.defaults().withScaling(Scaling.NONE).untunedGamma(data.canonical()));
            Certificate certificate = new Certificate("seed " + seed, data, kernel, TimeScale.LOG);
            TauPath path = certificate.estimator().path(data, data.subjectCount() / data.size());
            random.doubles(3).forEach(tau -> certificate.check(path.at(tau)));
        }
    }

    @Test
    void aHundredSets() {
        assertThat(faults(0, 100)).isEmpty();
    }

    @Test
    @Tag("stress")
    void aHundredThousandSets() {
        assertThat(faults(0, 100_000)).isEmpty();
    }

    static List<String> faults(int fromSeed, int toSeed) {
        List<String> faults = new ArrayList<>();
        int refused = 0;
        for (int seed = fromSeed; seed < toSeed; seed++) {
            Random random = new Random(1_000_003L * seed);
            SurvivalData data = data(random);
            boolean tuned = seed % 10 == 0;
            List<Supplier<FittedModel>> fits = fits(data, random, tuned);
            for (int k = 0; k < fits.size(); k++) {
                try {
                    FittedModel model = fits.get(k).get();
                    // A curve's constructor refuses values that rise, leave [0, 1] or are NaN.
                    SurvivalCurve curve = model.curve(data.row(0));
                    assertThat(curve.horizon()).isEqualTo(model.horizon());
                } catch (RuntimeException e) {
                    boolean extreme = !tuned && k < KernelScheme.values().length;
                    if (extreme
                            && e instanceof IllegalArgumentException
                            && CAUSES.stream().anyMatch(e.getMessage()::contains)) {
                        refused++;
                    } else {
                        faults.add("seed " + seed + ", fit " + k + ": " + e + " at "
                                + Arrays.asList(e.getStackTrace()).subList(0, 4));
                    }
                }
            }
        }
        assertThat((double) refused / KernelScheme.values().length / (toSeed - fromSeed))
                .isLessThan(MOST_SHARE_REFUSED);
        return faults;
    }

    static List<Supplier<FittedModel>> fits(SurvivalData data, Random random, boolean tuned) {
        List<Supplier<FittedModel>> fits = new ArrayList<>();
        for (KernelScheme scheme : KernelScheme.values()) {
            KernelSettings settings = (tuned ? KernelSettings.defaults() : fixedSettings(random))
                    .withTimeScale(random.nextInt(4) == 0 ? TimeScale.IDENTITY : TimeScale.LOG)
                    .withExactLimit(random.nextBoolean() ? 0 : 100)
                    .withExecution(ONE_THREAD);
            fits.add(() -> KernelFit.of(scheme, settings, data));
        }
        double[] times = Arrays.stream(data.times()).sorted().distinct().toArray();
        KernelMembers members = Trainings.members(data, times, ONE_THREAD);
        Arrays.stream(KernelScheme.values()).forEach(scheme -> fits.add(() -> members.residual(scheme)));
        return fits;
    }

    private static KernelSettings fixedSettings(Random random) {
        double gamma = powerOfTen(random, 6);
        List<Kernel> kernels =
                List.of(Kernel.gaussian(gamma), Kernel.laplacian(gamma), Kernel.linear(), Kernel.polynomial(2, 1, 1));
        return KernelSettings.defaults()
                .withKernel(kernels.get(random.nextInt(kernels.size())))
                .withScaling(List.of(Scaling.values()).get(random.nextInt(3)))
                .withLambda(powerOfTen(random, 6));
    }

    static SurvivalData data(Random random) {
        int size = 1 + random.nextInt(random.nextBoolean() ? 8 : 40);
        double[][] rows = new double[size][random.nextInt(10) == 0 ? 12 : random.nextInt(4)];
        for (int j = 0; j < rows[0].length; j++) {
            double[] column = values(random, size);
            for (int i = 0; i < size; i++) {
                rows[i][j] = column[i];
            }
        }
        double[] times = values(random, size);
        if (rows[0].length > 0 && random.nextInt(4) == 0) {
            Arrays.setAll(times, i -> rows[i][0]); // a covariate that orders the times perfectly
        }
        boolean[] events = new boolean[size];
        double eventShare = random.nextDouble(-0.1, 1.2);
        IntStream.range(0, size).forEach(i -> events[i] = i == 0 || random.nextDouble() < eventShare);
        int reach = random.nextInt(3) == 0 ? random.nextInt(7) : 0;
        return SurvivalData.rightCensored(times, events, rows)
                .withWeights(IntStream.range(0, size)
                        .mapToDouble(i -> powerOfTen(random, reach))
                        .toArray());
    }

    /** Returns values that are constant, tied, nearly tied, skewed or plain, on a scale from 1e-9 to 1e9. */
    private static double[] values(Random random, int size) {
        int kind = random.nextInt(9);
        double scale = random.nextBoolean() ? 1 : powerOfTen(random, 9);
        return random.doubles(size)
                .map(u -> scale
                        * switch (kind) {
                            case 0 -> 1;
                            case 1 -> Math.rint(u);
                            case 2, 3 -> Math.rint(5 * u);
                            case 4 -> Math.rint(3 * u) + 1e-13 * u;
                            case 5 -> Math.exp(20 * u);
                            default -> u;
                        })
                .toArray();
    }

    private static double powerOfTen(Random random, int reach) {
        return Math.pow(10, reach * random.nextDouble(-1, 1));
    }
}
