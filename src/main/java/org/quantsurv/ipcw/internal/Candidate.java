package org.quantsurv.ipcw.internal;

import java.util.function.Function;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;

/**
 * A cross-validated member.
 *
 * @param outOfFold its survival by fold, held-out row and scored time
 * @param finalFit fits it to all rows
 */
record Candidate(String name, double[][][] outOfFold, Function<SurvivalData, SurvivalModel> finalFit) {}
