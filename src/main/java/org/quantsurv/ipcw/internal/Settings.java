package org.quantsurv.ipcw.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.ipcw.Member;
import org.quantsurv.work.Execution;

/**
 * The combined estimator's settings. What is null is chosen from the data.
 *
 * @param extra the user's own members by name
 */
public record Settings(
        List<Member> members,
        Map<String, Estimator<?>> extra,
        @Nullable CensoringModel censoring,
        @Nullable Double horizon,
        long seed,
        Execution execution) {
    /** Returns the names of the library's members that are mixed, then the user's. */
    List<String> names() {
        return Stream.concat(
                        members.stream()
                                .filter(member -> member != Member.BOOSTING)
                                .map(Member::label),
                        extra.keySet().stream())
                .toList();
    }

    public Settings withMembers(List<Member> members) {
        return new Settings(members, extra, censoring, horizon, seed, execution);
    }

    public Settings withExtra(Map<String, Estimator<?>> extra) {
        return new Settings(members, extra, censoring, horizon, seed, execution);
    }

    public Settings withCensoring(CensoringModel censoring) {
        return new Settings(members, extra, censoring, horizon, seed, execution);
    }

    public Settings withHorizon(double horizon) {
        return new Settings(members, extra, censoring, horizon, seed, execution);
    }

    public Settings withSeed(long seed) {
        return new Settings(members, extra, censoring, horizon, seed, execution);
    }

    public Settings withExecution(Execution execution) {
        return new Settings(members, extra, censoring, horizon, seed, execution);
    }
}
